"""The cells, lines and symmetries of a k-in-a-row board.

Cells run in reading order. As a set they are the bits of an int, with cell n at bit n.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from operator import itemgetter

from engine.game import SEATS, Move, Seat

EMPTY, MARKS = ".", "xo"
_AS_BITS = (str.maketrans("xo.", "100"), str.maketrans("xo.", "010"))


def bits(cells: str, seat: Seat) -> int:
    """The cells that hold `seat`'s marks."""
    return int(cells[::-1].translate(_AS_BITS[seat]), 2)


def with_mark(cells: str, cell: int, mark: str) -> str:
    return cells[:cell] + mark + cells[cell + 1 :]


def members(cell_set: int) -> Iterator[int]:
    while cell_set:
        yield (cell_set & -cell_set).bit_length() - 1
        cell_set &= cell_set - 1


@dataclass(frozen=True)
class Geometry:
    width: int
    height: int
    # How many in a row win.
    length: int

    def __reduce__(self) -> tuple[type["Geometry"], tuple[int, int, int]]:
        # Its tables need not travel to a worker.
        return Geometry, (self.width, self.height, self.length)

    @property
    def size(self) -> int:
        return self.width * self.height

    @cached_property
    def names(self) -> tuple[Move, ...]:
        """Each cell's name: a number on a single row, and otherwise a1 at the bottom left."""
        if self.height == 1:
            return tuple(str(cell + 1) for cell in range(self.width))
        rows, columns = range(self.height, 0, -1), "abcdefgh"[: self.width]
        return tuple(f"{column}{row}" for row in rows for column in columns)

    @cached_property
    def cells(self) -> dict[Move, int]:
        """Each cell's number by its name, in the order that moves are listed."""
        names = self.names if self.height == 1 else sorted(self.names)
        return {name: self.names.index(name) for name in names}

    @property
    def span(self) -> tuple[str, str]:
        """Its first square and its last."""
        first, *_, last = self.cells
        return first, last

    @cached_property
    def lines(self) -> tuple[int, ...]:
        steps = range(self.length)
        runs = (
            [(x + n * dx, y + n * dy) for n in steps]
            for x, y in product(range(self.width), range(self.height))
            for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
        )
        return tuple(
            sum(1 << y * self.width + x for x, y in run) for run in runs if self.holds(*run[-1])
        )

    @cached_property
    def symmetries(self) -> tuple[tuple[int, ...], ...]:
        """Each symmetry, as the cell that every cell is taken from. The identity comes first."""
        rows = [range(at, at + self.width) for at in range(0, self.size, self.width)]
        grid, found = [list(row) for row in rows], []
        for _ in range(2):
            for _ in range(4 if self.width == self.height else 1):
                found.append(tuple(cell for row in grid for cell in row))
                if self.width == self.height:
                    grid = [list(row) for row in zip(*grid[::-1], strict=True)]
            grid = [row[::-1] for row in grid]
        return tuple(found)

    @cached_property
    def _pickers(self) -> Sequence[Callable[[str], Sequence[str]]]:
        return [itemgetter(*each) for each in self.symmetries]

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def twins(self, cells: str) -> list[str]:
        return ["".join(pick(cells)) for pick in self._pickers]

    def rows(self, cells: str) -> list[str]:
        return [cells[at : at + self.width] for at in range(0, self.size, self.width)]

    def free(self, cells: str) -> list[Move]:
        return [name for name, cell in self.cells.items() if cells[cell] == EMPTY]

    def winner(self, cells: str) -> Seat | None:
        return _winner(self.lines, cells)


@lru_cache(maxsize=8192)
def _winner(lines: tuple[int, ...], cells: str) -> Seat | None:
    return next((seat for seat in SEATS if line_in(lines, bits(cells, seat))), None)


def line_in(lines: Sequence[int], marks: int) -> bool:
    return any(marks & line == line for line in lines)
