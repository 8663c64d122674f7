"""The celebration when a learner's last weak bead has gone."""

from collections.abc import AsyncIterator
from functools import partial

from bot.chat.context import Context
from bot.chat.screen import Reply
from bot.views import hunt as views
from bot.views.board import Board
from engine import hunt
from storage import learners


async def celebrate(context: Context, board: Board) -> AsyncIterator[Reply]:
    stored = await context.read(partial(learners.load, learner_id=board.opponent.learner_id or 0))
    if stored and hunt.is_on(learner := stored.learner):
        yield Reply(views.celebration(learner, board))
