"""How a demo's scripted student plays a game of a challenge."""

from functools import partial
from random import Random

from bot.chat.context import Context
from bot.play.commands import flow
from bot.play.commands import lookup as boards
from bot.play.commands.machines import Seated
from bot.play.screens.seated import Board
from bot.school.classes.operations import queries
from bot.school.classes.rules.habits import Habit
from bot.school.classes.rules.standings import Standing
from bot.school.teaching.scripts import move_of, student_with
from storage.database import Transaction


def choose_start(standing: Standing, habit: Habit, rng: Random) -> int:
    """The start that a scripted student picks, counting from 1."""
    rules = standing.round.rules
    start = student_with(habit, rules).start(rules, standing.entry.finished, rng)
    return rules.starts.index(start) + 1


async def take_turn(context: Context, standing: Standing, habit: Habit) -> None:
    def load(tx: Transaction) -> tuple[Board, Seated | None]:
        board = boards.last_board(context, tx)
        return board, flow.seated_learner(tx, board.stored.seats, board.stored.origin)

    rules = standing.round.rules
    stored = await context.read(partial(queries.learner_of, standing=standing))
    learner = queries.as_matchbox(stored) or rules.new_learner()
    player = student_with(habit, rules).plays(learner)
    while not (found := await context.read(load))[0].match.outcome:
        board, seated = found
        move = move_of(player, learner, board.match.seen_by(board.seat), context.services.rng)
        await flow.take_turn(context, board, seated, move)
