"""Tic-tac-toe, the game that Donald Michie built MENACE to play in 1961."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engine.game import (
    BadPosition,
    Ending,
    IllegalMove,
    Move,
    Outcome,
    Seat,
    SmallGame,
    UnreadableMove,
)
from engine.games.grid import CELLS, EMPTY, SQUARES, read_board, write_board
from engine.games.typed import tidy

MARKS = "xo"
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
_QUARTER_TURN, _FLIP = (6, 3, 0, 7, 4, 1, 8, 5, 2), (2, 1, 0, 5, 4, 3, 8, 7, 6)


def _symmetries() -> Iterable[tuple[tuple[int, ...], dict[Move, Move]]]:
    """The square's eight: where each cell is taken from, and where each move goes."""
    sources = tuple(range(9))
    for step in (*[_QUARTER_TURN] * 3, _FLIP) * 2:
        yield sources, {SQUARES[source]: SQUARES[cell] for cell, source in enumerate(sources)}
        sources = tuple(sources[cell] for cell in step)


_SYMMETRIES = tuple(_symmetries())


class Marks(NamedTuple):
    cells: str
    turn: Seat


@dataclass(frozen=True)
class TicTacToe(SmallGame[Marks]):
    @property
    def name(self) -> str:
        return "tictactoe"

    def start(self, size: int | None = None) -> Marks:
        if size is not None:
            raise BadPosition("Tic-tac-toe has no pile: it always starts from an empty board.")
        return Marks(EMPTY * 9, Seat.FIRST)

    def turn(self, position: Marks) -> Seat:
        return position.turn

    def moves(self, position: Marks) -> Sequence[Move]:
        if _winner(position.cells) is not None:
            return []
        return sorted(square for square in SQUARES if position.cells[CELLS[square]] == EMPTY)

    def play(self, position: Marks, move: Move) -> Marks:
        cells, cell = position.cells, CELLS.get(move)
        if cell is None:
            raise IllegalMove("The squares run from a1 to c3.")
        if cells[cell] != EMPTY:
            raise IllegalMove(f"{move} is taken.")
        if _winner(cells) is not None:
            raise IllegalMove("The game is over.")
        return Marks(cells[:cell] + MARKS[position.turn] + cells[cell + 1 :], position.turn.other)

    def outcome(self, position: Marks) -> Outcome | None:
        if (winner := _winner(position.cells)) is not None:
            return Outcome(winner, Ending.LINE)
        return None if EMPTY in position.cells else Outcome(None, Ending.FULL_BOARD)

    def symmetries(self, position: Marks) -> Iterable[tuple[Marks, Callable[[Move], Move]]]:
        for sources, carried in _SYMMETRIES:
            cells = "".join([position.cells[source] for source in sources])
            yield Marks(cells, position.turn), carried.__getitem__

    def has_cup(self, position: Marks) -> bool:
        return len(self.moves(position)) > 1

    def write_position(self, position: Marks) -> str:
        return write_board(position.cells, MARKS[position.turn])

    def read_position(self, text: str) -> Marks:
        position = Marks(*read_board(text, MARKS, "x../.o./... x"))
        if position.cells.count("x") - position.cells.count("o") != position.turn:
            raise BadPosition(
                "The marks do not fit the side to move: x starts, and they alternate."
            )
        return position

    def read_move(self, text: str) -> Move:
        if not (found := re.fullmatch(r"([a-z]) ?([0-9])|([0-9]) ?([a-z])", tidy(text))):
            raise UnreadableMove("A tic-tac-toe move is a square, such as b2.")
        return f"{found[1] or found[4]}{found[2] or found[3]}"


@lru_cache(maxsize=3**9)
def _winner(cells: str) -> Seat | None:
    for a, b, c in LINES:
        if cells[a] == cells[b] == cells[c] != EMPTY:
            return Seat(MARKS.index(cells[a]))
    return None
