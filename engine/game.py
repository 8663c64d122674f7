"""What a game is: a few questions about immutable positions."""

import re
from abc import ABC
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from functools import cache, wraps
from inspect import signature
from typing import Any, ClassVar, Protocol, Self, TypeAlias, TypeVar

from engine.causes import PlayCause
from engine.errors import CausedError
from engine.keyboards import as_latin, normalised, unquoted

P = TypeVar("P", bound=Hashable)

# A move is its own text ("3", "a1xb2"), so buttons, cups and files all hold the same value.
Move: TypeAlias = str
# Outside its own game a position is opaque.
Position: TypeAlias = Any
# A column and a row, with (0, 0) at the bottom left.
Square: TypeAlias = tuple[int, int]


class Seat(IntEnum):
    """A place at a game. Go through `Game.seats`, since no game has all of these."""

    FIRST = 0
    SECOND = 1
    THIRD = 2
    # Whose turn it is when a die is rolled. Nobody sits here, and it has no result.
    CHANCE = 99

    @property
    def other(self) -> "Seat":
        """The opposite seat, in a game of two."""
        return _OTHER[self]


SEATS = (Seat.FIRST, Seat.SECOND)
THREE_SEATS = (*SEATS, Seat.THIRD)
_OTHER = SEATS[::-1]


