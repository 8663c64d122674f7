"""What a chart of learning curves shows, as plain values that can be sent to a worker."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.lab.run import Measure


@dataclass(frozen=True, slots=True)
class Curve:
    name: str
    points: Sequence[Measure]


@dataclass(frozen=True, slots=True)
class Curves:
    title: str
    subtitle: str
    curves: Sequence[Curve]
