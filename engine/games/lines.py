"""k in a row, on any rectangle: tic-tac-toe, 3on15line and 4on7sq are this one game."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

from engine.causes import LineCause, PlayCause
from engine.game import (
    BadPosition,
    Ending,
    Game,
    IllegalMove,
    Move,
    Outcome,
    Seat,
    UnreadableMove,
)
from engine.games.geometry import EMPTY, MARKS, Geometry, with_mark
from engine.games.typed import tidy

OFFER, ACCEPT, DECLINE = "draw", "accept", "decline"
DRAW_WORDS = {
    **dict.fromkeys((OFFER, "offer", "offer draw", "offer a draw"), OFFER),
    **dict.fromkeys((ACCEPT, "accept draw", "accept the draw"), ACCEPT),
    **dict.fromkeys((DECLINE, "decline draw", "play on"), DECLINE),
}


class Offer(StrEnum):
    NONE = ""
    # The side to move must answer.
    OFFERED = "offered"
    # The side to move offered, and now has to mark a cell.
    DECLINED = "declined"
    AGREED = "agreed"


@dataclass(frozen=True, slots=True)
class Marks:
    cells: str
    turn: Seat
    offer: Offer = Offer.NONE
    # In a blind game, the marks that the other side has bumped into.
    found: frozenset[Move] = frozenset()
    # The moves that led here, for players with a script. No part of the position itself.
    trail: tuple[Move, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class LineGame(Game[Marks]):
    called: str
    geometry: Geometry
    draw_offers: bool = False

    @property
    def name(self) -> str:
        return self.called

    def start(self, size: int | None = None) -> Marks:
        if size is not None:
            raise BadPosition(LineCause.HAS_NO_PILE)
        return Marks(EMPTY * self.geometry.size, Seat.FIRST)

    def turn(self, position: Marks) -> Seat:
        return position.turn

    def moves(self, position: Marks) -> Sequence[Move]:
        if self.outcome(position):
            return []
        if position.offer == Offer.OFFERED:
            return [ACCEPT, DECLINE]
        may_offer = self.draw_offers and not position.offer
        return self.geometry.free(position.cells) + [OFFER] * may_offer

    def earnest_moves(self, position: Marks) -> Sequence[Move]:
        return [move for move in self.moves(position) if move not in (OFFER, ACCEPT)]

    def play(self, position: Marks, move: Move) -> Marks:
        cells, turn, trail = position.cells, position.turn, (*position.trail, move)
        if move in (OFFER, ACCEPT, DECLINE):
            if move not in self.moves(position):
                raise self._no_offer(move)
            offer = {OFFER: Offer.OFFERED, ACCEPT: Offer.AGREED, DECLINE: Offer.DECLINED}[move]
            return Marks(cells, turn.other, offer, trail=trail)
        if (cell := self.geometry.cells.get(move)) is None:
            first, last = self.geometry.span
            raise IllegalMove(PlayCause.OFF_THE_BOARD, first=first, last=last)
        if cells[cell] != EMPTY:
            raise IllegalMove(PlayCause.SQUARE_TAKEN, square=move)
        if self.outcome(position):
            raise IllegalMove(PlayCause.GAME_OVER)
        if position.offer == Offer.OFFERED:
            raise IllegalMove(LineCause.OFFER_UNANSWERED)
        cells = with_mark(cells, cell, MARKS[turn])
        return Marks(cells, turn.other, found=position.found, trail=trail)

    def outcome(self, position: Marks) -> Outcome | None:
        if (winner := self.geometry.winner(position.cells)) is not None:
            return Outcome(winner, Ending.LINE)
        if position.offer == Offer.AGREED:
            return Outcome(None, Ending.AGREED)
        return None if EMPTY in position.cells else Outcome(None, Ending.FULL_BOARD)

    def symmetries(self, position: Marks) -> Iterable[tuple[Marks, Callable[[Move], Move]]]:
        for cells, carry in zip(
            self.geometry.twins(position.cells), _carriers(self.geometry), strict=True
        ):
            found = frozenset(map(carry, position.found))
            yield Marks(cells, position.turn, position.offer, found), carry

    def write_position(self, position: Marks) -> str:
        rows = "/".join(self.geometry.rows(position.cells))
        return " ".join([rows, MARKS[position.turn], *self._write_rest(position)])

    def read_position(self, text: str) -> Marks:
        shape = self.geometry
        rows = " ?/ ?".join([rf"[xo.]{{{shape.width}}}"] * shape.height)
        if not (found := re.fullmatch(rf"({rows}) ([xo])(?: (.+))?", tidy(text))):
            example = self.write_position(self.play(self.start(), shape.names[0]))
            raise BadPosition(LineCause.UNREADABLE_POSITION, example=example)
        position = Marks(re.sub("[ /]", "", found[1]), Seat(MARKS.index(found[2])))
        return self._read_rest(position, (found[3] or "").split())

    def read_move(self, text: str) -> Move:
        typed = tidy(text)
        if self.draw_offers and typed in DRAW_WORDS:
            return DRAW_WORDS[typed]
        if self.geometry.height == 1:
            if found := re.fullmatch(r"0*([0-9]{1,3})", typed):
                return found[1]
            raise UnreadableMove(LineCause.NOT_A_SQUARE_NUMBER)
        return read_square(typed)

    def _no_offer(self, move: Move) -> IllegalMove:
        if not self.draw_offers:
            return IllegalMove(LineCause.HAS_NO_DRAW_OFFERS)
        return IllegalMove(LineCause.CANNOT_OFFER if move == OFFER else LineCause.NO_DRAW_ON_OFFER)

    def _write_rest(self, position: Marks) -> Sequence[str]:
        return [position.offer] if position.offer else []

    def _read_rest(self, position: Marks, words: Sequence[str]) -> Marks:
        if words and not (self.draw_offers and " ".join(words) in tuple(Offer)):
            raise BadPosition(LineCause.UNREADABLE_OFFER_STATE)
        offer = Offer(" ".join(words))
        marker = position.turn.other if offer == Offer.OFFERED else position.turn
        if position.cells.count("x") - position.cells.count("o") != marker:
            raise BadPosition(LineCause.MARKS_DO_NOT_ALTERNATE)
        return Marks(position.cells, position.turn, offer)


def read_square(typed: str) -> Move:
    """`b2`, from tidied text that has the column and the row either way round."""
    if not (found := re.fullmatch(r"([a-z]) ?([0-9])|([0-9]) ?([a-z])", typed)):
        raise UnreadableMove(LineCause.NOT_A_SQUARE)
    return f"{found[1] or found[4]}{found[2] or found[3]}"


@cache
def _carriers(shape: Geometry) -> list[Callable[[Move], Move]]:
    unmoved = {move: move for move in (OFFER, ACCEPT, DECLINE)}
    return [
        (unmoved | {shape.names[old]: shape.names[new] for new, old in enumerate(each)}).__getitem__
        for each in shape.symmetries
    ]


THREE_ON_FIFTEEN = LineGame("3on15line", Geometry(15, 1, 3))
FOUR_ON_SEVEN = LineGame("4on7sq", Geometry(7, 7, 4), draw_offers=True)
