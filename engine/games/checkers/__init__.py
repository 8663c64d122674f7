"""English draughts, the game that Arthur Samuel's program learned."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from engine.causes import CheckersCause, LineCause, PlayCause
from engine.game import BadPosition, Ending, Game, IllegalMove, Move, Outcome, Seat, UnreadableMove
from engine.games.checkers import bitboard
from engine.games.checkers.bitboard import START, Board, jumpers, passed
from engine.games.checkers.notation import fitting, from_black, options, read_fen, write_fen
from engine.games.lines import ACCEPT, DECLINE, DRAW_WORDS, OFFER, Offer
from engine.games.typed import tidy

# Forty moves each, with no capture and no man moved.
QUIET_LIMIT = 80
# The moves that a side must make between its offers of a draw.
OFFER_GAP = 5


@dataclass(frozen=True, slots=True)
class Draughts:
    board: Board
    # Who moves a piece next, even while the other side is answering an offer.
    turn: Seat
    # The boards since a man last moved or anything was captured.
    trail: tuple[Board, ...] = field(default=(), compare=False)
    offer: Offer = Offer.NONE
    # For each seat, the moves that it must make before it may offer a draw.
    waits: tuple[int, ...] = field(default=(0, 0), compare=False)


@dataclass(frozen=True)
class Checkers(Game[Draughts]):
    name = "checkers"
    has_levels = True
    asides = frozenset((OFFER, ACCEPT, DECLINE))

    def start(self, size: int | None = None) -> Draughts:
        if size is not None:
            raise BadPosition(CheckersCause.HAS_NO_PILE)
        return Draughts(START, Seat.FIRST)

    def turn(self, position: Draughts) -> Seat:
        return position.turn.other if position.offer == Offer.OFFERED else position.turn

    def moves(self, position: Draughts) -> Sequence[Move]:
        """The pieces' moves, or the answers to an offer. Making an offer is in `offers`."""
        if position.offer == Offer.OFFERED:
            return [ACCEPT, DECLINE]
        return [] if self.outcome(position) else list(options(position.board, position.turn))

    def earnest_moves(self, position: Draughts) -> Sequence[Move]:
        return [DECLINE] if position.offer == Offer.OFFERED else self.moves(position)

    def offers(self, position: Draughts) -> Sequence[Move]:
        barred = position.offer or position.waits[position.turn] or self.outcome(position)
        return [] if barred else [OFFER]

    def play(self, position: Draughts, move: Move) -> Draughts:
        board, turn = position.board, position.turn
        if self.outcome(position):
            raise IllegalMove(PlayCause.GAME_OVER)
        if move in self.asides or position.offer:
            return _negotiated(position, move)
        if (option := options(board, turn).get(move)) is None:
            raise _why_not(position, move)
        mover, waiter, kings = passed(option.after)
        quiet = waiter == board[1] and mover & ~kings == board[0] & ~board[2]
        trail = (*position.trail, board) if quiet else ()
        waits = _waiting(position, wait - 1) if (wait := position.waits[turn]) else position.waits
        return Draughts(option.after, turn.other, trail, waits=waits)

    def outcome(self, position: Draughts) -> Outcome | None:
        board, trail = position.board, position.trail
        if position.offer == Offer.AGREED:
            return Outcome(None, Ending.AGREED)
        if not options(board, position.turn):
            return Outcome(position.turn.other, Ending.NO_MOVE if board[0] else Ending.ALL_CAPTURED)
        if trail[-2::-2].count(board) >= 2:
            return Outcome(None, Ending.REPETITION)
        return Outcome(None, Ending.NO_PROGRESS) if len(trail) >= QUIET_LIMIT else None

    def count_sequences(self, position: Draughts, depth: int) -> int:
        """The number of move sequences, with no notice taken of draws, as in published counts."""
        return bitboard.perft(position.board, depth)

    def write_position(self, position: Draughts) -> str:
        return write_fen(position.board, position.turn)

    def read_position(self, text: str) -> Draughts:
        return Draughts(*read_fen(text))

    def read_move(self, text: str) -> Move:
        if (typed := tidy(text)) in DRAW_WORDS:
            return DRAW_WORDS[typed]
        if not re.fullmatch(r"[0-9]{1,2}(?:(?: ?(?:[-x:,]|to) ?| )[0-9]{1,2}){1,12}", typed):
            raise UnreadableMove(CheckersCause.NOT_TWO_SQUARES)
        return ("x" if "x" in typed else "-").join(str(int(n)) for n in re.findall("[0-9]+", typed))

    def find_move(self, position: Draughts, text: str) -> Move:
        if (move := self.read_move(text)) in self.asides:
            return move
        found = list(fitting(position.board, position.turn, _squares_in(move)))
        if len(found) > 1:
            raise IllegalMove(CheckersCause.JUMP_NEEDS_ITS_WHOLE_PATH, move=move)
        return found[0] if found else move


def _negotiated(position: Draughts, move: Move) -> Draughts:
    """The position after an offer, or after what should be the answer to one."""
    if position.offer == Offer.OFFERED:
        if move not in (ACCEPT, DECLINE):
            raise IllegalMove(LineCause.OFFER_UNANSWERED)
        return replace(position, offer=Offer.AGREED if move == ACCEPT else Offer.NONE)
    if move != OFFER:
        raise IllegalMove(LineCause.NO_DRAW_ON_OFFER)
    if wait := position.waits[position.turn]:
        raise IllegalMove(CheckersCause.OFFER_TOO_SOON, wait=wait)
    return replace(position, offer=Offer.OFFERED, waits=_waiting(position, OFFER_GAP))


def _waiting(position: Draughts, moves: int) -> tuple[int, ...]:
    """The position's waits, with the mover's set to `moves`."""
    first, second = position.waits
    return (first, moves) if position.turn else (moves, second)


def _squares_in(move: Move) -> list[int]:
    return [int(n) for n in re.findall("[0-9]{1,2}", move)]


def _why_not(position: Draughts, move: Move) -> IllegalMove:
    given = _squares_in(move)
    if len(given) < 2 or not all(1 <= square <= 32 for square in given):
        return IllegalMove(PlayCause.OFF_THE_BOARD, first=1, last=32)
    if not from_black(position.board, position.turn)[position.turn] & bitboard.mask(given[0]):
        return IllegalMove(CheckersCause.NO_PIECE, square=given[0])
    if jumpers(position.board):
        return IllegalMove(CheckersCause.MUST_CAPTURE)
    return IllegalMove(CheckersCause.OUT_OF_REACH, source=given[0], target=given[-1])
