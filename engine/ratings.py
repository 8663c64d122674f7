"""Skill ratings from openskill, and the favouritism that shows when results defy them."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias

from engine.game import Result

# How many of a pair's latest games count, and the boost that is worth remarking on.
RECENT, NOTABLE = 10, 0.07

# Two players, and how it went for the first.
Meeting: TypeAlias = tuple[str, str, Result]


class Rating(NamedTuple):
    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def shown(self) -> float:
        """What it is all but sure to be worth."""
        return self.mu - 3 * self.sigma


class Favour(NamedTuple):
    """How much more often each result came than the ratings predicted, from one player's side."""

    win_boost: float
    draw_boost: float
    kick_back: float

    @property
    def preference(self) -> float:
        return self.draw_boost + 2 * self.win_boost

    @property
    def is_notable(self) -> bool:
        return max(self) > NOTABLE


@cache
def _model() -> Any:
    from openskill.models import PlackettLuce

    return PlackettLuce()


class Ratings(dict[str, Rating]):
    def __missing__(self, player: str) -> Rating:
        return Rating()

    def note(self, one: str, other: str, result: Result) -> None:
        if one != other:
            rated = _model().rate(self._teams(one, other), ranks=[1 - result, 1 + result])
            self[one], self[other] = (Rating(team[0].mu, team[0].sigma) for team in rated)

    def odds(self, one: str, other: str) -> dict[Result, float]:
        teams = self._teams(one, other)
        draw, (win, loss) = _model().predict_draw(teams), _model().predict_win(teams)
        return {Result.WIN: win * (1 - draw), Result.DRAW: draw, Result.LOSS: loss * (1 - draw)}

    def is_near_top(self, player: str) -> bool:
        best = max((each.mu for each in self.values()), default=0.0)
        return best - self[player].mu <= self[player].sigma

    def _teams(self, *players: str) -> list[list[Any]]:
        return [[_model().rating(*self[player])] for player in players]


def favouritism(meetings: Sequence[Meeting]) -> dict[tuple[str, str], Favour]:
    """The favour between each player and partner, over their last few games."""
    ratings, surprises = Ratings(), dict[tuple[str, str], list[list[float]]]()
    for one, other, result in meetings:
        odds = ratings.odds(one, other)
        surprise = [
            (each == result) - odds[each] for each in (Result.WIN, Result.DRAW, Result.LOSS)
        ]
        surprises.setdefault((one, other), []).append(surprise)
        surprises.setdefault((other, one), []).append(surprise[::-1])
        ratings.note(one, other, result)
    return {
        pair: Favour(*map(fmean, zip(*each[-RECENT:], strict=True)))
        for pair, each in surprises.items()
    }
