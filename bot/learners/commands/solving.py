"""Solving a game backward from its endings."""

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply
from bot.learners.screens import solving
from bot.play.commands import lookup
from bot.play.commands.hooks import guard_answers
from bot.play.commands.options import GAME
from bot.views import voice
from bot.views.actions import SolveStep
from bot.views.games import MATCHBOX_VIEWS, VIEWS

router = Router()


@router.handles("solve", GAME)
async def solve(context: Context, arguments: Arguments) -> Reply:
    game = arguments.get(GAME) or await context.read(lambda tx: lookup.current_game(context, tx))
    await guard_answers(context, game)
    if game in MATCHBOX_VIEWS:
        return Reply(solving.solution(game))
    return Reply(solving.too_big(game, await context.services.workers.run(VIEWS[game].unsolved)))


@router.button(SolveStep)
async def solve_step(context: Context, action: SolveStep) -> Reply:
    if action.game not in MATCHBOX_VIEWS:
        raise Refusal(voice.unknown_button())
    await guard_answers(context, action.game)
    return Reply(solving.solution(action.game, action.variation, action.step), in_place=True)
