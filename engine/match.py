"""One game being played, whoever sits in its two seats."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Self, TypeAlias

from engine.evidence import Why
from engine.game import Ending, Game, IllegalMove, Move, Outcome, Position, Seat

RESIGN: Move = "resign"


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    why: Why | None = None


Player: TypeAlias = Callable[[Position, Random], Choice]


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

    @classmethod
    def begin(cls, game: Game[Position], start: Position) -> Self:
        return cls(game, (start,), outcome=game.outcome(start))

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def ply(self) -> int:
        return len(self.turns)

    @property
    def to_move(self) -> Seat:
        return self.game.turn(self.positions[-1])

    def seen_by(self, seat: Seat, ply: int = -1) -> Position:
        """The position, now or before turn `ply`, as far as `seat` can see it."""
        return self.game.view(self.positions[ply], seat)

    def resigned_by(self, seat: Seat) -> bool:
        return self.outcome == Outcome(seat.other, Ending.RESIGNED)

    def after(self, turn: Turn) -> Self:
        """Raises IllegalMove. Either seat may resign at any time."""
        position = self.positions[-1]
        outcome: Outcome | None
        if self.outcome:
            raise IllegalMove("The game is over.")
        if turn.move == RESIGN:
            outcome = Outcome(turn.seat.other, Ending.RESIGNED)
        elif turn.seat != self.to_move:
            raise IllegalMove("It is not your turn.")
        else:
            position = self.game.play(position, turn.move)
            outcome = self.game.outcome(position)
        positions, turns = (*self.positions, position), (*self.turns, turn)
        return type(self)(self.game, positions, turns, outcome)

    def played_on(self, players: Mapping[Seat, Player], rng: Random) -> Self:
        """Let `players` move until the game ends or it is somebody else's turn."""
        match = self
        while not match.outcome and (seat := match.to_move) in players:
            choice = players[seat](match.seen_by(seat), rng)
            match = match.after(Turn(seat, choice.move, choice.why))
        return match

    def history(self, seat: Seat) -> Iterator[tuple[Position, Turn]]:
        """Each turn, with the position it was taken from as `seat` saw it."""
        return ((self.seen_by(seat, ply), turn) for ply, turn in enumerate(self.turns))
