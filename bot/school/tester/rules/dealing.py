"""A student's programs, from their secret seed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.school.tester.rules.faults import Fault, variants
from bot.school.tester.rules.inputs import should
from bot.school.tester.rules.programs import Program, Suspect

SUSPECTS = 3
# No fault takes more than two runs to rule out, so there is always one to spare.
RUNS = 2 * SUSPECTS + 1
TYPING_PILES = range(9, 20)


def deal(seed: int, count: int) -> list[Program]:
    """A student's programs, most with a fault. Every fault is a suspect once before any twice."""
    rng, met, programs = Random(seed), Counter[Fault](), []
    # How many are sound varies, so that the last verdict can't be had by counting.
    sound = rng.sample(range(count), (count - 1) // 2 - rng.randrange(2))
    for at in range(count):
        faults = sorted(rng.sample(list(Fault), len(Fault)), key=met.__getitem__)[:SUSPECTS]
        met.update(faults)
        pile = rng.choice(TYPING_PILES)
        program = Program(at + 1, pile, RUNS, _suspects(faults, pile), None)
        programs.append(program if at in sound else _spoiled(program, rng.choice(faults), rng))
    return programs


def _suspects(faults: Sequence[Fault], pile: int) -> tuple[Suspect, ...]:
    return tuple(
        Suspect(fault, tuple(tuple(slip.given for slip in form) for form in variants(fault, pile)))
        for fault in faults
    )


def _spoiled(program: Program, fault: Fault, rng: Random) -> Program:
    faulty = replace(program, fault=fault, slips=rng.choice(variants(fault, program.pile)))
    given = rng.choice(faulty.slips).given
    return replace(faulty, proof=faulty.run(given, should(given, program.pile)))
