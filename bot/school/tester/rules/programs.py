"""A program under test, with the runs made on it and the stars that they earn.

These dataclasses are stored, so a new field needs a default. Each holds all that it needs to be
read and marked, whatever a later release would deal.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import Self

from pydantic import TypeAdapter

from bot.school.tester.rules import inputs
from bot.school.tester.rules.faults import Fault, Slip
from bot.school.tester.rules.inputs import Area, Input, Output

VERDICT_STARS = 2


class Coverage(Enum):
    NONE = auto()
    PART = auto()
    FULL = auto()


@dataclass(frozen=True, slots=True)
class Suspect:
    """A fault that the student is told the program may have."""

    fault: Fault
    # For each form that it can take, the inputs that would show it.
    shown_by: tuple[tuple[Input, ...], ...]

    @property
    def area(self) -> Area:
        return self.shown_by[0][0].area

    def is_tested_by(self, given: Input) -> bool:
        return any(given in each for each in self.shown_by)


@dataclass(frozen=True, slots=True)
class Run:
    given: Input
    expected: Output
    should: Output
    actual: Output
    passed: bool

    @property
    def foreseen(self) -> bool:
        """Whether the student's expectation was right."""
        return self.expected == self.should


@dataclass(frozen=True, slots=True)
class Program:
    # Which of the student's programs it is, from 1.
    number: int
    # The pile at which the student types a move.
    pile: int
    most_runs: int
    suspects: tuple[Suspect, ...]
    # Secret until it is judged. `proof` is a run that shows the fault.
    fault: Fault | None
    slips: tuple[Slip, ...] = ()
    proof: Run | None = None
    runs: tuple[Run, ...] = ()
    is_judged: bool = False
    # The fault that the student named, or None if they passed the program.
    verdict: Fault | None = None

    @property
    def runs_left(self) -> int:
        return self.most_runs - len(self.runs)

    def untried(self, area: Area) -> list[Input]:
        """What can still be run. No input can be run twice."""
        tried = {run.given for run in self.runs}
        offered = inputs.inputs(area, self.pile) if self.runs_left else []
        return [each for each in offered if each not in tried]

    def run(self, given: Input, expected: Output) -> Run:
        should = inputs.should(given, self.pile)
        sound = inputs.best_leaves(int(given.value))[0] if given.area == Area.MOVE else should
        actual = next((each.actual for each in self.slips if each.given == given), sound)
        return Run(given, expected, should, actual, inputs.is_correct(given, self.pile, actual))

    def after(self, given: Input, expected: Output) -> Self:
        return replace(self, runs=(*self.runs, self.run(given, expected)))

    def judged(self, verdict: Fault | None) -> Self:
        return replace(self, is_judged=True, verdict=verdict)

    def runs_on(self, suspect: Suspect) -> list[Run]:
        return [run for run in self.runs if suspect.is_tested_by(run.given)]

    def coverage(self, suspect: Suspect) -> Coverage:
        """How far a suspect has been tested, from what the student saw: it gives nothing away."""
        if not (runs := self.runs_on(suspect)):
            return Coverage.NONE
        tried_all = all(any(run.given in form for run in runs) for form in suspect.shown_by)
        has_failed = not all(run.passed for run in runs)
        return Coverage.FULL if tried_all or has_failed else Coverage.PART

    def has_star(self, suspect: Suspect) -> bool:
        foreseen = all(run.foreseen for run in self.runs_on(suspect))
        return foreseen and self.coverage(suspect) == Coverage.FULL

    def tested_by(self, run: Run) -> list[Suspect]:
        return [each for each in self.suspects if each.is_tested_by(run.given)]

    @property
    def forfeits(self) -> int:
        """The stars lost to wrong expectations in runs that tested no suspect.

        Without these, a student could repeat one guess until it met an input that it fitted.
        """
        wrong = sum(not (run.foreseen or self.tested_by(run)) for run in self.runs)
        return min(wrong, sum(map(self.has_star, self.suspects)))

    @property
    def is_judged_rightly(self) -> bool:
        return self.is_judged and self.verdict == self.fault

    @property
    def stars(self) -> int:
        for_tests = sum(map(self.has_star, self.suspects)) - self.forfeits
        return for_tests + VERDICT_STARS * self.is_judged_rightly

    @property
    def most_stars(self) -> int:
        return len(self.suspects) + VERDICT_STARS


def score(programs: Iterable[Program], budget: int) -> int:
    """The percentage of all the stars. A program with no verdict has earned none."""
    shares = (each.stars / each.most_stars for each in programs if each.is_judged)
    return round(100 * sum(shares) / budget)


def dumps(program: Program) -> str:
    return _codec().dump_json(program).decode()


def loads(text: str) -> Program:
    return _codec().validate_json(text)


@cache
def _codec() -> TypeAdapter[Program]:
    return TypeAdapter(Program)
