"""The faults that a page's results point to."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import TypeAlias

from bot.school.build.rules.cases import PILE, Result
from bot.school.tester.rules.faults import Fault, Slip, variants
from bot.school.tester.rules.inputs import Area, is_lost
from engine.games.nim import Pile

# The piles to leave if the last piece wins: the true ones, and those that some handouts give.
OTHER_TARGETS = ((2, 5, 11), (2, 6, 14))
_ALLOWED = (Fault.ALLOWS_ZERO, Fault.ALLOWS_OVER_HALF, Fault.ALLOWS_LETTER, Fault.ALLOWS_BLANK)


class OtherFault(StrEnum):
    """What a real page can get wrong, and none of the tester's programs does."""

    MANY_PILES = "piles"
    MISHANDLES_TYPING = "typing"


AnyFault: TypeAlias = Fault | OtherFault


def diagnose(results: Sequence[Result]) -> dict[AnyFault, list[Result]]:
    """Each likely fault, with the failed tests that show it. The one with most comes first."""
    found = defaultdict[AnyFault, list[Result]](list)
    is_misaimed = any(_aims_for(targets, results) for targets in OTHER_TARGETS)
    for result in results:
        if result.failed:
            found[_fault_of(result, is_misaimed)].append(result)
    if len(found.get(Fault.ONE_PILE, ())) > 1:
        found[OtherFault.MANY_PILES] = found.pop(Fault.ONE_PILE)
    return dict(sorted(found.items(), key=lambda pair: -len(pair[1])))


def _fault_of(result: Result, is_misaimed: bool) -> AnyFault:
    match result.given.area:
        case Area.START:
            return Fault.STARTING_PILE
        case Area.END:
            return Fault.WRONG_WINNER
        case Area.TYPING:
            shown = (each for each in _ALLOWED if _shows(result, variants(each, PILE)[0][0]))
            return next(shown, OtherFault.MISHANDLES_TYPING)
    if (pile := int(result.given.value)) <= 2:
        return Fault.TINY_PILES
    if is_lost(pile):
        return Fault.STUCK_WHEN_LOST
    return Fault.OTHER_VERSION if is_misaimed else Fault.ONE_PILE


def _shows(result: Result, slip: Slip) -> bool:
    return (result.given, result.seen) == (slip.given, slip.actual)


def _aims_for(targets: Sequence[int], results: Sequence[Result]) -> bool:
    """Whether it left one of these on most of its chances, where that was the wrong move."""
    hits = [
        result.seen == target
        for result in results
        if result.given.area == Area.MOVE and result.was_tried
        for target in targets
        if 0 < (pile := int(result.given.value)) - target <= Pile(pile).most and not is_lost(pile)
    ]
    # A page that always takes 1 hits a target now and then, and so does one slip.
    return sum(hits) > max(len(hits) * 2 / 3, 1)
