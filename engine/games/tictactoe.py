"""Tic-tac-toe, the game that Donald Michie built MENACE to play in 1961, and its blind form."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine.causes import LineCause
from engine.game import BadPosition, Move, Seat, SmallGame, Square
from engine.games.geometry import EMPTY, MARKS, Geometry, with_mark
from engine.games.grid import squares_of
from engine.games.lines import LineGame, Marks

_THREE_BY_THREE = Geometry(3, 3, 3)


@dataclass(frozen=True)
class TicTacToe(LineGame, SmallGame[Marks]):
    called: str = "tictactoe"
    geometry: Geometry = _THREE_BY_THREE
    # As Michie's MENACE did.
    learners_seat = Seat.FIRST

    def steps(self, position: Marks) -> Sequence[Marks]:
        cells, turn = position.cells, position.turn
        free = (cell for cell, mark in enumerate(cells) if mark == EMPTY)
        return [Marks(with_mark(cells, cell, MARKS[turn]), turn.other) for cell in free]

    def pieces(self, position: Marks, seat: Seat) -> Iterable[Square]:
        return squares_of(MARKS[seat], position.cells, self.geometry.width)


@dataclass(frozen=True)
class BlindTicTacToe(LineGame):
    """The other side's marks are hidden. Bumping into one shows it, and ends the turn."""

    called: str = "blind"
    geometry: Geometry = _THREE_BY_THREE
    hides = True

    def moves(self, position: Marks) -> Sequence[Move]:
        if self.outcome(position):
            return []
        return self.geometry.free(self.view(position, position.turn).cells)

    def play(self, position: Marks, move: Move) -> Marks:
        if move in self.moves(position) and position.cells[self.geometry.cells[move]] != EMPTY:
            found, trail = position.found | {move}, (*position.trail, move)
            return Marks(position.cells, position.turn.other, found=found, trail=trail)
        return super().play(position, move)

    def view(self, position: Marks, seat: Seat) -> Marks:
        if self.outcome(position):
            return position
        marked = dict(zip(self.geometry.names, position.cells, strict=True))
        # Nobody is told when the other side bumps into them.
        found = frozenset(name for name in position.found if marked[name] != MARKS[seat])
        seen = (m if m == MARKS[seat] or name in found else EMPTY for name, m in marked.items())
        return Marks("".join(seen), position.turn, found=found)

    def _write_rest(self, position: Marks) -> Sequence[str]:
        return sorted(position.found)

    def _read_rest(self, position: Marks, words: Sequence[str]) -> Marks:
        cells = self.geometry.cells
        if any(word not in cells or position.cells[cells[word]] == EMPTY for word in words):
            raise BadPosition(LineCause.UNREADABLE_BUMPED_MARKS)
        return replace(position, found=frozenset(words))
