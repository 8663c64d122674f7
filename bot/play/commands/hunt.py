"""The celebration when a hunt is over."""

from collections.abc import AsyncIterator
from functools import partial

from bot.chat.context import Context
from bot.chat.screen import Reply
from bot.play.commands.hooks import HOSTS
from bot.play.commands.hosts import Host
from bot.play.screens.seated import Board
from engine.assessment import Report
from engine.learners.matchbox import Matchbox
from storage import learners


def celebration(context: Context, board: Board) -> AsyncIterator[Reply] | None:
    """What follows the board, if its game has won the hunt."""
    host, report = HOSTS[board.stored.origin.kind], board.opponent.report
    if not (report and host.may_celebrate(report)):
        return None
    return _celebrate(context, host, board, report)


async def _celebrate(
    context: Context, host: Host, board: Board, report: Report
) -> AsyncIterator[Reply]:
    stored = await context.read(partial(learners.load, learner_id=board.opponent.learner_id or 0))
    if not (stored and isinstance(learner := stored.learner, Matchbox)):
        return
    with board.reading():
        screen = await host.celebration(context, board, learner, report)
    if screen:
        yield Reply(screen)
