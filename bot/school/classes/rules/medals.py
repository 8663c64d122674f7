"""The scores that earn gold and silver with any number of games, so that luck seldom does."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from itertools import takewhile
from math import ceil
from pathlib import Path

from bot.school.classes.rules.format import FORMATS, Assignment
from storage.challenges import Challenge

# Written by `python -m benchmarks.medals set`.
TABLE = Path(__file__).with_suffix(".csv")
# The percentage of good coaches who must reach gold: a half, and room for sampling error.
MOST_COACHES = 55
# The highest score that a teacher may ask for a medal.
HIGHEST = 100


@dataclass(frozen=True)
class Trial:
    """How scripted students fared with one budget."""

    format: str
    games: int
    gold: int
    silver: int
    # The percentages of random tappers, and of good coaches, who reached gold.
    luck: int
    skill: int


class Doubt(Enum):
    """Why a budget can't tell luck from skill."""

    TOO_FEW = auto()
    TOO_MANY = auto()


@dataclass(frozen=True)
class Thresholds:
    # None if the format has none, or if no score is beyond luck. They can be equal.
    gold: int | None
    silver: int | None
    doubt: Doubt | None = None


def thresholds(rules: Assignment, games: int) -> Thresholds:
    """The medals' scores for one learner taught in this many games, by a student or a team."""
    trials = _trials(rules.name)
    if not trials:
        return Thresholds(*(rules.medals or (None, None)))
    doubt = None
    if games not in fair_budgets(rules):
        doubt = Doubt.TOO_FEW if games < rules.games else Doubt.TOO_MANY
    below = [each for each in trials if each.games <= games][-1]
    above = next((each for each in trials if each.games >= games), below)
    if above.gold > rules.out_of or not any(each.skill for each in trials if each.games <= games):
        return Thresholds(None, None, doubt)
    way = (games - below.games) / (above.games - below.games or 1)
    gold, silver = (
        ceil(low + way * (high - low))
        for low, high in ((below.gold, above.gold), (below.silver, above.silver))
    )
    return Thresholds(gold, silver, doubt)


def fitted(challenge: Challenge) -> Challenge:
    """The challenge with the medals that suit its budget, unless its teacher has set them."""
    if not challenge.medals_follow:
        return challenge
    rules = FORMATS[challenge.format]
    fit = thresholds(rules, challenge.games + challenge.extra_games)
    # More games must not abolish a medal that someone has won.
    if fit.doubt == Doubt.TOO_MANY and challenge.games <= fair_budgets(rules)[-1]:
        fit = thresholds(rules, fair_budgets(rules)[-1])
    return replace(challenge, gold=fit.gold, silver=fit.silver)


def fair_budgets(rules: Assignment) -> range:
    """The budgets around the default with which most good coaches get a gold that luck doesn't."""
    trials = _trials(rules.name)
    fewer = [each for each in reversed(trials) if each.games < rules.games]
    more = [each for each in trials if each.games > rules.games]
    fair = [
        each.games
        for side in (fewer, more)
        for each in takewhile(lambda trial: trial.skill >= MOST_COACHES, side)
    ]
    return range(min([rules.games, *fair]), max([rules.games, *fair]) + 1)


@cache
def _trials(name: str) -> Sequence[Trial]:
    """Smallest budget first. A format that is not played against a learner has none."""
    rows = csv.reader(TABLE.read_text(encoding="utf-8").splitlines())
    return [Trial(name, *map(int, numbers)) for first, *numbers in rows if first == name]
