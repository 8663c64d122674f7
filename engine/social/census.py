"""What a community's games say about it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.game import Move, Result
from engine.ratings import Favour, Meeting, favouritism
from engine.social.circle import meetings
from engine.social.ledger import Ledger

# A community of nine is judged on this many games, which is about 67 for each bot.
JUDGED = 200
# It has an order only if at most this share of games is lost by all. Then the gap between the
# best win rate and the worst says which.
MOST_LOST, EVEN_GAP, CASTE_GAP = 0.1, 0.25, 0.6
# Bots that all help every time are even too, but take no turns. With turns, each wins two in three.
LEAST_WON = 1 / 3


class Order(StrEnum):
    TURN_TAKING = "turn-taking"
    CASTE = "caste"
    NEITHER = "neither"


def gap_of(win_rates: Collection[float]) -> float:
    # Rounded, so that a gap which is exactly on a limit counts as on it.
    return round(max(win_rates, default=0) - min(win_rates, default=0), 12)


def order_of(win_rates: Collection[float], lost_by_all: float) -> Order:
    if not win_rates or lost_by_all > MOST_LOST:
        return Order.NEITHER
    if (gap := gap_of(win_rates)) <= EVEN_GAP and min(win_rates) >= LEAST_WON:
        return Order.TURN_TAKING
    return Order.CASTE if gap >= CASTE_GAP else Order.NEITHER


class Sitting(NamedTuple):
    """One game. The table and the results are by seat."""

    table: tuple[str, ...]
    moves: tuple[Move, ...]
    results: tuple[Result, ...]


@dataclass(frozen=True, slots=True)
class Census:
    names: Sequence[str]
    games: Sequence[Sitting]

    def last(self, games: int) -> "Census":
        return Census(self.names, self.games[-games:])

    def lately(self) -> "Census":
        """The games to judge it on: more in a larger community, so that each has as many."""
        return self.last(JUDGED * max(len(self.names), 9) // 9)

    @property
    def win_rates(self) -> dict[str, float]:
        """The win rate of each member who has played."""
        had = Counter(
            each for game in self.games for each in zip(game.table, game.results, strict=True)
        )
        played = {name: sum(had[name, result] for result in Result) for name in self.names}
        return {name: had[name, Result.WIN] / games for name, games in played.items() if games}

    @property
    def gap(self) -> float:
        return gap_of(self.win_rates.values())

    @property
    def lost_by_all(self) -> float:
        return sum(max(game.results) == Result.LOSS for game in self.games) / (len(self.games) or 1)

    @property
    def order(self) -> Order:
        return order_of(self.win_rates.values(), self.lost_by_all)

    def curves(self, points: int = 12) -> dict[str, list[tuple[int, float]]]:
        """Each member's win rate after so many games, over those that it would be judged on."""
        curves: dict[str, list[tuple[int, float]]] = {name: [] for name in self.names}
        for end in sorted({len(self.games) * (n + 1) // points for n in range(points)}):
            for name, rate in Census(self.names, self.games[:end]).lately().win_rates.items():
                curves[name].append((end, rate))
        return curves

    def meetings(self) -> list[Meeting]:
        return [each for game in self.games for each in meetings(game.table, game.results)]


@dataclass(frozen=True, slots=True)
class Survey:
    """All that a report shows of one community."""

    order: Order
    # Lately, the best first.
    win_rates: Mapping[str, float]
    curves: Mapping[str, Sequence[tuple[int, float]]]
    ledger: Ledger[str]
    favouritism: Mapping[tuple[str, str], Favour]


def survey(census: Census, ledger: Ledger[str]) -> Survey:
    """A survey of the community. It reads every game, so it is work for a step."""
    lately = census.lately()
    rates = dict(sorted(lately.win_rates.items(), key=lambda each: -each[1]))
    return Survey(lately.order, rates, census.curves(), ledger, favouritism(census.meetings()))
