"""Contests whose entrants a person picks: a tournament, a comparison or a race of curricula."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.bots.commands import selection, tournaments
from bot.bots.screens import comparisons as results
from bot.bots.screens import lineups as views
from bot.bots.screens.actions import Lineup
from bot.bots.screens.limits import Limit
from bot.bots.screens.lineups import CONTESTS, OWN, Contest, Entrant, Stage
from bot.bots.screens.named import Bot, names_of
from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.play.commands import jobs
from bot.views import voice
from engine.learners.teachable.bot import TeachableBot
from engine.players import players_for
from engine.teaching.comparison import Leg, compare
from engine.teaching.race import Raced, race
from engine.teaching.tournament import Rules
from storage import bots
from storage.bots import Listing
from storage.database import Transaction

router = Router()
# With the last row's buttons, these fill Discord's five rows.
MOST_OFFERED = 20
USUAL_RIVALS = 3


@router.button(Lineup)
async def line_up(context: Context, action: Lineup) -> Reply:
    bot = await selection.by_id(context, action.bot_id, Limit.CONTEST)
    if action.contest not in tuple(Contest):
        raise Refusal(voice.unknown_button())
    contest = Contest(action.contest)
    listings = await context.read(lambda tx: _listings(tx, bot, contest))
    offered, terms = _offered(bot, contest, listings), CONTESTS[contest]
    if action.stage in (Stage.OPEN, Stage.REOPEN):
        usual = _usual(contest, offered)
        lineup = replace(action, length=terms.usual_length, learning=terms.learns, picks=usual)
    else:
        # A bot may have been deleted or taken back since the button was sent.
        lineup = action.picking([token for token in offered if token in action.picked])
    if lineup.length not in terms.lengths:
        raise Refusal(voice.unknown_button())
    if len(lineup.picked) > terms.most:
        raise Refusal(views.too_many(terms.most))
    is_intact = set(lineup.picked) == set(action.picked)
    if not (action.stage == Stage.START and is_intact):
        screen = selection.guarded(views.picker(bot, lineup, offered), listings)
        notice = views.entrant_gone() if action.stage == Stage.START else None
        return Reply(
            screen, in_place=action.stage not in (Stage.REOPEN, Stage.AGAIN), notice=notice
        )
    if len(lineup.picked) < terms.fewest:
        raise Refusal(views.too_few(terms.fewest))

    keys = [offered[token].key for token in lineup.picked]
    if contest == Contest.RACE:
        return await _race(context, bot, lineup, keys)
    if contest == Contest.COMPARISON:
        return await _compare(context, bot, lineup, keys, listings)
    rules = Rules(
        bot.learner.game, lineup.length, day=context.today, learning=bool(lineup.learning)
    )
    circle = await selection.circle(context, bot)
    return await tournaments.play(context, bot, circle, keys, rules, views.change(lineup))


def _listings(tx: Transaction, bot: Bot, contest: Contest) -> list[Listing]:
    """The bots that could enter, the newest of the owner's first."""
    if contest == Contest.TOURNAMENT:
        return selection.neighbours(tx, bot)
    every = reversed(bots.of_person(tx, bot.listing.person_id))
    return [each for each in every if selection.KINDS.get(each.game) is TeachableBot]


def _offered(bot: Bot, contest: Contest, listings: Sequence[Listing]) -> dict[str, Entrant]:
    """The players on offer, by the token that stands for each in a button."""
    if contest == Contest.RACE:
        return views.CURRICULA
    playing = players_for(bot.learner.game) if contest == Contest.TOURNAMENT else []
    others = [each for each in listings if each.id != bot.id][: MOST_OFFERED - 1 - len(playing)]
    name = names_of(listings)
    return {
        OWN: views.bot_entrant(bot.listing, name, contest),
        **{_token(each): views.bot_entrant(each, name, contest) for each in others},
        **{each[:2]: views.player_entrant(each) for each in playing},
    }


def _token(listing: Listing) -> str:
    """A bot's id, wrapped round at five digits so that seven fit in a button. 0 is taken."""
    return str((listing.id - 1) % 99_999 + 1)


def _usual(contest: Contest, offered: Mapping[str, Entrant]) -> str:
    if contest == Contest.RACE:
        tokens = list(offered)[: CONTESTS[contest].most]
    elif contest == Contest.COMPARISON:
        tokens = list(offered)[: 1 + USUAL_RIVALS]
    else:
        tokens = [OWN, *(t for t, each in offered.items() if each.key in ("teacher", "random"))]
    return ".".join(tokens)


async def _compare(
    context: Context, bot: Bot, lineup: Lineup, keys: Sequence[str], listings: Sequence[Listing]
) -> Reply:
    entrants = await selection.opened(context, listings, keys)
    if len(entrants) < len(keys):
        raise Refusal(views.entrant_gone())

    async def finish(legs: list[Leg]) -> Sequence[Screen]:
        name, settings = names_of(listings), {key: each.settings for key, each in entrants.items()}
        screens = [results.leg(each, name, bool(lineup.learning)) for each in legs]
        return [*screens, results.profiles(bot, legs, settings, name, views.change(lineup))]

    seed = context.services.rng.getrandbits(64)
    job = compare(entrants, lineup.length, bool(lineup.learning), context.today, seed)
    long_job = jobs.LongJob(job, results.comparing(bot), finish, limited=False)
    return await jobs.start(context, long_job, bot.id)


async def _race(context: Context, bot: Bot, lineup: Lineup, curricula: Sequence[str]) -> Reply:
    async def finish(raced: Raced) -> Sequence[Screen]:
        return [results.race(bot, raced, views.change(lineup))]

    circle, seed = await selection.circle(context, bot), context.services.rng.getrandbits(64)
    job = race(bot.learner, curricula, lineup.length, circle.archive, context.today, seed)
    long_job = jobs.LongJob(job, results.racing(bot), finish, limited=False)
    return await jobs.start(context, long_job, bot.id)
