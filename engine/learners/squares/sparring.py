"""The test of a judge: many short games against one that only counts the pieces.

The judge is all that `squares` learns, so both sides look just one move ahead, and through any
captures. That buys enough games to tell a real gain from luck.
"""

from random import Random

from engine.game import Result
from engine.games.checkers.bitboard import START, successors
from engine.learner import Record
from engine.learners.samuel.player import RANDOM_PLIES
from engine.learners.squares.judge import Judge
from engine.learners.squares.search import search
from engine.learners.squares.study import PIECES_ONLY

OPENINGS, PLIES = 100, 60


def spar(judge: Judge) -> Record:
    """Its record over the same random openings every time, each played from both sides."""
    record = Record()
    for opening in range(OPENINGS):
        record = record.after(_game(judge, PIECES_ONLY, Random(opening)))
        record = record.after(Result(-_game(PIECES_ONLY, judge, Random(opening))))
    return record


def _game(first: Judge, second: Judge, rng: Random) -> Result:
    """How it goes for `first`. A game that lasts goes to the side that is ahead on pieces."""
    board = START
    for _ in range(RANDOM_PLIES):
        board = rng.choice(successors(board))
    for ply in range(PLIES):
        if not (moves := successors(board)):
            return Result.WIN if ply % 2 else Result.LOSS
        rng.shuffle(moves)
        board = search(moves, second if ply % 2 else first, 0).boards[0] if moves[1:] else moves[0]
    lead = search(moves, PIECES_ONLY, 0).score if (moves := successors(board)) else -1
    return Result((lead > 0) - (lead < 0))
