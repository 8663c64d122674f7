"""All that an owner can choose about a bot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self


class Algorithm(StrEnum):
    LOGISTIC = "logistic"
    BAYES = "bayes"
    PERCEPTRON = "perceptron"
    SVM = "svm"
    HUBER = "huber"
    PA1 = "pa1"
    PA2 = "pa2"


class Senses(StrEnum):
    THREATS = "threats"
    SQUARES = "squares"


_TENTHS = tuple(n / 10 for n in range(11))
_TO_THREE = (0.1, 0.3, 0.6, 1.0, 1.5, 2.0, 3.0)
NOTCHES: Mapping[str, Sequence[float]] = {
    "offense": _TENTHS,
    "tactical": _TENTHS,
    "faith": _TENTHS,
    "step": (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0),
    "alpha": (0.0, 0.00003, 0.0001, 0.0002, 0.0003),
    "l1": (0.0, 0.15, 0.3, 0.5, 0.75, 1.0),
    "smoothing": _TO_THREE,
    "c": _TO_THREE,
}
_SWITCH = {"on": True, "off": False}
# The other settings' values, by the word for each.
CHOICES: Mapping[str, Mapping[str, object]] = {
    "learning": _SWITCH,
    "memory": _SWITCH,
    "impulses": _SWITCH,
    "senses": {each.value: each for each in Senses},
    "algorithm": {each.value: each for each in Algorithm},
}
PERSONALITY = ("offense", "tactical", "faith")


@dataclass(frozen=True, slots=True)
class Settings:
    offense: float = 0.5
    tactical: float = 1.0
    faith: float = 1.0
    # Whether it learns from each game that it finishes.
    learning: bool = True
    memory: bool = True
    impulses: bool = False
    senses: Senses = Senses.THREATS
    algorithm: Algorithm = Algorithm.LOGISTIC
    step: float = 0.1
    alpha: float = 0.0001
    l1: float = 0.15
    smoothing: float = 1.0
    c: float = 1.0
    # The sliders that its owner has set, which auto-tune leaves alone.
    pinned: tuple[str, ...] = ()

    @property
    def parameters(self) -> tuple[str, ...]:
        """The sliders that its algorithm has."""
        if self.algorithm == Algorithm.BAYES:
            return ("smoothing",)
        return (
            ("c",) if self.algorithm in (Algorithm.PA1, Algorithm.PA2) else ("step", "alpha", "l1")
        )

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def nudged(self, slider: str, notches: int) -> Self | None:
        """The settings with a slider moved so many notches, or None past either end."""
        scale, value = NOTCHES[slider], getattr(self, slider)
        at = scale.index(min(scale, key=lambda notch: abs(notch - value))) + notches
        return self.but(**{slider: scale[at]}) if 0 <= at < len(scale) else None

    @property
    def way_of_learning(self) -> tuple[object, ...]:
        """The settings that habits depend on."""
        names = ("algorithm", "senses", "impulses", *self.parameters)
        return tuple(getattr(self, name) for name in names)

    def learns_like(self, other: "Settings") -> bool:
        """Whether the same lessons would give both the same habits."""
        return self.way_of_learning == other.way_of_learning
