"""A machine's cups as plain data, for a front end that draws them itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from math import log2

from bot.chat.actions import Action
from bot.chat.text import Span

# A stack is drawn bead by bead up to the first height, and never grows past the second.
TRUE_TO_SCALE, TALLEST_STACK = 8, 32


def stack_height(beads: int, most: int = 0) -> int:
    """How many beads to draw for a count, in a cup whose largest count is `most`.

    Past a few beads, the tallest stack gains three for each doubling, in every machine alike.
    The others are in proportion to it, since that is their chance of being drawn.
    """
    if (most := max(most, beads)) <= TRUE_TO_SCALE or not beads:
        return beads
    tallest = min(TRUE_TO_SCALE + round(3 * log2(most / TRUE_TO_SCALE)), TALLEST_STACK)
    return max(round(tallest * beads / most), 1)


class Verdict(StrEnum):
    """What a machine has itself worked out about a cup's position."""

    NONE = auto()
    CRACKED = auto()
    LOST = auto()


@dataclass(frozen=True, slots=True)
class Colour:
    """The beads that stand for one move."""

    # Its place among the cup's colours, which is the same in every picture.
    number: int
    move: str
    beads: int
    # How many there were, which differs if the game has changed them.
    before: int
    drawn: bool = False
    best: bool = False
    # What is written on its beads, if the move's name is short enough.
    label: str = ""
    # The row and column of each square of the lid that the move visits.
    route: Sequence[tuple[int, int]] = ()
    # The largest count in its cup, before or after.
    most: int = 0

    @property
    def height(self) -> int:
        return stack_height(self.beads, self.most)

    @property
    def growth(self) -> int:
        """How many of its stack's beads arrived, or left if negative. Any change shows as one."""
        sign = (self.beads > self.before) - (self.beads < self.before)
        return self.height - stack_height(self.before, self.most) or sign


@dataclass(frozen=True, slots=True)
class OpenCup:
    title: str
    colours: Sequence[Colour]
    # The position on its lid, as rows of marks, if the game has a board.
    lid: Sequence[Sequence[str]] = ()
    note: str = ""
    verdict: Verdict = Verdict.NONE
    # What a tap on it does.
    action: Action | None = None
    # All that it shows, for a screen reader.
    spoken: str = ""

    @property
    def has_changed(self) -> bool:
        return any(each.beads != each.before for each in self.colours)


@dataclass(frozen=True, slots=True)
class Machine:
    """The cups that a game has opened, to stand beside its board."""

    title: str
    caption: str
    # The newest first.
    cups: Sequence[OpenCup]
    has_learned: bool = False
    # The spans of the screen's text that show the same beads.
    written: Sequence[Span] = ()


@dataclass(frozen=True, slots=True)
class CupGrid:
    """What /cups shows: many cups at a glance, or a few that are large."""

    cups: Sequence[OpenCup]
    # What each mark means, by its name: "changed", "best" or a verdict.
    key: Sequence[tuple[str, str]] = ()
    is_large: bool = False
    # Whether the cups come in twos: each as it was, and then as it is.
    paired: bool = False
