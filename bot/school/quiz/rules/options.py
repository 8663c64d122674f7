"""Picks the wrong answers that stand beside a right one."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Generic, TypeVar

from bot.school.quiz.rules.ideas import Mistake

T = TypeVar("T")
WRONG_CHOICES = 3


@dataclass(frozen=True)
class Options(Generic[T]):
    right: T
    # Each with the mistake that leads to it.
    wrong: dict[T, Mistake]


def options(
    right: T, mistaken: Iterable[tuple[T, Mistake]], size: Callable[[T], float], rng: Random
) -> Options[T]:
    """A right answer and three wrong ones.

    As far as `mistaken` allows, `right` is as often the largest or smallest as in between.

    An answer that two mistakes lead to is put down to the first.
    """
    mistakes: dict[T, Mistake] = {}
    for answer, mistake in mistaken:
        if answer != right:
            mistakes.setdefault(answer, mistake)
    by_rank = defaultdict(list)
    for trio in combinations(mistakes, WRONG_CHOICES):
        by_rank[sum(size(each) < size(right) for each in trio)].append(trio)
    picked = rng.choice(rng.choice(list(by_rank.values())))
    return Options(right, {each: mistakes[each] for each in picked})
