"""A learner's record and learning curve, and replays of its games."""

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Reply
from bot.learners.commands import access, machines
from bot.learners.screens import replay as replay_views
from bot.play.commands import jobs
from bot.play.commands.options import GAME, RULE
from bot.views.actions import Replay
from bot.views.machine_actions import ShowStats
from bot.views.machines import BY_RULE
from bot.views.machines.base import Games
from bot.views.stats import REPLAYS, framed
from storage import matches
from storage.database import Work
from storage.learners import StoredLearner

router = Router()


@router.handles("stats", GAME, RULE)
async def stats(context: Context, arguments: Arguments) -> Reply:
    return await _stats_of(context, await machines.meant(context, arguments))


@router.button(ShowStats)
async def show_stats(context: Context, action: ShowStats) -> Reply:
    return await _stats_of(context, await machines.own(context, action.learner_id))


async def _stats_of(context: Context, stored: StoredLearner) -> Reply:
    view = BY_RULE[stored.learner.rule]

    def fetch(since: int, most: int) -> Work[Games]:
        return lambda tx: matches.taught(tx, stored.id, since, most)

    def own(every: Games) -> Games:
        # A shared bot has also learned from classmates' games, which are theirs alone.
        return [each for each in every if each[0].seat_of(stored.owner_id) is not None]

    games = await context.read_many(fetch(*view.charted(stored)), own)
    recent = own(await context.read(fetch(0, REPLAYS)))
    screen = await jobs.wait_for(
        context.services, view.stats(stored, games, recent, context.public_name)
    )
    now = await machines.strength_of(context, stored.learner)
    return Reply(framed(screen, stored, now, context.public_name))


@router.button(Replay)
async def replay(context: Context, action: Replay) -> Reply:
    board = await context.read(lambda tx: access.watchable_board(context, tx, action.match_id))
    return Reply(replay_views.replay(board, action.ply), in_place=action.ply > 0)
