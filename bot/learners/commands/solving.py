"""Solving a game backward from its endings."""

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.screen import Refusal, Reply
from bot.chat.table import Table
from bot.commands import lookup
from bot.commands.classroom import exams
from bot.commands.options import GAME
from bot.views import solving, voice
from bot.views.actions import SolveStep
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from bot.views.summaries import SUMMARIES

table = Table(summaries=SUMMARIES)


@table.handles("solve", GAME)
async def solve(context: Context, arguments: Arguments) -> Reply:
    game = arguments.get(GAME) or await context.read(lambda tx: lookup.current_game(context, tx))
    await exams.guard(context, game)
    if game in MATCHBOX_VIEWS:
        return Reply(solving.solution(game))
    return Reply(solving.too_big(game, await context.services.workers.run(VIEWS[game].unsolved)))


@table.button(SolveStep)
async def solve_step(context: Context, action: SolveStep) -> Reply:
    if action.game not in MATCHBOX_VIEWS:
        raise Refusal(voice.unknown_button())
    await exams.guard(context, action.game)
    return Reply(solving.solution(action.game, action.variation, action.step), in_place=True)
