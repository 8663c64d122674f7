"""The tests that every page gets, and what a student can say of each."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from bot.school.tester.rules import inputs
from bot.school.tester.rules.inputs import Area, Input, Output, Response

# The pile at which the student types a move.
PILE = 12
# In the order of a game.
AREAS = (Area.START, Area.TYPING, Area.MOVE, Area.END)
# Each try costs a student half a minute, so of the starts and the typed moves only edges are kept.
_NOT_EDGES = {Area.START: ("11", "15", "19"), Area.TYPING: ("5", "12")}
CASES = tuple(
    given
    for area in AREAS
    for given in inputs.inputs(area, PILE)
    if given.value not in _NOT_EDGES.get(area, ())
)


class Unlisted(StrEnum):
    # It froze, say, or took a number that is not on offer.
    SOMETHING_ELSE = "else"
    NOT_TRIED = "untried"


Seen: TypeAlias = int | Response | Unlisted


@dataclass(frozen=True, slots=True)
class Result:
    """What a student says that their page did."""

    given: Input
    seen: Seen

    @property
    def was_tried(self) -> bool:
        return self.seen != Unlisted.NOT_TRIED

    @property
    def failed(self) -> bool:
        if isinstance(self.seen, Unlisted):
            return self.was_tried
        return not inputs.is_correct(self.given, PILE, self.seen)


def should(given: Input) -> Output:
    return inputs.should(given, PILE)


def sightings(given: Input) -> list[Seen]:
    """What a student may say that it did."""
    return [*(each for each in inputs.choices(given) if each != Response.ANY_LEGAL_MOVE), *Unlisted]


def cases_in(area: Area) -> list[Input]:
    return [given for given in CASES if given.area == area]
