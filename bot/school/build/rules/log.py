"""A student's log: their prompt, what they expected, each version of their page, and its mark.

These dataclasses are stored, so a new field needs a default.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import Any, Self

from pydantic import TypeAdapter

from bot.school.build.rules.cases import AREAS, CASES, Result, Seen, cases_in, should
from bot.school.build.rules.diagnosis import AnyFault, diagnose
from bot.school.build.rules.scan import Scan
from bot.school.tester.rules.inputs import Input, Output

# The prompt, the tests of each area, and the log.
STEPS = len(AREAS) + 2
FOR_EXPECTATIONS, FOR_THE_LOG = 80, 20
MOST_VERSIONS = 30
# A chatbot that is asked for many fixes at once tends to miss some.
FIXES_AT_ONCE = 3


class Detail(StrEnum):
    """Something that a vague prompt leaves a chatbot to guess."""

    RULES = "rules"
    WINNER = "winner"
    STARTER = "starter"
    BAD_MOVES = "moves"
    TEST_BOX = "box"
    NOTHING_OUTSIDE = "outside"


@dataclass(frozen=True, slots=True)
class Expectation:
    given: Input
    expected: Output

    @property
    def is_right(self) -> bool:
        return self.expected == should(self.given)


@dataclass(frozen=True, slots=True)
class Request:
    """What a chatbot is asked to put right."""

    faults: tuple[AnyFault, ...] = ()
    nothing_outside: bool = False
    # Whether some test could not be tried.
    way_to_test: bool = False

    def __bool__(self) -> bool:
        return bool(self.faults or self.nothing_outside or self.way_to_test)


@dataclass(frozen=True, slots=True)
class Version:
    number: int = 1
    # None for the first, which the prompt asked for.
    asked: Request | None = None
    file: Scan | None = None
    results: tuple[Result, ...] = ()
    # Whether its testing is over, and its results stand.
    is_logged: bool = False

    @property
    def failures(self) -> list[Result]:
        return [each for each in self.results if each.failed]

    @property
    def tried(self) -> int:
        return sum(each.was_tried for each in self.results)

    @property
    def next_request(self) -> Request:
        faults = tuple(diagnose(self.results))[:FIXES_AT_ONCE]
        return Request(faults, bool(self.file and self.file.count), self.tried < len(self.results))


@dataclass(frozen=True, slots=True)
class Log:
    # Counts its changes, so that a stale press is known.
    revision: int = 0
    details: tuple[Detail, ...] = ()
    has_page: bool = False
    # What they expect of the case in hand. It can be changed until they are told the answer.
    expecting: Output | None = None
    # Each is final, since the answer has been shown.
    expectations: tuple[Expectation, ...] = ()
    versions: tuple[Version, ...] = (Version(),)
    # The steps begun before a /forget. Their answers were seen, so they earn nothing again.
    steps_forfeited: int = 0

    @property
    def version(self) -> Version:
        return self.versions[-1]

    @property
    def missing(self) -> list[Detail]:
        return [each for each in Detail if each not in self.details]

    @property
    def to_retest(self) -> list[Input]:
        """What the version before did not pass, and this one has yet to be tried on."""
        earlier = self.versions[-2].results if len(self.versions) > 1 else ()
        done = {each.given for each in self.version.results}
        doubted = (each.given for each in earlier if each.failed or not each.was_tried)
        return [given for given in doubted if given not in done]

    @property
    def case(self) -> Input | None:
        """The test in hand."""
        if self.version.is_logged or not self.has_page:
            return None
        done = {each.given for each in self.version.results}
        return next((each for each in (*self.to_retest, *CASES) if each not in done), None)

    @property
    def can_be_logged(self) -> bool:
        """The first version needs every test. A later one needs those that failed before."""
        if self.version.is_logged or not self.version.results:
            return False
        return self.case is None or (self.is_finished and not self.to_retest)

    @property
    def is_finished(self) -> bool:
        return self.versions[0].is_logged

    @property
    def steps_done(self) -> int:
        areas = sum(all(map(self.expectation_of, cases_in(area))) for area in AREAS)
        return self.has_page + areas + self.is_finished

    @property
    def right(self) -> int:
        """How many expectations earn a mark."""
        return sum(
            each.is_right and step_of(each.given) > self.steps_forfeited
            for each in self.expectations
        )

    @property
    def score(self) -> int:
        return FOR_EXPECTATIONS * self.right // len(CASES) + FOR_THE_LOG * self.is_finished

    def expectation_of(self, given: Input) -> Expectation | None:
        return next((each for each in self.expectations if each.given == given), None)

    def after(self, given: Input, seen: Seen) -> Self:
        """The log with what the page did, which makes their expectation of it final."""
        log = self._with(results=(*self.version.results, Result(given, seen)))
        if self.expecting is None:
            return log
        expectations = (*self.expectations, Expectation(given, self.expecting))
        return replace(log, expecting=None, expectations=expectations)

    def without_last_result(self) -> Self:
        return replace(self._with(results=self.version.results[:-1]), expecting=None)

    def without_failures(self) -> Self:
        return self._with(results=tuple(each for each in self.version.results if not each.failed))

    def logged(self) -> Self:
        return self._with(is_logged=True)

    def with_new_version(self) -> Self:
        new = Version(self.version.number + 1, self.version.next_request)
        # The first stays, since it is the one that is marked.
        first, *later = (*self.versions, new)
        return replace(self, versions=(first, *later[1 - MOST_VERSIONS :]))

    def with_file(self, file: Scan) -> Self:
        """The file is the version in hand's or, once that is logged, a new version."""
        return (self.with_new_version() if self.version.is_logged else self)._with(file=file)

    def _with(self, **changes: Any) -> Self:
        return replace(self, versions=(*self.versions[:-1], replace(self.version, **changes)))


def step_of(given: Input) -> int:
    return AREAS.index(given.area) + 2


def dumps(log: Log) -> str:
    return _adapter().dump_json(log).decode()


def loads(stored: str) -> Log:
    return _adapter().validate_json(stored)


@cache
def _adapter() -> TypeAdapter[Log]:
    return TypeAdapter(Log)
