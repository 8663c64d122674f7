"""Five games in which three players take turns to mark a small board."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import ClassVar

from engine.causes import LineCause, PlayCause
from engine.game import (
    THREE_SEATS,
    BadPosition,
    Ending,
    IllegalMove,
    Move,
    Outcome,
    Result,
    Seat,
    UnreadableMove,
)
from engine.games.geometry import EMPTY, Geometry, line_in, with_mark
from engine.games.lines import read_square
from engine.games.social.base import SocialGame, won_by
from engine.games.typed import tidy

THREE_MARKS = "xoy"


@dataclass(frozen=True, slots=True)
class Grid:
    cells: str
    # The moves that led here, for players with a script. No part of the position itself.
    trail: tuple[Move, ...] = field(default=(), compare=False)

    @property
    def turn(self) -> Seat:
        return THREE_SEATS[(len(self.cells) - self.cells.count(EMPTY)) % 3]


class GridGame(SocialGame[Grid]):
    seats = THREE_SEATS
    geometry: ClassVar[Geometry] = Geometry(3, 3, 3)
    # By seat.
    marks: ClassVar[str] = THREE_MARKS

    def start(self, size: int | None = None) -> Grid:
        if size is not None:
            raise BadPosition(LineCause.HAS_NO_PILE)
        return Grid(EMPTY * self.geometry.size)

    def turn(self, position: Grid) -> Seat:
        return position.turn

    def moves(self, position: Grid) -> Sequence[Move]:
        return [] if self.outcome(position) else self.geometry.free(position.cells)

    def placing(self, position: Grid, move: Move) -> tuple[str, Move]:
        """The mark that a move makes, and its square."""
        return self.marks[position.turn], move

    def play(self, position: Grid, move: Move) -> Grid:
        cells, (mark, square) = position.cells, self.placing(position, move)
        if (cell := self.geometry.cells.get(square)) is None:
            first, last = self.geometry.span
            raise IllegalMove(PlayCause.OFF_THE_BOARD, first=first, last=last)
        if cells[cell] != EMPTY:
            raise IllegalMove(PlayCause.SQUARE_TAKEN, square=square)
        if self.outcome(position):
            raise IllegalMove(PlayCause.GAME_OVER)
        return Grid(with_mark(cells, cell, mark), (*position.trail, move))

    @abstractmethod
    def outcome(self, position: Grid) -> Outcome | None: ...

    def symmetries(self, position: Grid) -> Iterable[tuple[Grid, Callable[[Move], Move]]]:
        twins = map(Grid, self.geometry.twins(position.cells))
        return zip(twins, _carriers(self.geometry), strict=True)

    def write_position(self, position: Grid) -> str:
        return "/".join(self.geometry.rows(position.cells))

    def read_position(self, text: str) -> Grid:
        shape = self.geometry
        rows = " ?/ ?".join([rf"[{self.marks}.]{{{shape.width}}}"] * shape.height)
        # Not `tidy` alone, which would take the last empty squares for full stops.
        found = re.fullmatch(rf"({rows}) ?/", tidy(f"{text}/"))
        if not (found and self.can_arise(position := Grid(re.sub("[ /]", "", found[1])))):
            raise BadPosition(PlayCause.NOT_A_POSITION)
        return position

    @abstractmethod
    def can_arise(self, position: Grid) -> bool:
        """Whether some game leads to it."""

    def read_move(self, text: str) -> Move:
        return read_square(tidy(text))


class FirstLine(GridGame):
    """A game that ends with the first line of three alike, or is drawn on a full board."""

    line_wins: ClassVar[bool] = True

    def outcome(self, position: Grid) -> Outcome | None:
        if has_line(self.geometry, position.cells):
            mover = THREE_SEATS[position.turn - 1]
            return won_by(((seat == mover) == self.line_wins for seat in self.seats), Ending.LINE)
        is_full = EMPTY not in position.cells
        return Outcome.of([Result.DRAW] * 3, Ending.FULL_BOARD) if is_full else None

    def can_arise(self, position: Grid) -> bool:
        # Any lines must all have come with the last mark.
        cells = position.cells
        earlier = (with_mark(cells, at, EMPTY) for at in range(len(cells)))
        return not all(has_line(self.geometry, each) for each in earlier)


class Notakto(FirstLine):
    """Everyone marks x. Whoever completes a line loses, and the others win."""

    name, marks, line_wins = "notakto3", "xxx", False


class Misere(FirstLine):
    """Everyone marks x. Whoever completes a line wins, and the others lose."""

    name, marks = "misere3", "xxx"


class Wild(FirstLine):
    """Anyone may mark x, o or y, as in `xb2`. Whoever completes three alike wins."""

    name = "wild3"

    def moves(self, position: Grid) -> Sequence[Move]:
        return [mark + square for square in super().moves(position) for mark in self.marks]

    def placing(self, position: Grid, move: Move) -> tuple[str, Move]:
        if not (move and move[0] in self.marks):
            raise IllegalMove(LineCause.NOT_A_MARK_AND_SQUARE)
        return move[0], move[1:]

    def read_move(self, text: str) -> Move:
        typed = tidy(text).replace(" ", "")
        if not (found := re.fullmatch(r"([xoy])([a-z][0-9])|([a-z][0-9])([xoy])", typed)):
            raise UnreadableMove(LineCause.NOT_A_MARK_AND_SQUARE)
        return f"{found[1] or found[4]}{found[2] or found[3]}"


class LongestLine(GridGame):
    """Each has a mark of their own. On the full board, each scores their longest unbroken line."""

    geometry = Geometry(3, 4, 3)

    def scores(self, position: Grid) -> tuple[int, ...]:
        """The length of each seat's longest line."""
        return tuple(longest_line(self.geometry, position.cells, mark) for mark in self.marks)

    def can_arise(self, position: Grid) -> bool:
        first, second, third = map(position.cells.count, self.marks)
        return third <= second <= first <= third + 1

    @abstractmethod
    def wins(self, score: int, scores: Sequence[int]) -> bool: ...

    def outcome(self, position: Grid) -> Outcome | None:
        if EMPTY in position.cells:
            return None
        scores = self.scores(position)
        return won_by((self.wins(score, scores) for score in scores), Ending.FULL_BOARD)