def seats_after(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    """The others, round the table."""
    return seats[seat + 1 :] + seats[:seat]


class Result(IntEnum):
    """How a game went for one side. Negate it for the other side."""

    LOSS = -1
    DRAW = 0
    WIN = 1

    def for_seat(self, seat: Seat) -> "Result":
        """That seat's result, given the first seat's. It is its own inverse."""
        return Result(-self if seat else self)


class Ending(StrEnum):
    RESIGNED = "resigned"
    LAST_PIECE = "last_piece"
    FAR_ROW = "far_row"
    ALL_CAPTURED = "all_captured"
    NO_MOVE = "no_move"
    LINE = "line"
    FULL_BOARD = "full_board"
    AGREED = "agreed"
    REPETITION = "repetition"
    NO_PROGRESS = "no_progress"
    TWO_MEN = "two_men"
    # For a game that names no reason.
    BY_THE_RULES = "by_the_rules"


@dataclass(frozen=True, slots=True)
class Outcome:
    # The one seat that won, if exactly one did.
    winner: Seat | None
    reason: Ending = Ending.BY_THE_RULES
    # By seat. Without them, the winner beat everyone, and no winner means a draw.
    results: tuple[Result, ...] = field(default=(), repr=False)

    @classmethod
    def of(cls, results: Iterable[Result], reason: Ending = Ending.BY_THE_RULES) -> Self:
        """An outcome from each seat's result, where several can win, or all can lose."""
        by_seat = tuple(results)
        is_lone = by_seat.count(Result.WIN) == 1
        return cls(Seat(by_seat.index(Result.WIN)) if is_lone else None, reason, by_seat)

    def result_for(self, seat: Seat) -> Result:
        if self.results:
            return self.results[seat]
        if self.winner is None:
            return Result.DRAW
        return Result.WIN if self.winner == seat else Result.LOSS


class GameError(CausedError, ValueError):
    """Input that a game refuses. Give it a cause and its facts, or a text that is fit to show."""


class UnreadableMove(GameError):
    """The text is not a move of this game in any position."""


class IllegalMove(GameError):
    """The move is readable, but the rules forbid it here."""


class BadPosition(GameError):
    """The text or size names no position of this game."""


class Game(Protocol[P]):
    """The rules. Turns need not alternate: passes, removals and draw offers are moves."""

    # In the order of play. Chance may move too, and then each of its moves is as likely.
    seats: ClassVar[tuple[Seat, ...]] = SEATS
    # Whether a seat's view can lack anything. If so, the other side's moves are hidden too.
    hides: bool = False
    # Whether a match against a learner may name a Level.
    has_levels: bool = False
    # Moves that are only talk, which records, replays and lessons leave out.
    asides: frozenset[Move] = frozenset()
    # A plug-in's own GameView, as "module:Class". It is named, so the rules need not import it.
    shown_by: ClassVar[str | None] = None

    def __eq__(self, other: object) -> bool:
        """Different rules have different names, so a copy in a worker is the same game."""
        return isinstance(other, type(self)) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def name(self) -> str: ...

    @property
    def sizes(self) -> Sequence[int]:
        """The starting sizes on offer (Nim's piles). Empty if there is only one start."""
        return ()

    def start(self, size: int | None = None) -> P:
        """The opening position. Raises BadPosition for a size that is not in `sizes`."""

    def starts(self) -> Sequence[P]:
        return [self.start(size) for size in self.sizes] or [self.start()]

    def turn(self, position: P) -> Seat: ...

    def moves(self, position: P) -> Sequence[Move]:
        """The legal moves in a fixed order. Empty exactly when the game is over."""

    def earnest_moves(self, position: P) -> Sequence[Move]:
        """The legal moves, apart from offering or accepting a draw."""
        return self.moves(position)

    def offers(self, position: P) -> Sequence[Move]:
        """The asides that `play` also takes here, though `moves` does not list them."""
        return ()

    def play(self, position: P, move: Move) -> P:
        """The position after `move`. Raises IllegalMove."""

    def outcome(self, position: P) -> Outcome | None: ...

    def resignation(self, seat: Seat) -> Outcome:
        """How it ends if `seat` resigns: everyone else wins."""
        if self.seats == SEATS:
            return Outcome(seat.other, Ending.RESIGNED)
        results = (Result.LOSS if each == seat else Result.WIN for each in self.seats)
        return Outcome.of(results, Ending.RESIGNED)

    def count_sequences(self, position: P, depth: int) -> int:
        """Counting the ways into each position does once what a tree walk would do many times."""
        ways = {position: 1}
        for _ in range(depth):
            onward: dict[P, int] = {}
            for here, count in ways.items():
                for move in self.moves(here):
                    there = self.play(here, move)
                    onward[there] = onward.get(there, 0) + count
            if not (ways := onward):
                break
        return sum(ways.values())

    def symmetries(self, position: P) -> Iterable[tuple[P, Callable[[Move], Move]]]:
        """Each position that is the same for the player to move, and how moves carry over to it.

        The position itself comes first.
        """
        return [(position, str)]

    def view(self, position: P, seat: Seat) -> P:
        """What `seat` can see. Players and boards get positions only through here."""
        return position

    def write_position(self, position: P) -> str: ...

    def read_position(self, text: str) -> P:
        """The inverse of `write_position`. Raises BadPosition."""

    def read_move(self, text: str) -> Move:
        """A move as a person might type it, legal or not. Raises UnreadableMove."""

    def find_move(self, position: P, text: str) -> Move:
        """The move that typed text means here. `play` has the last word on whether it is legal."""
        return self.read_move(text)


class SmallGame(Game[P], ABC):
    """A game whose positions can all be listed: turns alternate, nothing repeats or is hidden.

    A subclass needs only `name`, `start`, `turn`, `moves`, `play`, `outcome`, `write_position` and
    `read_position`. They may take their input on trust, since bad input is refused around them.
    """

    # Where a matchbox learner sits unless someone asks otherwise.
    learners_seat: ClassVar[Seat] = Seat.SECOND
    # Whether the aim is to hunt down a learner's weak beads, which takes few enough games.
    is_a_hunt: ClassVar[bool] = False

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        guards = {"start": _any_size, "play": _legal_only, "read_position": _any_text}
        for method, guard in guards.items():
            if method in vars(cls):
                setattr(cls, method, guard(getattr(cls, method)))

    def has_cup(self, position: P) -> bool:
        """Whether a matchbox machine keeps a cup here. Only a forced move can do without."""
        return len(self.moves(position)) > 1

    def steps(self, position: P) -> Sequence[P] | None:
        """Where each move would lead if nobody could ever win. None if the game doesn't say.

        Unlike `moves`, it must give away nothing about the goal. It is also asked about the
        positions that it leads to, past the end of a game, and must run out in the end.
        """
        return None

    def pieces(self, position: P, seat: Seat) -> Iterable[Square]:
        """Where that side's pieces stand, seen from its own side. Empty without a board."""
        return ()

    def read_move(self, text: str) -> Move:
        """Any move of the game. Case and spacing count only where they tell two moves apart."""
        alike = _spellings(self).get(_loosely(text), ())
        exact = [move for move in alike if move in (text, text.strip())]
        if not exact and len(alike) != 1:
            raise UnreadableMove(PlayCause.NOT_A_MOVE)
        return (exact or alike)[0]


@cache
def every_move(game: SmallGame[Position]) -> tuple[Move, ...]:
    """Each move that is legal somewhere, those nearest the start first."""
    queue = list(game.starts())
    seen, moves = set(queue), dict[Move, None]()
    for position in queue:
        for move in game.moves(position):
            moves[move] = None
            if (after := game.play(position, move)) not in seen:
                seen.add(after)
                queue.append(after)
    return tuple(moves)


@cache
def _spellings(game: SmallGame[Position]) -> Mapping[str, Sequence[Move]]:
    spellings: dict[str, list[Move]] = {}
    for move in every_move(game):
        spellings.setdefault(_loosely(move), []).append(move)
    return spellings


def _loosely(text: str) -> str:
    """The text without case, spaces, closing punctuation, or dashes but a leading minus."""
    plain = unquoted("".join(as_latin(normalised(text)).casefold().split()))
    return re.sub(r"(?<=\w)-(?=\w)|(?<=\w)[.!]+$", "", plain)


def _any_size(start: Callable[..., Position]) -> Callable[..., Position]:
    """`start`, made to refuse a size if it takes none."""
    if len(signature(start).parameters) > 1:
        return start

    def guarded(game: Game[Position], size: int | None = None) -> Position:
        if size is not None:
            raise BadPosition(PlayCause.HAS_NO_PILE)
        return start(game)

    return guarded


def _legal_only(play: Callable[..., Position]) -> Callable[..., Position]:
    """`play`, made to refuse an illegal move: for the game's own reason, if it gives one."""

    @wraps(play)
    def guarded(game: Game[Position], position: Position, move: Move) -> Position:
        if move in game.moves(position):
            return play(game, position, move)
        try:
            play(game, position, move)
        except GameError:
            raise
        except Exception:
            pass  # The rules were not written for this move, so they may fail in any way.
        raise IllegalMove(PlayCause.MOVE_NOT_ALLOWED)

    return guarded


def _any_text(read: Callable[..., Position]) -> Callable[..., Position]:
    """`read_position`, made to raise BadPosition however it fails."""

    @wraps(read)
    def guarded(game: Game[Position], text: str) -> Position:
        try:
            return read(game, text)
        except GameError:
            raise
        except Exception as error:
            raise BadPosition(PlayCause.NOT_A_POSITION) from error

    return guarded


def perft(game: Game[P], position: P, depth: int) -> int:
    """The number of move sequences of exactly `depth` moves."""
    return game.count_sequences(position, depth)
