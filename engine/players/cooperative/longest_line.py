"""The strategy of the games that are scored on the full board: everyone makes three, and wins."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import and_, or_

from engine.game import THREE_SEATS, Move, Seat
from engine.games.social.boards import LongestLine
from engine.players.cooperative.strategy import Sight, completing, squares

SHAPE = LongestLine.geometry
COLUMNS = [squares(SHAPE, f"{each}1 {each}2 {each}3 {each}4") for each in "abc"]
MIDDLE = squares(SHAPE, "a2 a3 b2 b3 c2 c3")
# The threes that run across or diagonally.
CROSSWAYS = [line for line in SHAPE.lines if all(line & column for column in COLUMNS)]


class Prospects:
    """One player's lines, made and still possible."""

    def __init__(self, sight: Sight, seat: Seat) -> None:
        self.own, self.free = sight.held[sight.game.marks[seat]], sight.free
        self.makes_three = completing(SHAPE, self.own)

    def chances(self, lines: Iterable[int]) -> list[int]:
        """The lines that nobody else has a mark in."""
        closed = ~(self.own | self.free)
        return [line for line in lines if not line & closed]

    def needs(self, lines: Iterable[int]) -> int:
        """The cells where another's mark would take the last chance of one of those lines."""
        return reduce(and_, self.chances(lines) or [0])

    def columns_with(self, count: int) -> list[int]:
        """The columns with that many of its marks, and nobody else's."""
        return [each for each in self.chances(COLUMNS) if (each & self.own).bit_count() == count]

    def has_three(self, within: int = ~0) -> bool:
        return any(self.own & within & line == line for line in SHAPE.lines)

    def has_open_pair(self) -> bool:
        """Whether it has the middle two squares of a column that is otherwise empty."""
        return any(each & self.own == each & MIDDLE for each in self.columns_with(2))


def all_win(sight: Sight) -> Iterator[list[Move]]:
    mine = Prospects(sight, sight.me)
    others = {seat: Prospects(sight, seat) for seat in THREE_SEATS if seat != sight.me}
    friends = [each for seat, each in others.items() if seat != sight.defector]
    blocks = 0 if sight.defector is None else others[sight.defector].makes_three
    harmless = ~_any(each.needs(SHAPE.lines) for each in friends)
    has_open_pair = mine.has_open_pair()

    yield sight.on(_any(mine.columns_with(3)))
    if not (has_open_pair or mine.has_three()):
        yield sight.on(_any(map(_three_becomes_four, others.values())))
    yield sight.on(mine.makes_three & blocks)
    if not has_open_pair:
        yield sight.on(mine.makes_three)
        yield sight.on(harmless & _makes_open_pair(mine))
    yield sight.on(harmless & blocks)
    yield sight.on(harmless & mine.makes_three)
    starts = _fair_starts(mine, others.values())
    yield sight.on(starts & MIDDLE)
    yield sight.on(starts)
    yield sight.on(harmless)
    yield sight.on(sight.free)


def _three_becomes_four(player: Prospects) -> int:
    return _any(filter(player.has_three, player.columns_with(3)))


def _makes_open_pair(player: Prospects) -> int:
    return MIDDLE & _any(each for each in player.columns_with(1) if each & player.own & MIDDLE)


def _fair_starts(mine: Prospects, others: Iterable[Prospects]) -> int:
    """Cells in an empty column and on a crossway that leave each other player a chance of both."""
    cells = _any(mine.columns_with(0)) & _any(mine.chances(CROSSWAYS))
    for other in others:
        for lines in (COLUMNS, CROSSWAYS):
            cells &= ~other.needs(lines) if other.chances(lines) else 0
    return cells


def _any(cell_sets: Iterable[int]) -> int:
    return reduce(or_, cell_sets, 0)
