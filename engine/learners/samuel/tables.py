"""Signature tables: six of 5×3×3×3 cells feed two of 5×5×5, which feed one of 15×15.

A cell counts how often a move that fell in it was the book's (agree) or was passed over
(disagree). There is a set for each of six phases of the game.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import sub
from typing import TypeAlias

from engine.games.checkers.bitboard import SQUARES, Board, jumpers, passed, successors, turned
from engine.learners.samuel.terms import Terms, leads, measure

# Each table's terms; the first has five levels. A level is what a move changes, since rival moves
# share all the rest. In capitals it is the change in the mover's lead, and in lower case the change
# in Samuel's one-sided figure, or one of our own. A search on a tenth of the games grouped them.
GROUPS = (
    ("attack", "NODE", "offer", "MOVE"),
    ("file", "CENT", "ADV", "deny"),
    ("KCENT", "adv", "BACK", "move"),
    ("cntr", "inward", "thret", "mob"),
    ("row", "diav", "DIA", "hole"),
    ("node", "gap", "corn", "HOLE"),
)
OUR_TERMS = ("offer", "row", "inward", "attack", "file")
_NAMES = (*(name.lower() for name in Terms._fields), *Terms._fields, *OUR_TERMS)
_ROWS = {bit: (n - 1) // 4 for bit, n in SQUARES.items()}
_FILES = {bit: 2 * ((n - 1) % 4) + 1 - _ROWS[bit] % 2 for bit, n in SQUARES.items()}
_PLACES = [[_NAMES.index(name) for name in group] for group in GROUPS]
FIRST, SECOND, THIRD = 135, 125, 225
_SECONDS = len(GROUPS) * FIRST
_THIRD = _SECONDS + 2 * SECOND
A_PHASE = _THIRD + THIRD
# Phase 0 is the endgame. These are the fewest pieces on the board in each of the others.
_PHASES = (9, 13, 17, 20, 23)
CELLS = A_PHASE * (len(_PHASES) + 1)
_FIVE_LEVELS = (-0.35, -0.12, 0.08, 0.27)
# Keeps a cell with few counts near 0.
CAUTION = 10

# A move's cell in each of the six first tables.
Signature: TypeAlias = Sequence[int]
# The signatures of a position's moves, with the chosen move first.
Example: TypeAlias = Sequence[Signature]


def our_terms(board: Board, after: Board, was_attacking: bool) -> tuple[int, ...]:
    """Five things about the move itself, in the order of OUR_TERMS.

    Whether it offers a trade (1) or a piece (-1); the row that it leaves; whether it heads for the
    middle; whether it attacks a piece; and the file that it lands on.
    """
    now = turned(after[1])
    # A king that jumps round to its own square has neither.
    origin, target = board[0] & ~now or 1, now & ~board[0] or 1
    offer = (1 if all(map(jumpers, successors(after))) else -1) if jumpers(after) else 0
    inward = abs(2 * _FILES[origin] - 7) - abs(2 * _FILES[target] - 7)
    attack = bool(jumpers(passed(after))) - was_attacking
    file = (-2, -1, 0, 0, 0, 0, 1, 2)[_FILES[target]]
    return offer, min(_ROWS[origin], 4) - 2, _sign(inward), attack, file


def signatures(board: Board, moves: Sequence[Board]) -> list[Signature]:
    base = A_PHASE * bisect_right(_PHASES, (board[0] | board[1]).bit_count())
    unmoved, lead, found = measure(passed(board)), leads(board), list[Signature]()
    attacking = bool(jumpers(board))
    for after in moves:
        pairs = zip(leads(after), lead[: len(unmoved)], strict=False)
        changes = [*map(sub, measure(after), unmoved), *(-theirs - own for theirs, own in pairs)]
        changes += our_terms(board, after, attacking)
        cells = []
        for table, (first, *others) in enumerate(_PLACES):
            cell = _sign(changes[first]) * (1 + (abs(changes[first]) > 1)) + 2
            for other in others:
                cell = 3 * cell + _sign(changes[other]) + 1
            cells.append(base + FIRST * table + cell)
        found.append(cells)
    return found


def example(board: Board, chosen: Board) -> Example | None:
    """The example that a move sets, or None if there was no free choice to learn from."""
    if jumpers(board) or len(moves := successors(board)) < 2:
        return None
    return signatures(board, sorted(moves, key=chosen.__ne__))


def _sign(change: float) -> int:
    return (change > 0) - (change < 0)


@dataclass
class Tables:
    agree: list[int] = field(default_factory=lambda: [0] * CELLS)
    disagree: list[int] = field(default_factory=lambda: [0] * CELLS)
    moves: int = 0

    def value(self, cell: int) -> float:
        agree, disagree = self.agree[cell], self.disagree[cell]
        return (agree - disagree) / (agree + disagree + CAUTION)

    def score(self, signature: Signature) -> float:
        """The top table's value. The first tables settle the many ties."""
        [top] = self._third(signature)
        return self.value(top) + sum(map(self.value, signature)) / 1000

    def rank_of_chosen(self, each: Example) -> tuple[int, int]:
        """How many moves score above the chosen one, and how many level with it."""
        chosen, *others = map(self.score, each)
        return sum(score > chosen for score in others), others.count(chosen)

    def count(self, examples: Sequence[Example]) -> None:
        """A level at a time, since each level's cells depend on the values below it."""
        for level in (list, self._seconds, self._third):
            found = [[level(signature) for signature in each] for each in examples]
            for chosen, *others in found:
                for cell in chosen:
                    self.agree[cell] += len(others)
                for cell in (cell for cells in others for cell in cells):
                    self.disagree[cell] += 1
        self.moves += len(examples)

    def _seconds(self, signature: Signature) -> list[int]:
        a, b, c, d, e, f = (bisect_right(_FIVE_LEVELS, self.value(cell)) for cell in signature)
        base = signature[0] - signature[0] % A_PHASE + _SECONDS
        return [base + 25 * a + 5 * b + c, base + SECOND + 25 * d + 5 * e + f]

    def _third(self, signature: Signature) -> list[int]:
        one, other = (
            min(max(round(10 * self.value(c)), -7), 7) + 7 for c in self._seconds(signature)
        )
        return [signature[0] - signature[0] % A_PHASE + _THIRD + 15 * one + other]

    def slice(self, phase: int, table: int) -> list[list[float | None]]:
        """A first table over its first two terms, with the other two pooled."""

        def pooled(cells: Iterable[int]) -> float | None:
            agree, disagree = map(
                sum, zip(*((self.agree[c], self.disagree[c]) for c in cells), strict=True)
            )
            return (agree - disagree) / (agree + disagree + CAUTION) if agree + disagree else None

        base = A_PHASE * phase + FIRST * table
        starts = [[base + 27 * first + 9 * second for first in range(5)] for second in range(3)]
        return [[pooled(range(start, start + 9)) for start in row] for row in starts]
