"""Classroom Nim: one pile, take up to half of it, and whoever takes the last piece loses."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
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
from engine.games.typed import tidy

_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NUMBERS = {word: str(n) for n, word in enumerate((*_NUMBER_WORDS, "ten"))}
_TAKE = re.compile(rf"(?:i )?(?:take ?)?(-?[0-9]{{1,9}}|{'|'.join(_NUMBERS)})(?: pieces?)?")
_PILE = re.compile(r"(?:pile:? ?)?([0-9]{1,3})(?: (first|second))?")


class Pile(NamedTuple):
    pieces: int
    turn: Seat = Seat.FIRST

    @property
    def most(self) -> int:
        """The largest legal take: half, rounded down, but a last piece must be taken."""
        return self.pieces // 2 or self.pieces


@dataclass(frozen=True)
class Nim(SmallGame[Pile]):
    last_piece_wins: bool = False

    @property
    def name(self) -> str:
        return "nim"

    @property
    def sizes(self) -> Sequence[int]:
        return range(10, 21)

    def start(self, size: int | None = None) -> Pile:
        if size is not None and size not in self.sizes:
            raise BadPosition(f"A pile starts at {self.sizes[0]} to {self.sizes[-1]}, not {size}.")
        return Pile(size or self.sizes[0])

    def turn(self, position: Pile) -> Seat:
        return position.turn

    def moves(self, position: Pile) -> Sequence[Move]:
        return _takes(position.most)

    def play(self, position: Pile, move: Move) -> Pile:
        if move not in self.moves(position):
            raise IllegalMove(_why_not(position, move))
        return Pile(position.pieces - int(move), position.turn.other)

    def outcome(self, position: Pile) -> Outcome | None:
        if position.pieces:
            return None
        took_last = position.turn.other
        return Outcome(took_last if self.last_piece_wins else took_last.other, Ending.LAST_PIECE)

    def symmetries(self, position: Pile) -> Iterable[tuple[Pile, Callable[[Move], Move]]]:
        # A pile is the same whoever faces it, which is why both seats share one set of cups.
        return (position, str), (Pile(position.pieces, position.turn.other), str)

    def has_cup(self, position: Pile) -> bool:
        return position.pieces > 1

    def write_position(self, position: Pile) -> str:
        return f"{position.pieces} second" if position.turn else str(position.pieces)

    def read_position(self, text: str) -> Pile:
        if not (found := _PILE.fullmatch(tidy(text))):
            raise BadPosition("A Nim position is the size of the pile, such as 10.")
        return Pile(int(found[1]), Seat.SECOND if found[2] == "second" else Seat.FIRST)

    def read_move(self, text: str) -> Move:
        if not (found := _TAKE.fullmatch(tidy(text))):
            raise UnreadableMove("A Nim move is a whole number of pieces, such as 2 or take 2.")
        return str(int(_NUMBERS.get(found[1], found[1])))


@cache
def _takes(most: int) -> tuple[Move, ...]:
    return tuple(str(take) for take in range(1, most + 1))


def _why_not(pile: Pile, move: Move) -> str:
    if not pile.pieces:
        return "The pile is empty."
    if not move.isdecimal() or int(move) < 1:
        return "You must take at least 1."
    if pile.pieces == 1:
        return "Only 1 piece is left."
    return f"{move} is more than half of {pile.pieces}."
