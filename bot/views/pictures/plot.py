"""A chart that a worker can be asked to draw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from bot.i18n import Words, lazy
from bot.views.pictures.curves import Curves


@dataclass(frozen=True, slots=True)
class Plot(Curves):
    def draw(self) -> bytes:
        """A PNG. Runs in a worker, and imports its drawing code only there."""
        from bot.views.pictures.chart import draw_chart

        return draw_chart(self)


class Mark(StrEnum):
    """A score that is worth a line."""

    UNTAUGHT = auto()
    SILVER = auto()
    GOLD = auto()


class Scorer(StrEnum):
    """Whose score a dot is."""

    STUDENT = auto()
    TEAM = auto()
    CUPS = auto()


# Translators: A chart's title: how the class's scores are distributed.
_SPREAD = lazy("The spread of scores")


@dataclass(frozen=True, slots=True)
class Spread:
    scores: Sequence[int]
    marks: Mapping[Mark, int]
    scorer: Scorer = Scorer.STUDENT
    title: Words = _SPREAD
