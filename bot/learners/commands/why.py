"""Why a machine made its last move."""

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Reply
from bot.learners.screens import why as views
from bot.play.commands import lookup
from bot.play.commands.options import GAME
from bot.views.actions import AskWhy

router = Router()


@router.handles("why", GAME, basic=True)
async def why(context: Context, arguments: Arguments) -> Reply:
    board = await context.read(lambda tx: lookup.last_board(context, tx, arguments.get(GAME)))
    return Reply(views.why(board))


@router.button(AskWhy)
async def ask_why(context: Context, action: AskWhy) -> Reply:
    return Reply(views.why(await lookup.own_board(context, action.match_id)))
