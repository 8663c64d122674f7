"""What a whole class made of its programs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.school.tester.rules.faults import Fault
from bot.school.tester.rules.programs import Program, loads


@dataclass(frozen=True, slots=True)
class Finding:
    """How the programs with one fault, or with none, were judged."""

    fault: Fault | None
    dealt: int
    missed: int
    # Of those missed: the ones on which no run failed.
    unseen: int


@dataclass(frozen=True, slots=True)
class Findings:
    # The most often missed first.
    faults: Sequence[Finding]
    sound: Finding
    runs: int
    foreseen: int


def findings(stored: Iterable[str]) -> Findings:
    """The class's findings, from only those programs that have a verdict."""
    judged = [each for each in map(loads, stored) if each.is_judged]
    by_fault = defaultdict[Fault | None, list[Program]](list)
    for program in judged:
        by_fault[program.fault].append(program)
    faults = [_finding(fault, by_fault[fault]) for fault in Fault if by_fault[fault]]
    runs = [run for program in judged for run in program.runs]
    return Findings(
        sorted(faults, key=lambda each: (-each.missed / each.dealt, -each.dealt)),
        _finding(None, by_fault[None]),
        len(runs),
        sum(run.foreseen for run in runs),
    )


def _finding(fault: Fault | None, programs: Sequence[Program]) -> Finding:
    missed = [each for each in programs if not each.is_judged_rightly]
    unseen = sum(all(run.passed for run in each.runs) for each in missed)
    return Finding(fault, len(programs), len(missed), unseen)
