"""What a learner is: it chooses and says why, and learns and says what changed."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Protocol, Self, TypeAlias

from engine.evidence import Lesson
from engine.game import Game, Position, Result, Seat
from engine.jobs import Job
from engine.match import Choice, Match, Player

FORMAT = "matchbox-learner"
VERSION = 1
# Only what JSON can hold.
Data: TypeAlias = Mapping[str, Any]
# The most that a file can hold: far past any real count, and still exact as a float.
MAX_COUNT = 10**15


@dataclass(frozen=True, slots=True)
class Record:
    """A learner's wins, losses and draws, over the games it has learned from."""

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
    """All that the rest of the program asks of a learner. Subclass Matchbox or Student."""

    # Its view, as "module:Class". Only a front end imports that.
    shown_by: ClassVar[str]
    # The kind of game that it can learn.
    plays: ClassVar[type]
    # Whether it loads, moves and learns within a few milliseconds, and so needs no worker.
    quick: ClassVar[bool] = False
    # Whether its strength is worked out from its cups. If not, it is tested in matches.
    exact: ClassVar[bool] = False
    # Whether its matches need a Backdrop.
    uses_backdrop: ClassVar[bool] = True
    # Whether a person can have several at one game, each with a name.
    has_name: ClassVar[bool] = False
    # Whether `rehearse` does anything.
    rehearses: ClassVar[bool] = False
    # The formats that it can be exported in, the fullest first.
    file_kinds: ClassVar[tuple[str, ...]] = ("json",)

    record: Record

    @classmethod
    def new(cls, game: Game[Position], rule: str) -> Self:
        """One that has learned nothing. `rule` matters to a class that has several."""

    @property
    def game(self) -> Game[Position]: ...

    @property
    def rule(self) -> str: ...

    @property
    def usual_seat(self) -> Seat | None:
        """Where it sits unless asked otherwise. With None, the person moves first."""
        return None

    @property
    def room(self) -> int | None:
        """How many more games it can learn from, if there is a limit."""
        return None

    def blank(self) -> Self:
        """One with its settings that has learned nothing."""
        return self.new(self.game, self.rule)

    def choose(self, position: Position, rng: Random) -> Choice:
        """A legal move, or RESIGN. Never changes the learner."""

    def player(self, match: Match, seat: Seat) -> Player:
        """`choose`, as it goes for that seat of that match."""
        return self.choose

    def silent_player(self, match: Match, seat: Seat) -> Player:
        """Makes the same moves as `player`. It need give no reasons, if that is quicker."""
        return self.player(match, seat)

    def learn(self, match: Match, seat: Seat) -> Lesson | None:
        """Learn from a finished game, played from `seat`. None if such a game can teach nothing."""

    def rehearse(self, match: Match, seat: Seat) -> None:
        """Learn more from a game that `learn` has had, in a second or two. Uses no other luck."""
        return

    def describe(self) -> object:
        """A plain snapshot of what it knows, for its own view to show."""

    def dump(self) -> Data:
        """The keys of the learner file that are this kind's own, as they are stored."""

    def load(self, data: Data) -> None:
        """Restore what `dump` gave into a new learner. Checks nothing."""

    def write(self) -> Data:
        """`dump`, for a file that a person may edit."""
        return self.dump()

    def read(self, file: Data) -> None:
        """`load`, from a file that a person may have edited. Raises FileError."""

    def relearning(self) -> Job["Learner"] | None:
        """Slow work that `read` has left, which gives the whole learner."""
        return None


def dump_learner(learner: Learner, own_keys: Data | None = None) -> Data:
    """The whole learner file, as plain values. `own_keys` take the place of its `dump`."""
    record = learner.record
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": learner.game.name,
        "rule": learner.rule,
        "record": {"wins": record.wins, "losses": record.losses, "draws": record.draws},
        **(learner.dump() if own_keys is None else own_keys),
    }
