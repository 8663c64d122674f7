"""One game being played, whoever sits in its seats."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Self, TypeAlias

from engine.causes import PlayCause
from engine.evidence import Why
from engine.game import Game, IllegalMove, Move, Outcome, Position, Result, Seat
from engine.impulses import Impulse
from engine.social.company import Company, PlayerType

RESIGN: Move = "resign"
# Stands for a move that the game hides.
UNSEEN: Move = "?"
# In a backdrop's `players`, the built-in Random.
RANDOM = "random"


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    why: Why | None = None


Player: TypeAlias = Callable[[Position, Random], Choice]


class Moody(ABC):
    """A player whose moves depend on the match's backdrop, and not only on the position."""

    @abstractmethod
    def __call__(self, position: Position, rng: Random) -> Choice: ...

    @abstractmethod
    def seated(self, match: "Match", seat: Seat) -> Player:
        """How it plays this match."""


class Level(StrEnum):
    """How many positions a learner that searches may look at for one move."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Backdrop:
    """What a match has besides its moves. Stored with it, so its fields are a file format."""

    # Days since 1970.
    day: int = 0
    # Settles every seat's impulse.
    luck: int = 0
    # What kind of player is in each seat, for ratings.
    players: tuple[str, ...] = ("", "")
    # With none, a learner searches as it usually does.
    level: Level | None = None
    # In a social game, what the players know of each other.
    company: Company | None = None
    # Whether the start was left to us, so that the next game may have another.
    varies: bool = False

    def impulse(self, seat: Seat) -> Impulse:
        return Impulse.draw(Random(2 * self.luck + seat))


PLAIN = Backdrop()


@dataclass(frozen=True, slots=True)
class Turn:
    seat: Seat
    move: Move
    why: Why | None = None


@dataclass(frozen=True, slots=True)
class Match:
    game: Game[Position]
    # One more position than turns: each turn is taken from the position with its index.
    positions: tuple[Position, ...]
    turns: tuple[Turn, ...] = ()
    outcome: Outcome | None = None
    backdrop: Backdrop = PLAIN

    @classmethod
    def begin(cls, game: Game[Position], start: Position, backdrop: Backdrop = PLAIN) -> Self:
        return cls(game, (start,), (), game.outcome(start), backdrop)

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def ply(self) -> int:
        return len(self.turns)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(turn.move for turn in self.turns)

    @property
    def to_move(self) -> Seat:
        return self.game.turn(self.positions[-1])

    def seen_by(self, seat: Seat, ply: int = -1) -> Position:
        """The position, now or before turn `ply`, as `seat` can see it: all of it, once over."""
        return self.positions[ply] if self.outcome else self.game.view(self.positions[ply], seat)

    def types_seen_by(self, seat: Seat) -> dict[Seat, PlayerType]:
        """How it sees the other seats. With no company, it can tell only who is Random."""
        if company := self.backdrop.company:
            return company.seen_by(seat)
        kinds = zip(self.game.seats, self.backdrop.players, strict=False)
        return {at: PlayerType.RANDOM for at, kind in kinds if kind == RANDOM and at != seat}

    def result_for(self, seat: Seat) -> Result:
        """That seat's result, once the match is over."""
        assert self.outcome
        return self.outcome.result_for(seat)

    def resigned_by(self, seat: Seat) -> bool:
        return self.outcome == self.game.resignation(seat)

    def after(self, turn: Turn) -> Self:
        """The match after a turn. Raises IllegalMove. Any seat may resign at any time."""
        position = self.positions[-1]
        outcome: Outcome | None
        if self.outcome:
            raise IllegalMove(PlayCause.GAME_OVER)
        if turn.move == RESIGN:
            outcome = self.game.resignation(turn.seat)
        elif turn.seat != self.to_move:
            raise IllegalMove(PlayCause.NOT_YOUR_TURN)
        else:
            position = self.game.play(position, turn.move)
            outcome = self.game.outcome(position)
        positions, turns = (*self.positions, position), (*self.turns, turn)
        return type(self)(self.game, positions, turns, outcome, self.backdrop)

    def with_moves(self, moves: Iterable[Move]) -> Self:
        """The match after these moves. Raises IllegalMove."""
        match = self
        for move in moves:
            match = match.after(Turn(match.to_move, move))
        return match

    def with_random_moves(self, count: int, rng: Random) -> Self:
        match = self
        while match.ply < self.ply + count and not match.outcome:
            match = match.with_moves([rng.choice(self.game.earnest_moves(match.positions[-1]))])
        return match

    def rewound(self, ply: int) -> Self:
        """The match as it stood before turn `ply`."""
        return type(self)(
            self.game, self.positions[: ply + 1], self.turns[:ply], None, self.backdrop
        )

    def without_asides(self) -> Self:
        """The same game and outcome, as if nobody had offered a draw. Only for reading."""
        kept = [ply for ply, turn in enumerate(self.turns) if turn.move not in self.game.asides]
        positions = (self.start, *(self.positions[ply + 1] for ply in kept))
        turns = tuple(self.turns[ply] for ply in kept)
        return type(self)(self.game, positions, turns, self.outcome, self.backdrop)

    def played_on(self, players: Mapping[Seat, Player], rng: Random) -> Self:
        """Let `players` and chance move until the game ends or it is somebody else's turn."""
        match = self
        players = {
            seat: each.seated(self, seat) if isinstance(each, Moody) else each
            for seat, each in players.items()
        }
        while not match.outcome:
            if (seat := match.to_move) in players:
                choice = players[seat](match.seen_by(seat), rng)
            elif seat == Seat.CHANCE:
                choice = Choice(rng.choice(self.game.moves(match.positions[-1])))
            else:
                break
            match = match.after(Turn(seat, choice.move, choice.why))
        return match

    def history(self, seat: Seat) -> Iterator[tuple[Position, Turn]]:
        """Each turn, with the position it was taken from, as `seat` saw them."""
        hidden = self.game.hides and not self.outcome
        for ply, turn in enumerate(self.turns):
            unseen = hidden and turn.seat != seat
            yield self.seen_by(seat, ply), Turn(turn.seat, UNSEEN) if unseen else turn
