"""Giving a bot a curriculum, and auto-tuning it. Both work on a copy, to keep or discard."""

from collections.abc import Sequence
from dataclasses import replace

from bot.bots.commands import selection, strategies
from bot.bots.commands.selection import WHICH
from bot.bots.screens import teaching as views
from bot.bots.screens.curricula import TOLD
from bot.bots.screens.limits import Limit
from bot.bots.screens.named import YOU, Bot, key_of
from bot.bots.screens.strategies import ways_to_teach
from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, Flag, Option, plain_word
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.play.commands import jobs
from bot.views import drills
from bot.views.summaries import OPTION_HELP
from engine.learners.teachable.lessons import Entry
from engine.players import players_for
from engine.teaching.curricula import Curriculum, Studied, study
from engine.teaching.strategies import strategies_for
from engine.teaching.tuning import FEWEST_LESSONS, Tuned, tune
from storage import drafts

router = Router()
_TITLES = {plain_word(told.label.message): str(each) for each, told in TOLD.items()}
CURRICULUM = Choice(
    "curriculum", OPTION_HELP["bot teach curriculum"], list(map(str, Curriculum)), _TITLES
)
_OF_ONE_PLAYER = (None, Curriculum.BIOGRAPHY)
PLAYER = Option("player", OPTION_HELP["bot teach player"])
EVERYTHING = Flag("all", OPTION_HELP["bot teach all"])


@router.handles("bot teach", WHICH)
async def teach(context: Context, arguments: Arguments) -> Reply:
    bot = await selection.meant(context, arguments)
    return Reply(ways_to_teach(bot) if strategies_for(bot.learner.game) else views.menu(bot))


@router.handles("bot study", CURRICULUM, PLAYER, WHICH)
async def study_(context: Context, arguments: Arguments) -> Reply:
    pupil, typed = await selection.meant(context, arguments), arguments.get(PLAYER)
    if strategies_for(pupil.learner.game) and arguments.get(CURRICULUM) in _OF_ONE_PLAYER:
        return await strategies.study(context, pupil, typed)
    bot = selection.as_teachable(pupil, Limit.CURRICULUM)
    if not (name := arguments.get(CURRICULUM) or (typed and Curriculum.BIOGRAPHY)):
        return Reply(views.curricula(bot))
    if not bot.learner.room:
        raise Refusal(drills.full())
    curriculum, circle = Curriculum(name), await selection.circle(context, bot)
    subject, log = "", list[Entry]()
    if curriculum == Curriculum.BIOGRAPHY:
        if not typed:
            menu = views.whose_biography(bot, circle.listings, players_for(bot.learner.game))
            return Reply(selection.guarded(menu, circle.listings))
        subject, log = await _subject(context, bot, circle, typed)
    archive = circle.archive
    if curriculum == Curriculum.TOURNAMENT and circle.tournaments:
        archive = circle.tournaments[-1]
    draft_id = await jobs.begin_draft(context, bot.stored)

    async def finish(studied: Studied) -> Sequence[Screen]:
        if not studied.lessons:
            await context.write(lambda tx: drafts.discard(tx, draft_id))
            return [views.nothing_to_study(bot, curriculum)]
        await jobs.complete_draft(context, draft_id, studied.bot)
        return [views.studied(bot, curriculum, studied, draft_id)]

    seed = context.services.rng.getrandbits(64)
    job = study(bot.learner, curriculum, archive, subject, log, context.today, seed)
    progress = views.studying(bot, curriculum)
    return jobs.for_draft(context, draft_id, jobs.LongJob(job, progress, finish, limited=False))


@router.handles("bot tune", EVERYTHING, WHICH)
async def tune_(context: Context, arguments: Arguments) -> Reply:
    bot = await selection.teachable(context, arguments, Limit.TUNING)
    if len(bot.learner.log) < FEWEST_LESSONS:
        raise Refusal(views.too_young_to_tune(bot, FEWEST_LESSONS))
    settings = bot.learner.settings
    subject = bot.learner.copy(replace(settings, pinned=()) if arguments.get(EVERYTHING) else None)
    draft_id = await jobs.begin_draft(context, bot.stored)

    async def finish(tuned: Tuned) -> Sequence[Screen]:
        if any(each.kept for each in tuned.tries):
            await jobs.complete_draft(context, draft_id, tuned.bot)
            return [views.tuned(bot, tuned, draft_id)]
        await context.write(lambda tx: drafts.discard(tx, draft_id))
        return [views.tuned(bot, tuned, None)]

    job = tune(subject, context.services.rng.getrandbits(64))
    return jobs.for_draft(context, draft_id, jobs.LongJob(job, views.tuning(bot), finish))


async def _subject(
    context: Context, bot: Bot, circle: selection.Circle, typed: str
) -> tuple[str, list[Entry]]:
    """The key of the player named, and their lessons if it is another of the owner's bots."""
    word, built_in = typed.casefold(), players_for(bot.learner.game)
    if word in ("me", YOU, *built_in):
        return word if word in built_in else YOU, []
    found = [each for each in circle.listings if key_of(each.id) == word]
    if not (found := found or selection.named(typed, circle.listings)):
        elsewhere = strategies.where_to_study(bot, typed)
        raise Refusal(elsewhere or views.no_such_player(typed, built_in))
    # A classmate's bot has learned from games that only the classmate may see.
    is_sibling = found[0].person_id == bot.listing.person_id and found[0].id != bot.id
    sibling = await selection.open_bot(context, found[0]) if is_sibling else None
    return key_of(found[0].id), sibling.log if sibling else []
