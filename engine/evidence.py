"""What learners say about themselves: why a move was chosen, and what a game changed.

These values are stored with every game, so their fields are a file format.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal, TypeAlias

from engine.game import Move, Result, Seat, Square
from engine.impulses import Impulse
from engine.social.company import PlayerType


class Basis(StrEnum):
    """Why a cup held what it did."""

    BEADS = "beads"
    # The rest are for learners that work positions out.
    PROVEN_WIN = "proven_win"
    PROVEN_SAFE = "proven_safe"
    PROVEN_LOST = "proven_lost"
    BEST_GUESS = "best_guess"
    UNEXPLORED = "unexplored"
    # These hold if its guess at the goal does.
    GUESSED_WIN = "guessed_win"
    GUESSED_SAFE = "guessed_safe"
    GUESSED_LOST = "guessed_lost"


Shape: TypeAlias = tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Guess:
    """What a learner takes winning to be."""

    # Each wins for whoever has pieces on all its squares. The best attested comes first.
    shapes: tuple[Shape, ...] = ()
    # The result for a player who has no move.
    no_move: Result | None = None

    def __bool__(self) -> bool:
        return bool(self.shapes) or self.no_move is not None


@dataclass(frozen=True, slots=True)
class Theory:
    """What it holds, and what it gave up. In a lesson, also what that game added."""

    held: Guess = Guess()
    refuted: Guess = Guess()
    new: Guess = Guess()


class Source(StrEnum):
    """Whose move showed a learner how to win from a position."""

    OWN = "own"
    OPPONENT = "opponent"


@dataclass(frozen=True, slots=True)
class Finding:
    """A position that a game let it work out."""

    cup: str
    # With best play, for the player to move.
    result: Result
    # A move that gets that result, in the cup's own moves.
    move: Move
    # None unless the move wins and was played.
    source: Source | None = None


@dataclass(frozen=True, slots=True)
class BeadDraw:
    """The cup that was opened and what it held, in the cup's own moves."""

    cup: str
    beads: dict[Move, int]
    # None if the cup was empty.
    drawn: Move | None
    basis: Basis = Basis.BEADS
    kind: Literal["beads", "goal", "hindsight"] = "beads"
    theory: Theory | None = None
    source: Source | None = None


@dataclass(frozen=True, slots=True)
class BeadChange:
    cup: str
    move: Move
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class BeadLesson:
    result: Result
    changes: tuple[BeadChange, ...]
    # Beads that were drawn in the game and kept their count.
    unchanged: tuple[BeadChange, ...]
    kind: Literal["beads"] = "beads"
    theory: Theory | None = None
    # In the order of play.
    findings: tuple[Finding, ...] = ()


class Label(StrEnum):
    """How a game went for a teachable bot. The last three are judged long afterwards."""

    WIN = "win"
    LOSE = "lose"
    DRAW = "draw"
    UNSTRATEGIC_WIN = "unstrategic_win"
    STRATEGIC_LOSE = "strategic_lose"
    UNSTRATEGIC_DRAW = "unstrategic_draw"

    @classmethod
    def of(cls, result: Result) -> "Label":
        return (cls.DRAW, cls.WIN, cls.LOSE)[result]

    @property
    def result(self) -> Result:
        return Result(self.endswith("win") - self.endswith("lose"))

    @property
    def is_plain(self) -> bool:
        return self == Label.of(self.result)


class Pattern(StrEnum):
    """What a move in a line game leaves. The first that fits is the one."""

    WON = "won"
    THEY_WIN_NEXT = "they_win_next"
    DOUBLE_THREAT = "double_threat"
    # Blocking it gives the other side a fork.
    RASH_THREAT = "rash_threat"
    THREAT = "threat"
    THEY_CAN_FORK = "they_can_fork"
    I_CAN_FORK = "i_can_fork"
    QUIET = "quiet"


@dataclass(frozen=True, slots=True)
class Prospect:
    move: Move
    score: float
    # One for each label, in order.
    chances: tuple[float, ...]
    pattern: Pattern
    # How many times its memory has this position.
    seen: int

    @property
    def prediction(self) -> Label:
        return list(Label)[self.chances.index(max(self.chances))]

    def chance(self, result: Result) -> float:
        pairs = zip(Label, self.chances, strict=True)
        return sum(chance for label, chance in pairs if label.result == result)


