"""What a chart shows, as plain values that can be sent to a worker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.game import Result
from engine.lab.run import Measure


@dataclass(frozen=True, slots=True)
class Curve:
    name: str
    points: Sequence[Measure]
    # How the game before each point but the first went, if single games are to be marked.
    results: Sequence[Result] = ()


@dataclass(frozen=True, slots=True)
class Plot:
    title: str
    subtitle: str
    curves: Sequence[Curve]

    def draw(self) -> bytes:
        """A PNG. Runs in a worker, and imports Matplotlib only there."""
        from bot.views.pictures.chart import draw_chart

        return draw_chart(self)


@dataclass(frozen=True, slots=True)
class Spread:
    scores: Sequence[int]
    # Scores worth a line, by name.
    marks: Mapping[str, int]
