"""The ways in which a demo class's scripted students go about a challenge."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from random import Random
from typing import TypeAlias, TypeVar

from bot.i18n import Lazy, in_every_language
from bot.school.classes.rules.format import Assignment

T = TypeVar("T")

# However large the budget, so that a demo takes seconds.
MOST_GAMES = 40
GAMES_BEFORE_STOPPING = 3


class Habit(Enum):
    COACHES = auto()
    TAPS = auto()
    PLAYS_TO_WIN = auto()
    THROWS = auto()
    STOPS_EARLY = auto()
    ABSENT = auto()

    @property
    def accuracy(self) -> float | None:
        """How often it is right, where there are questions to answer. None if it guesses."""
        return {Habit.COACHES: 1.0, Habit.PLAYS_TO_WIN: 0.7, Habit.THROWS: 0.0}.get(self)

    def starts(self, rules: Assignment, budget: int) -> int:
        """How many games, questions or programs it starts."""
        budget = min(budget, MOST_GAMES)
        match self:
            case Habit.PLAYS_TO_WIN if rules.needs_wins:
                # The roster warns only of those who have yet to finish.
                return budget - 1
            case Habit.STOPS_EARLY:
                return min(GAMES_BEFORE_STOPPING, budget)
        return 0 if self == Habit.ABSENT else budget

    def choose(self, right: T, offered: Sequence[T], rng: Random) -> T:
        if self.accuracy is None:
            return rng.choice(offered)
        if rng.random() < self.accuracy:
            return right
        return rng.choice([each for each in offered if each != right])


# A demo's students, by team. An alias is stored, and is how its habit is found.
Cast: TypeAlias = Sequence[Mapping[Lazy, Habit]]


def habit_of(cast: Cast, alias: str) -> Habit | None:
    """In any language, since the class's may have changed since the alias was stored."""
    for team in cast:
        for name, habit in team.items():
            if alias in in_every_language(name.format).values():
                return habit
    return None
