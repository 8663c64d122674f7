"""The guess at who is better off: the pieces, plus a weight for where each one stands.

Squares are numbered from their owner's side, as Black's are, so one set of weights serves both.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeAlias

from engine.games.checkers.bitboard import CENTRE, SQUARES, Board, squares, turned

# One for each of NAMES, in men.
Weights: TypeAlias = tuple[float, ...]
# Given a board's three parts, its score for the side to move.
Judge: TypeAlias = Callable[[int, int, int], int]

# Scores are whole numbers, so that a search can ask "is it any better at all?".
MAN = 10_000
# A man that reaches the far row is a king.
MENS_SQUARES = range(1, 29)
KING, CENTRAL_KING = "king", "central_king"
NAMES = (*map(str, MENS_SQUARES), KING, CENTRAL_KING)
BLANK: Weights = (0.0,) * len(NAMES)


def leads(board: Board) -> list[int]:
    """The lead of the side to move over the other side, in each of NAMES."""
    mover, waiter, kings = board
    found = [0] * len(NAMES)
    for side, pieces, men in ((1, mover, mover & ~kings), (-1, waiter, turned(waiter & ~kings))):
        for square in squares(men):
            found[square - 1] += side
        found[-2] += side * (pieces & kings).bit_count()
        found[-1] += side * (pieces & kings & CENTRE).bit_count()
    return found


@lru_cache(maxsize=4)
def judge_by(weights: Weights) -> Judge:
    """A judge with these weights. With BLANK it counts only pieces, as Samuel's learners do."""
    *men, king, central_king = (round(MAN * weight) for weight in weights)
    men += [0] * 4
    own_low, own_middle, own_high = _tables(men)
    their_low, their_middle, their_high = _tables(men[::-1])

    def judge(mover: int, waiter: int, kings: int) -> int:
        own, theirs, score = 2 * mover.bit_count(), 2 * waiter.bit_count(), 0
        if kings:
            ours, others = mover & kings, waiter & kings
            mover, waiter = mover ^ ours, waiter ^ others
            own, theirs = own + ours.bit_count(), theirs + others.bit_count()
            score = king * (ours.bit_count() - others.bit_count()) + central_king * (
                (ours & CENTRE).bit_count() - (others & CENTRE).bit_count()
            )
        return (
            score
            # A lead is worth more with fewer pieces left, so the leader trades.
            + (own - theirs) * (248 - own - theirs) * (MAN // 400)
            + own_low[mover & 4095]
            + own_middle[mover >> 12 & 4095]
            + own_high[mover >> 24]
            - their_low[waiter & 4095]
            - their_middle[waiter >> 12 & 4095]
            - their_high[waiter >> 24]
        )

    return judge


def _tables(by_square: Sequence[int]) -> list[list[int]]:
    """A table for each twelve bits of a board: the total weight of every way to fill them."""
    tables = [[0], [0], [0]]
    for place in range(max(SQUARES).bit_length()):
        weight = by_square[SQUARES[1 << place] - 1] if 1 << place in SQUARES else 0
        table = tables[place // 12]
        table += [total + weight for total in table]
    return tables
