"""What a learner is: it chooses and says why, and learns and says what changed."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeAlias

from engine.evidence import Lesson
from engine.game import Game, Position, Result, Seat
from engine.match import Choice, Match, Player

# Only what JSON can hold.
Data: TypeAlias = Mapping[str, Any]
# The most that a file can hold: far past any real count, and still exact as a float.
MAX_COUNT = 10**15


@dataclass(frozen=True, slots=True)
class Record:
    """From the learner's side, over the games it has learned from."""

    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    def __add__(self, other: "Record") -> "Record":
        return Record(self.wins + other.wins, self.losses + other.losses, self.draws + other.draws)

    @property
    def score(self) -> float:
        """The share of the points, where a draw is half a win."""
        return (self.wins + self.draws / 2) / max(self.games, 1)

    def after(self, result: Result) -> "Record":
        return self + Record(result == Result.WIN, result == Result.LOSS, result == Result.DRAW)


class Learner(Protocol):
    record: Record

    @property
    def game(self) -> Game[Position]: ...

    @property
    def rule(self) -> str: ...

    def choose(self, position: Position, rng: Random) -> Choice:
        """A legal move, or RESIGN. Never changes the learner."""

    def player(self, match: Match, seat: Seat) -> Player:
        """`choose`, as it goes for that seat of that match."""

    def learn(self, match: Match, seat: Seat) -> Lesson | None:
        """Learn from a finished game, played from `seat`. None if such a game can teach nothing."""

    def describe(self) -> object:
        """A plain snapshot of what it knows, for its own view to show."""

    def dump(self) -> Data:
        """This kind's keys of the learner file."""

    def load(self, data: Data) -> None:
        """Restore what `dump` gave into a new learner."""
