"""A scripted student for /build. It reads only the screens, and uses none of the bot's code.

It works with a `Talker`, and with a person on either platform. A page is a dict of what it does
wrong: from the words of a test, such as "The computer moves from a pile of 13.", to the label of
the result.
"""

import re

from tests.support import tester_student
from tests.support.tester_student import leaves

GAPS = ("The rules", "Who wins", "Who starts", "Bad moves", "A test box", "Stay offline")
FINISH, REQUEST = "Finish my log", "Word my next request"
SOUND = {}
_DID = {
    "Accepts it": "It accepted",
    "Asks again": "It asked again",
    "You win": "It said I won",
    "It wins": "It said it won",
}
_CASE = re.compile(r"Test \d+ of \d+.*\n+(.+)")


def case_on(seen):
    """The words of the test in hand, or None if there is none."""
    return found[1].strip("*") if (found := _CASE.search(seen.text)) else None


def expectation(case):
    return tester_student.expectation(case.replace("The computer", "It"))


def did(case, page=SOUND):
    right = expectation(case)
    if right == "Any legal move":
        right = f"Leaves {leaves(int(re.search(r'[0-9]+', case)[0]))[-1]}"
    return page.get(case) or _DID.get(right) or right.replace("Leaves", "It left")


async def write_prompt(person):
    """From the first screen to the first test."""
    for label in GAPS:
        await person.press(label)
    return await person.press("Test my page")


async def run_test(person, page=SOUND, expect=expectation):
    case = case_on(person.last)
    if "I can't try it" not in person.last.buttons:
        await person.press(expect(case))
    return await person.press(did(case, page))


async def run_tests(person, page=SOUND, expect=expectation):
    """Every test that is left. Returns the screen that names the faults."""
    while case_on(person.last):
        await run_test(person, page, expect)
    return person.last


async def build(person, page=SOUND, expect=expectation):
    """From the first screen to a finished log. Returns the last screen, which has the score."""
    await write_prompt(person)
    verdict = await run_tests(person, page, expect)
    return await person.press(FINISH if FINISH in verdict.buttons else REQUEST)
