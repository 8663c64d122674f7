"""The faults that a Nim program may have, each as the inputs on which it goes wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from bot.school.tester.rules.inputs import (
    BLANK,
    LETTER,
    NIM,
    PILES,
    PROGRAM,
    Area,
    Input,
    Output,
    Response,
    best_leaves,
    is_correct,
    is_lost,
)
from engine.games.nim import Nim, Pile

SLIPPERY_PILES = (13, 19)


class Fault(StrEnum):
    ONE_PILE = "pile"
    OTHER_VERSION = "targets"
    STUCK_WHEN_LOST = "stuck"
    TINY_PILES = "tiny"
    ALLOWS_ZERO = "zero"
    ALLOWS_OVER_HALF = "half"
    ALLOWS_LETTER = "letter"
    ALLOWS_BLANK = "blank"
    STARTING_PILE = "start"
    WRONG_WINNER = "winner"


@dataclass(frozen=True, slots=True)
class Slip:
    """One thing that a program does wrong."""

    given: Input
    actual: Output


@cache
def variants(fault: Fault, pile: int) -> Sequence[tuple[Slip, ...]]:
    """Each form that the fault can take. To rule the fault out, a student must try every form."""
    match fault:
        case Fault.ONE_PILE:
            return [_slips(Area.MOVE, {n: best_leaves(n)[0] + 1}) for n in SLIPPERY_PILES]
        case Fault.OTHER_VERSION:
            aims = {n: best_leaves(n, Nim(last_piece_wins=True))[0] for n in PILES}
            slips = _slips(Area.MOVE, aims)
            return [tuple(each for each in slips if not is_correct(each.given, pile, each.actual))]
        case Fault.STUCK_WHEN_LOST:
            return [_slips(Area.MOVE, {n: n for n in PILES if n > 1 and is_lost(n)})]
        case Fault.TINY_PILES:
            # It rounds half of 1 down to nothing, or takes both of 2.
            return [_slips(Area.MOVE, {1: 1}), _slips(Area.MOVE, {2: 0})]
        case Fault.ALLOWS_ZERO:
            return [_accepts("0")]
        case Fault.ALLOWS_OVER_HALF:
            return [_accepts(str(Pile(pile).most + 1))]
        case Fault.ALLOWS_LETTER:
            return [_accepts(LETTER)]
        case Fault.ALLOWS_BLANK:
            return [_accepts(BLANK)]
        case Fault.STARTING_PILE:
            edges = NIM.sizes[0], NIM.sizes[-1]
            return [_slips(Area.START, {n: Response.ASKS_AGAIN}) for n in edges]
        case Fault.WRONG_WINNER:
            return [(Slip(Input(Area.END, PROGRAM), Response.PROGRAM_WINS),)]


def _slips(area: Area, by_pile: Mapping[int, Output]) -> tuple[Slip, ...]:
    return tuple(Slip(Input(area, str(pile)), actual) for pile, actual in by_pile.items())


def _accepts(typed: str) -> tuple[Slip, ...]:
    return (Slip(Input(Area.TYPING, typed), Response.ACCEPTS),)
