"""What learners say about themselves: why a move was chosen, and what a game changed.

These values are stored with every game, so their fields are a file format.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypeAlias

from engine.game import Move, Result


class Basis(StrEnum):
    """Why a cup held what it did."""

    BEADS = "beads"
    # The rest are the prover's.
    PROVEN_WIN = "proven_win"
    PROVEN_SAFE = "proven_safe"
    PROVEN_LOST = "proven_lost"
    BEST_GUESS = "best_guess"
    UNEXPLORED = "unexplored"


@dataclass(frozen=True, slots=True)
class BeadDraw:
    """The cup that was opened and what it held, in the cup's own moves."""

    cup: str
    beads: dict[Move, int]
    # None if the cup was empty.
    drawn: Move | None
    basis: Basis = Basis.BEADS
    kind: Literal["beads"] = "beads"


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


# A new kind of learner adds its own types to these two.
Why: TypeAlias = BeadDraw
Lesson: TypeAlias = BeadLesson