class Most(LongestLine):
    """All the top scorers win, and the rest lose."""

    name = "most3"

    def wins(self, score: int, scores: Sequence[int]) -> bool:
        return score == max(scores)


class Least(LongestLine):
    """All the bottom scorers lose, and the rest win. If all tie, all win."""

    name = "least3"

    def wins(self, score: int, scores: Sequence[int]) -> bool:
        return score > min(scores) or score == max(scores)


def marked(cells: str, mark: str) -> int:
    """The cells that hold `mark`, as a set of bits."""
    return sum(1 << cell for cell, each in enumerate(cells) if each == mark)


@lru_cache(maxsize=8192)
def has_line(shape: Geometry, cells: str) -> bool:
    return any(line_in(shape.lines, marked(cells, mark)) for mark in set(cells) - {EMPTY})


def longest_line(shape: Geometry, cells: str, mark: str) -> int:
    own = marked(cells, mark)
    return next((length for length, lines in _runs(shape) if line_in(lines, own)), 0)


@cache
def _runs(shape: Geometry) -> list[tuple[int, Sequence[int]]]:
    """The lines of each length, longest first."""
    lengths = range(max(shape.width, shape.height), 0, -1)
    return [(length, Geometry(shape.width, shape.height, length).lines) for length in lengths]


@cache
def _carriers(shape: Geometry) -> list[Callable[[Move], Move]]:
    marks = ("", *THREE_MARKS)
    return [
        {
            mark + shape.names[old]: mark + shape.names[new]
            for new, old in enumerate(each)
            for mark in marks
        }.__getitem__
        for each in shape.symmetries
    ]
