"""A good move, for someone who is stuck."""

from functools import partial

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply
from bot.play.commands import lookup
from bot.play.commands.hooks import guard_answers
from bot.play.commands.options import GAME
from bot.play.screens import hints as views
from bot.play.screens import refusals
from bot.play.screens.seated import Board
from bot.views.actions import AskHint
from engine import hints
from storage import learners

router = Router()


@router.handles("hint", GAME)
async def hint(context: Context, arguments: Arguments) -> Reply:
    board = await context.read(lambda tx: lookup.last_board(context, tx, arguments.get(GAME)))
    return await _advise(context, board)


@router.button(AskHint)
async def ask_hint(context: Context, action: AskHint) -> Reply:
    return await _advise(context, await lookup.own_board(context, action.match_id), in_place=True)


async def _advise(context: Context, board: Board, in_place: bool = False) -> Reply:
    if not board.options.allows_hints:
        raise Refusal(views.not_allowed())
    if not hints.has_hints(board.match.game):
        raise Refusal(views.none_for(board.view))
    if notice := refusals.closed(board):
        raise Refusal(notice)
    await guard_answers(context, board.match.game.name)
    if hints.is_quick(board.match.game):
        stored = await context.read(
            partial(learners.load, learner_id=board.opponent.learner_id or 0)
        )
        move = hints.hint(board.match, stored.learner if stored else None)
    else:
        move = await context.services.workers.run(hints.hint, board.match)
    # On the board itself, so that the buttons stay under the person's thumb.
    return Reply(views.suggestion(board, await lookup.shown(context, board), move), in_place)
