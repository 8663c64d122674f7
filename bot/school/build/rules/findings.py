"""What a whole class found in its pages, and what it expected of them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from bot.school.build.rules.diagnosis import AnyFault, diagnose
from bot.school.build.rules.log import loads
from bot.school.tester.rules.inputs import Input


@dataclass(frozen=True, slots=True)
class Findings:
    # The first versions that have been tried on anything, and how many of those showed each fault.
    pages: int
    faults: Counter[AnyFault]
    # For each test, how many said what should happen, and how many of those were wrong.
    expected: Counter[Input]
    mistaken: Counter[Input]


def findings(stored: Iterable[str]) -> Findings:
    logs = list(map(loads, stored))
    firsts = [log.versions[0] for log in logs if log.versions[0].tried]
    expectations = [each for log in logs for each in log.expectations]
    return Findings(
        len(firsts),
        Counter(fault for each in firsts for fault in diagnose(each.results)),
        Counter(each.given for each in expectations),
        Counter(each.given for each in expectations if not each.is_right),
    )
