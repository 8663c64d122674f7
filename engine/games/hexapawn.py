"""Martin Gardner's Hexapawn (1962): three pawns a side on a 3×3 board."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.causes import HexapawnCause, PlayCause
from engine.game import (
    SEATS,
    BadPosition,
    Ending,
    IllegalMove,
    Move,
    Outcome,
    Seat,
    SmallGame,
    Square,
    UnreadableMove,
)
from engine.games.grid import CELLS, EMPTY, SQUARES, read_board, squares_of, write_board
from engine.games.typed import tidy

PAWNS = "wb"
_FORWARD = (-3, 3)
_FAR_ROW = (slice(0, 3), slice(6, 9))
_MIRROR = str.maketrans("ac", "ca")
_MOVE = re.compile(r"([a-z][0-9]) ?(->|-|x|to|takes|→|>|,|:)? ?([a-z][0-9])")


class Pawns(NamedTuple):
    cells: str
    turn: Seat


@dataclass(frozen=True)
class Hexapawn(SmallGame[Pawns]):
    name = "hexapawn"
    is_a_hunt = True

    def start(self, size: int | None = None) -> Pawns:
        if size is not None:
            raise BadPosition(HexapawnCause.HAS_NO_PILE)
        return Pawns("bbb...www", Seat.FIRST)

    def turn(self, position: Pawns) -> Seat:
        return position.turn

    def moves(self, position: Pawns) -> Sequence[Move]:
        return [] if _on_far_row(position) is not None else sorted(_pawn_moves(position))

    def play(self, position: Pawns, move: Move) -> Pawns:
        if move not in self.moves(position):
            raise _why_not(position, move)
        return _after(position, move)

    def steps(self, position: Pawns) -> Sequence[Pawns]:
        return [_after(position, move) for move in _pawn_moves(position)]

    def pieces(self, position: Pawns, seat: Seat) -> Iterable[Square]:
        return squares_of(PAWNS[seat], position.cells[::-1] if seat else position.cells)

    def outcome(self, position: Pawns) -> Outcome | None:
        if (arrived := _on_far_row(position)) is not None:
            return Outcome(arrived, Ending.FAR_ROW)
        if PAWNS[position.turn] not in position.cells:
            return Outcome(position.turn.other, Ending.ALL_CAPTURED)
        return None if self.moves(position) else Outcome(position.turn.other, Ending.NO_MOVE)

    def symmetries(self, position: Pawns) -> Iterable[tuple[Pawns, Callable[[Move], Move]]]:
        mirrored = "".join(position.cells[row : row + 3][::-1] for row in (0, 3, 6))
        return (position, str), (Pawns(mirrored, position.turn), lambda m: m.translate(_MIRROR))

    def has_cup(self, position: Pawns) -> bool:
        return bool(self.moves(position))

    def write_position(self, position: Pawns) -> str:
        return write_board(position.cells, PAWNS[position.turn])

    def read_position(self, text: str) -> Pawns:
        position = Pawns(*read_board(text, PAWNS, "bbb/.w./w.w b"))
        if any(position.cells.count(pawn) > 3 for pawn in PAWNS):
            raise BadPosition(HexapawnCause.TOO_MANY_PAWNS)
        return position

    def read_move(self, text: str) -> Move:
        if not (found := _MOVE.fullmatch(tidy(text))):
            raise UnreadableMove(HexapawnCause.NOT_TWO_SQUARES)
        # The squares say whether it is a capture, so either separator will do.
        source, target = found[1], found[3]
        return f"{source}{'-' if source[0] == target[0] else 'x'}{target}"


def _after(position: Pawns, move: Move) -> Pawns:
    cells = list(position.cells)
    cells[CELLS[move[:2]]], cells[CELLS[move[3:]]] = EMPTY, PAWNS[position.turn]
    return Pawns("".join(cells), position.turn.other)


def _on_far_row(position: Pawns) -> Seat | None:
    return next((seat for seat in SEATS if PAWNS[seat] in position.cells[_FAR_ROW[seat]]), None)


def _pawn_moves(position: Pawns) -> Iterable[Move]:
    cells, seat = position
    for source in (cell for cell in range(9) if cells[cell] == PAWNS[seat]):
        ahead = source + _FORWARD[seat]
        if ahead not in range(9):
            continue
        if cells[ahead] == EMPTY:
            yield f"{SQUARES[source]}-{SQUARES[ahead]}"
        for target in (ahead - 1, ahead + 1):
            if target // 3 == ahead // 3 and cells[target] == PAWNS[seat.other]:
                yield f"{SQUARES[source]}x{SQUARES[target]}"


def _why_not(position: Pawns, move: Move) -> IllegalMove:
    source, target = move[:2], move[3:]
    if source not in CELLS or target not in CELLS:
        return IllegalMove(PlayCause.OFF_THE_BOARD, first="a1", last="c3")
    if position.cells[CELLS[source]] != PAWNS[position.turn]:
        return IllegalMove(HexapawnCause.NO_PAWN, square=source)
    ahead = CELLS[source] + _FORWARD[position.turn]
    if CELLS[target] == ahead:
        return IllegalMove(HexapawnCause.PAWN_BLOCKED, square=target)
    if CELLS[target] // 3 == ahead // 3 and abs(CELLS[target] - ahead) == 1:
        return IllegalMove(HexapawnCause.PAWN_HAS_NOTHING_TO_CAPTURE, square=target)
    return IllegalMove(HexapawnCause.NOT_ONE_SQUARE_FORWARD)
