"""A plain snapshot of a bot: its habits, its memory, and how both have come along."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from engine.evidence import Pattern, Prospect
from engine.game import Result
from engine.games.geometry import Geometry
from engine.learners.teachable.habits import LABELS
from engine.learners.teachable.lessons import Entry, Source
from engine.learners.teachable.settings import Settings

# The lessons whose positions show what each pattern is worth.
SAMPLED = 100
PREDICTIONS = 100


@dataclass(frozen=True, slots=True)
class Habit:
    pattern: Pattern
    # What its habits alone expect after such a move.
    chances: Mapping[Result, float]
    examples: int


@dataclass(frozen=True, slots=True)
class Portrait:
    geometry: Geometry
    settings: Settings
    habits: Sequence[Habit]
    remembered: int
    openings: Sequence[Prospect]
    sources: Mapping[Source, int]
    # After each game that it played: its shown rating, and how many of its predictions came true.
    ratings: Sequence[float]
    accuracy: Sequence[float]


def running_accuracy(games: Sequence[Entry]) -> Iterator[float]:
    """The share of its last hundred or so predictions that came true, after each game."""
    recent: deque[tuple[int, ...]] = deque()
    hits = made = 0
    for game in games:
        recent.append(game.foreseen or (0, 0))
        hits, made = hits + recent[-1][0], made + recent[-1][1]
        while made - recent[0][1] >= PREDICTIONS:
            oldest = recent.popleft()
            hits, made = hits - oldest[0], made - oldest[1]
        yield hits / max(made, 1)


def mean_habit(pattern: Pattern, predictions: Sequence[Sequence[float]]) -> Habit:
    chances = dict.fromkeys(Result, 0.0)
    for label, column in zip(LABELS, zip(*predictions, strict=True), strict=False):
        chances[label.result] += fmean(column)
    return Habit(pattern, chances, len(predictions))
