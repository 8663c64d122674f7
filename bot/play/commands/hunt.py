"""The celebration when a hunt is over."""

from collections.abc import AsyncIterator
from functools import partial

from bot.chat.context import Context
from bot.chat.screen import Reply
from bot.play.screens import hunt as views
from bot.play.screens.board import Board
from engine.assessment import Report
from engine.learners.matchbox import Matchbox
from storage import learners


def celebration(context: Context, board: Board) -> AsyncIterator[Reply] | None:
    """What follows the board, if its game has won the hunt."""
    report = board.opponent.report
    return _celebrate(context, board, report) if report and report.hunt_over else None


async def _celebrate(context: Context, board: Board, report: Report) -> AsyncIterator[Reply]:
    stored = await context.read(partial(learners.load, learner_id=board.opponent.learner_id or 0))
    if stored and isinstance(learner := stored.learner, Matchbox):
        yield Reply(views.celebration(learner, report, board))
