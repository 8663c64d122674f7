"""Trains a learner that is too big to measure exactly, and tests it in matches along the way."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from random import Random

from engine.game import SEATS, Game, Position, Seat
from engine.games.social.base import SocialGame
from engine.jobs import Job, Step, TimeUp
from engine.lab.table import sit
from engine.learner import Record
from engine.learners.student import ITSELF, Student
from engine.match import Backdrop
from engine.players import PLAYERS, players_for


@dataclass(frozen=True, slots=True)
class Course:
    games: int
    against: str
    # The learner's. It takes turns in both if there is none.
    seat: Seat | None = None
    day: int = 0
    # How many times it is tested along the way, besides at the start and the end.
    tests: int = 3

    @property
    def checkpoints(self) -> list[int]:
        """Closer together early on, where most of the learning is."""
        return sorted({round(self.games / 2.5**n) for n in range(self.tests + 1)} - {0})


@dataclass(frozen=True, slots=True)
class Sample:
    """How it did against each fixed opponent, after so many games."""

    games: int
    records: Mapping[str, Record]


@dataclass(slots=True)
class Drilled:
    learner: Student
    record: Record = field(default_factory=Record)
    curve: list[Sample] = field(default_factory=list)


def opponents_for(game: Game[Position]) -> list[str]:
    return [*players_for(game), ITSELF]


def drill(learner: Student, course: Course, seed: int | str) -> Job[Drilled]:
    """Train and test a learner. When time is up it stops training, and tests what it has."""
    rng, so_far = Random(seed), Drilled(learner)

    def test() -> Job[None]:
        done = so_far.record.games
        # Every test has the same luck, so that the curve shows the learner and little else.
        records = yield from examine(so_far.learner, seed, course.day, done, course.games)
        so_far.curve.append(Sample(done, records))

    try:
        yield from test()
        for checkpoint in course.checkpoints:
            while (done := so_far.record.games) < checkpoint:
                games = range(done, min(done + learner.pace, checkpoint))
                work = partial(practise, so_far.learner, course, games, rng.getrandbits(64))
                so_far.learner, record = yield Step(work, done, course.games)
                so_far.record += record
            yield from test()
    except TimeUp:
        if not so_far.curve or so_far.curve[-1].games != so_far.record.games:
            yield from test()
    return so_far


def examine(
    learner: Student, seed: int | str, day: int, done: int, total: int
) -> Job[dict[str, Record]]:
    """A match against each of its yardsticks. `done` and `total` are the progress to report."""
    records, games = dict.fromkeys(learner.yardsticks, Record()), learner.test_games
    for name in records:
        for first in range(0, games, 2 * learner.pace):
            numbers = range(first, min(first + 2 * learner.pace, games))
            records[name] += yield Step(
                partial(match, learner, name, numbers, seed, day), done, total
            )
    return records


def practise(learner: Student, course: Course, games: range, seed: int) -> tuple[Student, Record]:
    rng, record = Random(seed), Record()
    opponent = None if course.against == ITSELF else PLAYERS[course.against](learner.game)
    if isinstance(learner.game, SocialGame):
        return learner, sit(
            learner, opponent, course.against, games, rng, seat=course.seat, learns=True
        )
    for number in games:
        seat = SEATS[number % 2] if course.seat is None else course.seat
        backdrop = Backdrop(course.day, rng.getrandbits(32), (course.against, course.against))
        record = record.after(learner.practise(opponent, seat, backdrop, rng))
    return learner, record


def match(learner: Student, against: str, games: range, seed: int | str, day: int = 0) -> Record:
    """Each pair of games has one opening, played from both seats."""
    opponent, record = PLAYERS[against](learner.game), Record()
    if isinstance(learner.game, SocialGame):
        return sit(learner, opponent, against, games, Random(f"{seed}/{games.start}"))
    for number in games:
        rng = Random(f"{seed}/{number // 2}")
        backdrop = Backdrop(day, rng.getrandbits(32))
        record = record.after(learner.trial(opponent, SEATS[number % 2], backdrop, rng))
    return record
