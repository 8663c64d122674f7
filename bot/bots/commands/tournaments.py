"""Tournaments and benchmarks, and what they say about a bot."""

from collections.abc import Callable, Sequence

from bot.bots.commands import selection
from bot.bots.commands.selection import WHICH, guarded
from bot.bots.screens import tournaments as views
from bot.bots.screens.limits import Limit
from bot.bots.screens.lineups import entrant_gone
from bot.bots.screens.named import Bot, id_of, key_of, names_of
from bot.chat.context import Context
from bot.chat.drawing import drawn
from bot.chat.options import Arguments, Number
from bot.chat.router import Router
from bot.chat.screen import Button, Refusal, Reply, Screen
from bot.play.commands import jobs
from bot.views.summaries import OPTION_HELP
from engine.players import players_for
from engine.teaching.standings import League, league_of
from engine.teaching.tournament import Played, Rules, Venue, tournament
from storage import tournaments
from storage.database import Transaction

router = Router()
GAMES = Number("games", OPTION_HELP["bot compete games"], 2, 100)
# With Random and the teacher, as many as a chart can tell apart.
MOST_BOTS = 4
USUAL_GAMES, BENCHMARK_GAMES = 20, 100
# Picks a bot's opponents, given its key, the keys of all it could meet, and their results so far.
Invite = Callable[[str, Sequence[str], League], Sequence[str]]


@router.handles("bot compete", WHICH)
async def compete(context: Context, arguments: Arguments) -> Reply:
    return Reply(views.menu(await selection.teachable(context, arguments, Limit.CONTEST)))


@router.handles("bot tournament", GAMES, WHICH)
async def open_tournament(context: Context, arguments: Arguments) -> Reply:
    def invite(own: str, everyone: Sequence[str], league: League) -> Sequence[str]:
        others = [name for name in everyone if id_of(name) and name != own]
        return [*others[: MOST_BOTS - 1], "teacher"]

    return await _hold(context, arguments, Venue.TOURNAMENT, USUAL_GAMES, invite)


@router.handles("bot benchmark", GAMES, WHICH)
async def benchmark(context: Context, arguments: Arguments) -> Reply:
    def invite(own: str, everyone: Sequence[str], league: League) -> Sequence[str]:
        rivals = [name for name in everyone if name not in (own, "random")]
        leader = next((s.player for s in league.standings if s.player in rivals), "teacher")
        liked = ([n for n in league.partners(each) if n in everyone][:1] for each in (own, leader))
        return [leader, *(name for each in liked for name in each)]

    return await _hold(context, arguments, Venue.BENCHMARK, BENCHMARK_GAMES, invite)


@router.handles("bot social", GAMES, WHICH)
async def social(context: Context, arguments: Arguments) -> Reply:
    def invite(own: str, everyone: Sequence[str], league: League) -> Sequence[str]:
        notable = [
            n for n, each in league.partners(own).items() if each.is_notable and n in everyone
        ]
        return [*notable[:2], "con" if "con" in everyone else "teacher"]

    return await _hold(context, arguments, Venue.SOCIAL, 2 * USUAL_GAMES, invite)


@router.handles("bot favouritism", WHICH)
async def favouritism(context: Context, arguments: Arguments) -> Reply:
    bot = await selection.teachable(context, arguments, Limit.CONTEST)
    circle = await selection.circle(context, bot)
    league = await context.services.workers.run(league_of, circle.archive)
    if not league.partners(key_of(bot.id)):
        raise Refusal(views.no_games_yet(bot))
    screen = views.favouritism(bot, league, names_of(circle.listings))
    return Reply(guarded(screen, circle.listings))


@router.handles("bot profile", WHICH)
async def profile(context: Context, arguments: Arguments) -> Reply:
    bot = await selection.teachable(context, arguments, Limit.PROFILE)
    listings = await context.read(lambda tx: selection.neighbours(tx, bot))
    settings = [
        other.settings
        for each in [each for each in listings if each.id != bot.id][:12]
        if (other := await selection.open_bot(context, each))
    ]
    return Reply(views.profile(bot, settings))


async def _hold(
    context: Context, arguments: Arguments, venue: Venue, usual_games: int, invite: Invite
) -> Reply:
    bot = await selection.teachable(context, arguments, Limit.CONTEST)
    circle, game = await selection.circle(context, bot), bot.learner.game
    keys, own = [key_of(each.id) for each in circle.listings], key_of(bot.id)
    known = await context.services.workers.run(league_of, circle.archive)
    names = dict.fromkeys([own, *invite(own, [*keys, *players_for(game)], known), "random"])
    rules = Rules(game, arguments.number(GAMES) or usual_games, venue, context.today)
    return await play(context, bot, circle, list(names), rules)


async def play(
    context: Context,
    bot: Bot,
    circle: selection.Circle,
    keys: Sequence[str],
    rules: Rules,
    *offers: Button,
) -> Reply:
    """Hold a tournament among these players, keep its games, and add `offers` to its results."""
    still_there = await context.read(lambda tx: selection.neighbours(tx, bot))
    opened = await selection.opened(context, still_there, keys)
    entrants = {key: opened.get(key) for key in keys if key in opened or not id_of(key)}
    if len(entrants) < 2:
        raise Refusal(entrant_gone())

    async def finish(games: list[Played]) -> Sequence[Screen]:
        def save(tx: Transaction) -> Screen:
            owner = selection.own(context, tx, bot.id).listing.person_id
            tournaments.add(tx, owner, rules.game.name, games)
            return screen

        league = await context.services.workers.run(league_of, games)
        results = views.results(bot, rules, league, names_of(circle.listings), offers)
        screen = await drawn(guarded(results, circle.listings), context.services.workers)
        return await jobs.conclude(context, save)

    job = tournament(entrants, rules, context.services.rng.getrandbits(64))
    long_job = jobs.LongJob(job, views.playing(bot, rules.venue), finish)
    return await jobs.start(context, long_job, bot.id)