@dataclass(frozen=True, slots=True)
class Forecast:
    """A bot's best few moves, with its choice first."""

    prospects: tuple[Prospect, ...]
    # None if it takes no notice of impulses.
    impulse: Impulse | None
    # How many moves shared the best score.
    tied: int = 1
    kind: Literal["forecast"] = "forecast"


@dataclass(frozen=True, slots=True)
class Rethink:
    move: Move
    before: float
    after: float


class Skipped(StrEnum):
    OFF = "off"
    FULL = "full"


@dataclass(frozen=True, slots=True)
class BotLesson:
    result: Result
    rethinks: tuple[Rethink, ...] = ()
    # On an earlier game.
    verdict: Label | None = None
    skipped: Skipped | None = None
    kind: Literal["bot"] = "bot"


@dataclass(frozen=True, slots=True)
class Outlook:
    """What a learner that looks ahead expects, and why it prefers that to its next best move."""

    line: tuple[Move, ...]
    score: float
    rival: Move | None
    # By how much each term favoured its move over the rival.
    reasons: dict[str, float]
    positions: int
    # How many plies beyond the line's end its memory reached.
    remembered: int = 0
    rival_score: float | None = None
    kind: Literal["outlook", "backward"] = "outlook"


@dataclass(frozen=True, slots=True)
class Adjustment:
    result: Result
    # Each is named for a term, not a move.
    weights: tuple[Rethink, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)
    kind: Literal["adjustment"] = "adjustment"


class Effect(StrEnum):
    """What a move does on a three-player board. The first that fits is the one."""

    # Where the first line ends the game: it completes one; the next player must; the next
    # player can; or whatever the next player does, the one after can.
    LINE = "line"
    ONLY_LINES = "only_lines"
    GIFT = "gift"
    ONLY_GIFTS = "only_gifts"
    # Where the longest line counts. A block takes the square that another needs for three or four.
    FOUR = "four"
    THREE_AND_BLOCK = "three_and_block"
    THREE = "three"
    BLOCK = "block"
    # How many squares would then bring its own line to three or four.
    TWO_WAYS = "two_ways"
    ONE_WAY = "one_way"
    QUIET = "quiet"


@dataclass(frozen=True, slots=True)
class Option:
    """What a social bot makes of one move."""

    move: Move
    score: float
    # Of a win, a loss and a draw.
    chances: tuple[float, float, float]
    # How many times its memory has this move, among such players or on this board.
    seen: int
    # Whom the move is good and bad for. It is a fact about the move, and no part of the score.
    helps: tuple[Seat, ...] = ()
    hurts: tuple[Seat, ...] = ()
    # None in a secret game.
    effect: Effect | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """A social bot's best few moves, with its choice first."""

    options: tuple[Option, ...]
    # How it saw each seat: None for itself and for a stranger. On a board it goes by none of them.
    types: tuple[PlayerType | None, ...]
    # How many moves shared the best score.
    tied: int = 1
    kind: Literal["social"] = "social"


@dataclass(frozen=True, slots=True)
class Revision:
    """How a game changed a social bot's mind about one move in it, whoever made that."""

    seat: Seat
    # For that seat, and how that seat saw the others.
    result: Result
    types: tuple[PlayerType, ...]
    before: Option
    after: Option


@dataclass(frozen=True, slots=True)
class SocialLesson:
    result: Result
    revisions: tuple[Revision, ...]
    kind: Literal["social"] = "social"


@dataclass(frozen=True, slots=True)
class Facts:
    """A reason or a lesson in a learner's own terms, which only the view of its `rule` reads."""

    rule: str
    # Only what JSON can hold.
    values: dict[str, Any]
    # In a lesson, how the game went for the learner.
    result: Result = Result.DRAW
    kind: Literal["facts"] = "facts"


Why: TypeAlias = BeadDraw | Forecast | Outlook | Reading | Facts
Lesson: TypeAlias = BeadLesson | BotLesson | Adjustment | SocialLesson | Facts
