"""Runs a class's community, and keeps what the class is shown of it. None of it names a pupil."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import permutations
from math import comb
from random import Random
from typing import TypeVar

from pydantic import TypeAdapter

from bot.school.community.rules.bots import Course, new_name, taught
from bot.school.community.rules.timetable import POINTS
from engine.experiments.community import GAMES_PLAYED, VOLUNTEER
from engine.jobs import Job, Step, one_step
from engine.learners.social.bot import SocialBot
from engine.social.census import Order, Survey, order_of
from engine.social.community import Community
from engine.social.ledger import Ledger
from storage.communities import Chosen

T = TypeVar("T")
FEWEST_BOTS, MOST_GAMES = 9, 20_000
# Unlike any name that a class's bot can have. It is stored, and screens have their own word for it.
NEWCOMER = "Newcomer"
# The bots that a ledger has room for.
IN_A_LEDGER = 9
# Each is under a second's work.
BOTS_A_STEP, GAMES_A_STEP = 10, 2500


@dataclass(frozen=True)
class Era:
    """A stretch of play, judged by its last games. Stored, so a new field needs a default."""

    lost_by_all: float
    # The best first.
    win_rates: dict[str, float]
    curves: dict[str, list[tuple[int, float]]]
    # Debtor, creditor and favours, among the bots that a ledger shows.
    debts: list[tuple[str, str, int]]

    @property
    def order(self) -> Order:
        return order_of(self.win_rates.values(), self.lost_by_all)

    @property
    def is_mostly_drawn(self) -> bool:
        """Whether most games were drawn. Any not drawn or lost by all has at least one winner."""
        most_won = len(VOLUNTEER.seats) * max(self.win_rates.values())
        return self.lost_by_all + most_won < 0.5

    def rates_after(self, games: int) -> dict[str, float]:
        """The win rates at that point of the curves, the best first."""
        rates = [(n, rate) for n, curve in self.curves.items() for at, rate in curve if at == games]
        return dict(sorted(rates, key=lambda each: -each[1]))

    def survey(self, most: int) -> Survey:
        """A survey of so many bots, from the best off to the worst. Nobody is rated here."""
        names = spread(list(self.win_rates), most)
        favours = {(debtor, creditor): owed for debtor, creditor, owed in self.debts}
        rates, curves = {n: self.win_rates[n] for n in names}, {n: self.curves[n] for n in names}
        return Survey(self.order, rates, curves, Ledger(favours), {})


@dataclass(frozen=True)
class History:
    """A community's whole run. It is stored, so a new field needs a default."""

    # How many students chose each.
    courses: dict[Course, int]
    predictions: dict[Order, int]
    # The untaught bots that made up the numbers.
    extras: int
    # In each era.
    games: int
    alone: Era
    with_newcomer: Era


_FILE = TypeAdapter(History)


def dumps(history: History) -> str:
    return _FILE.dump_json(history).decode()


# The card and the projector ask at every beat. The text is the key, so a rerun is never stale.
@lru_cache(maxsize=16)
def loads(text: str) -> History:
    return _FILE.validate_json(text)


def spread(ranked: Sequence[T], most: int) -> list[T]:
    """The first, the last, and others evenly between them."""
    places = {round(n * (len(ranked) - 1) / (most - 1)) for n in range(most)}
    return [ranked[at] for at in sorted(places)]


def games_among(bots: int) -> int:
    """The games in an era. Favours are owed in pairs, so each meets as often as among nine bots."""
    return min(round(GAMES_PLAYED * comb(bots, 2) // comb(FEWEST_BOTS, 2), -1), MOST_GAMES)


def courses_by_bot(chosen: Sequence[Chosen]) -> dict[str, list[Course]]:
    courses: dict[str, list[Course]] = {}
    for each in chosen:
        if each.bot:
            courses.setdefault(each.bot, []).append(Course(each.course))
    return courses


def lived(chosen: Sequence[Chosen], seed: int) -> Job[History]:
    """The job that runs a community. The same choices and seed always give the same history."""
    courses, rng = courses_by_bot(chosen), Random(seed)
    for _ in range(extras := max(FEWEST_BOTS - len(courses), 0)):
        courses[new_name(courses, rng)] = []
    # By name, so that no order in a chart is the order of the register.
    roll, bots = sorted(courses.items()), dict[str, SocialBot]()
    for at in range(0, len(roll), BOTS_A_STEP):
        bots |= yield Step(partial(_schooled, dict(roll[at : at + BOTS_A_STEP]), seed), 0, 1)
    games = games_among(len(bots))
    community = yield from _playing(Community(VOLUNTEER, bots, seed), games)
    alone = yield from one_step(partial(_era, community))
    newcomer = yield from one_step(partial(taught, NEWCOMER, [Course.CASTE], seed))
    community.admit(NEWCOMER, newcomer)
    community = yield from _playing(community, games)
    with_newcomer = yield from one_step(partial(_era, community))
    return History(
        Counter(Course(each.course) for each in chosen if each.bot),
        Counter(Order(each.prediction) for each in chosen if each.prediction),
        extras,
        games,
        alone,
        with_newcomer,
    )


def _schooled(courses: Mapping[str, Sequence[Course]], seed: int) -> dict[str, SocialBot]:
    return {name: taught(name, each, seed) for name, each in courses.items()}


def _playing(community: Community, games: int) -> Job[Community]:
    """The job that plays on, in long steps since each carries the whole log to a worker."""
    for done in range(0, games, GAMES_A_STEP):
        more = min(GAMES_A_STEP, games - done)
        community = yield Step(partial(community.play, more), done, games)
    return community


def _era(community: Community) -> Era:
    census = community.census()
    lately, ledger = census.lately(), community.circle.ledger
    rates = dict(sorted(lately.win_rates.items(), key=lambda each: -each[1]))
    pairs = permutations(spread(list(rates), IN_A_LEDGER), 2)
    debts = [(one, other, ledger.owes(one, other)) for one, other in pairs]
    return Era(lately.lost_by_all, rates, census.curves(POINTS), debts)
