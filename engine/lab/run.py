"""One learner's training run. It can be paused, sent to another process and resumed."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from engine.exact import is_mastered, win_chance
from engine.game import Result, Seat
from engine.lab.games import against, against_itself
from engine.lab.opponents import OPPONENTS
from engine.learner import Record
from engine.learners.matchbox import Matchbox
from engine.learners.student import ITSELF
from engine.solver import solve

# Points on a curve, spread evenly over a logarithmic axis.
CURVE_POINTS = 60


@dataclass(frozen=True, slots=True)
class Plan:
    games: int
    against: str = "random"
    # The learner's.
    seat: Seat = Seat.SECOND
    size: int | None = None
    # Whether to measure along the way, or only at the start and the end.
    curve: bool = True

    @property
    def checkpoints(self) -> list[int]:
        steps = range(CURVE_POINTS) if self.curve and self.games else ()
        return sorted({self.games, *(round(self.games ** (n / CURVE_POINTS)) for n in steps)})


@dataclass(frozen=True, slots=True)
class Measure:
    games: int
    win_chance: float
    # The best possible against the opponent as it played then.
    ceiling: float


@dataclass(frozen=True, slots=True)
class Milestone:
    games: int
    losses: int


@dataclass(slots=True)
class Progress:
    """Everything about a run but its learner, as plain values."""

    rng_state: tuple[Any, ...]
    record: Record = field(default_factory=Record)
    curve: list[Measure] = field(default_factory=list)
    # Since when no opponent could have made it throw away a position that was not lost.
    mastered_after: Milestone | None = None

    @classmethod
    def seeded(cls, seed: int | str) -> "Progress":
        return cls(Random(seed).getstate())


class Run:
    """The same seed gives the same result, however the games are split among calls of `play`."""

    def __init__(self, learner: Matchbox, plan: Plan, progress: Progress) -> None:
        self.learner, self.plan, self.progress = learner, plan, progress
        start = learner.game.start(plan.size)
        self._start = learner.graph.locate(start).node
        self._moves_first = learner.game.turn(start) == plan.seat
        self._opponent = OPPONENTS[plan.against](learner)
        self._values = solve(learner.game).values
        if not progress.curve:
            self._check_mastery(0, 0)
            self._measure()

    @property
    def remaining(self) -> int:
        return self.plan.games - self.progress.record.games

    def play(self, games: int | None = None) -> Progress:
        """Play up to `games` more, or all that remain."""
        rng, progress = Random(), self.progress
        rng.setstate(progress.rng_state)
        goal = self.plan.games if games is None else progress.record.games + games
        for checkpoint in self.plan.checkpoints:
            if (count := min(checkpoint, goal) - progress.record.games) > 0:
                self._play(count, rng)
                if progress.record.games == checkpoint:
                    self._measure()
        progress.rng_state = rng.getstate()
        return progress

    def _play(self, count: int, rng: Random) -> None:
        setting = (self._start, self._moves_first, rng.random)
        if self.plan.against == ITSELF:
            play_one = against_itself(self.learner, *setting)
        else:
            play_one = against(self.learner, self._opponent, *setting)
        before, tally = self.progress.record, [0, 0, 0]
        for _ in range(count):
            result, reshaped = play_one()
            tally[result] += 1
            if reshaped:
                self._check_mastery(before.games + sum(tally), before.losses + tally[Result.LOSS])
        played = Record(tally[Result.WIN], tally[Result.LOSS], tally[Result.DRAW])
        self.progress.record += played
        self.learner.record += played

    def _check_mastery(self, games: int, losses: int) -> None:
        if not is_mastered(self.learner.beads, self._values, self._start, self._moves_first):
            self.progress.mastered_after = None
        elif self.progress.mastered_after is None:
            self.progress.mastered_after = Milestone(games, losses)

    def _measure(self) -> None:
        curve, setting = self.progress.curve, (self._opponent.beads, self._start, self._moves_first)
        fixed = curve and not self._opponent.adapts
        ceiling = curve[-1].ceiling if fixed else win_chance(None, *setting)
        chance = win_chance(self.learner.beads, *setting)
        curve.append(Measure(self.progress.record.games, chance, ceiling))
