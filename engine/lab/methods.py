"""The two ways to train and measure a learner: exactly, over its cups, or by playing matches."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, NamedTuple, TypeAlias

from engine.game import Game, Position, Seat
from engine.jobs import Job, Step
from engine.lab.drill import Course, Drilled, drill, opponents_for, practise
from engine.lab.opponents import OPPONENTS
from engine.lab.run import Plan, Progress, Run
from engine.learner import Data, Learner, Record, dump_learner
from engine.learners import load_matchbox
from engine.learners.matchbox import Matchbox
from engine.learners.student import Student

USUAL_GAMES = 1000
# A run gives up its worker this often, so that it can be cancelled and others get their turn.
SLICE_SECONDS = 0.3
# In seconds. The engine has none of its own.
Clock: TypeAlias = Callable[[], float]


@dataclass(frozen=True, slots=True)
class Order:
    """The training that was asked for. None leaves a choice to the learner."""

    games: int | None = None
    against: str | None = None
    # The learner's.
    seat: Seat | None = None
    size: int | None = None
    day: int = 0


class ExactRun(NamedTuple):
    learner: Matchbox
    plan: Plan
    progress: Progress


class TestedRun(NamedTuple):
    learner: Student
    course: Course
    # How many games were asked for, which may be more than it had room or time for.
    asked: int
    drilled: Drilled


Trained: TypeAlias = ExactRun | TestedRun


class Method(ABC):
    # Whether `train` can finish with what it has when its time is up.
    can_stop_early: ClassVar[bool]

    @abstractmethod
    def opponents(self, game: Game[Position]) -> list[str]:
        """Whom a learner can train against."""

    @abstractmethod
    def practise(self, learner: Any, order: Order, seed: int) -> Record:
        """Train it in place, and return how those games went."""

    @abstractmethod
    def train(self, learner: Any, order: Order, seed: int, clock: Clock) -> Job[Trained]:
        """Train it in short steps, and measure it along the way."""


class Exactly(Method):
    can_stop_early = False

    def opponents(self, game: Game[Position]) -> list[str]:
        return list(OPPONENTS)

    def plan(self, learner: Matchbox, order: Order, curve: bool = True) -> Plan:
        games = USUAL_GAMES if order.games is None else order.games
        seat = learner.usual_seat if order.seat is None else order.seat
        return Plan(games, order.against or "random", seat, order.size, curve)

    def practise(self, learner: Matchbox, order: Order, seed: int) -> Record:
        plan = self.plan(learner, order, curve=False)
        return Run(learner, plan, Progress.seeded(seed)).play().record

    def train(self, learner: Matchbox, order: Order, seed: int, clock: Clock) -> Job[Trained]:
        plan = self.plan(learner, order)
        data, progress = dump_learner(learner), Progress.seeded(seed)
        while (done := progress.record.games) < plan.games:
            work = partial(play_a_slice, data, plan, progress, clock)
            data, progress = yield Step(work, done, plan.games)
        return ExactRun(load_matchbox(data), plan, progress)


class InMatches(Method):
    can_stop_early = True

    def opponents(self, game: Game[Position]) -> list[str]:
        return opponents_for(game)

    def course(self, learner: Student, order: Order) -> tuple[Course, int]:
        """As long a course as the learner has room for, and how many games were asked for."""
        usual_opponent, usual_games = learner.usual_training
        asked = usual_games if order.games is None else order.games
        games = asked if learner.room is None else min(asked, learner.room)
        against = order.against or usual_opponent
        return Course(games, against, order.seat, order.day, learner.tests), asked

    def practise(self, learner: Student, order: Order, seed: int) -> Record:
        course, _ = self.course(learner, order)
        return practise(learner, course, range(course.games), seed)[1]

    def train(self, learner: Student, order: Order, seed: int, clock: Clock) -> Job[Trained]:
        course, asked = self.course(learner, order)
        drilled = yield from drill(learner, course, seed)
        return TestedRun(drilled.learner, course, asked, drilled)


EXACTLY, IN_MATCHES = Exactly(), InMatches()


def method_of(learner: Learner | type[Learner]) -> Method:
    return EXACTLY if learner.exact else IN_MATCHES


def play_a_slice(data: Data, plan: Plan, progress: Progress, clock: Clock) -> tuple[Data, Progress]:
    """Play on for SLICE_SECONDS, or to the end."""
    run = Run(load_matchbox(data), plan, progress)
    deadline = clock() + SLICE_SECONDS
    while run.play(200).record.games < plan.games and clock() < deadline:
        pass
    return dump_learner(run.learner), progress
