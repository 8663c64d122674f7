"""The remedies in docs/teaching.md, word for word: commands are sent, and bold buttons tapped."""

import re
from random import Random

import pytest

from tests.school.rooms import open_room, play_out
from tests.support.quiz_student import LETTERS, take_quiz
from tests.support.shared import ROOT
from tests.support.tester_student import VERDICT, understand

MANUAL = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
STEP = re.compile(r"`(/[^`]+)`|\*\*([^*]+)\*\*")


def section(heading):
    return re.search(rf"^#+ {heading}.*\n((?:(?!#).*\n)+)", MANUAL, re.MULTILINE)[1]


def table_in(text):
    return [row.split("|")[1:-1] for row in text.splitlines() if row.startswith("| ")][1:]


async def follow(person, words, **placeholders):
    """Does what `words` say, and tries whatever that opens. No step may be refused."""
    seen = None
    for line, label in STEP.findall(words):
        for placeholder, value in placeholders.items():
            line = line.replace(placeholder, value)
        seen = await (person.say(line) if line else person.press(label))
        assert seen.text, (line or label, seen.notice)
        assert not seen.notice
        await attempt(person, seen)
    return seen


async def attempt(person, seen):
    if "Pile 4" in seen.buttons:
        seen = await person.press("Pile 4")
    if seen.moves:
        rng = Random(person.sender.name)
        await play_out(person, lambda board: rng.choice(board.moves))
    elif seen.buttons == LETTERS:
        await take_quiz(person, most=8)
    elif VERDICT in seen.buttons:
        await understand(person)


@pytest.mark.long
async def test_every_remedy(chat):
    room = await open_room(chat)
    await room.student("Ann")
    await room.students(3)
    await room.teacher.say("/class teams 2")
    await room.teacher.say("/challenge coach 40 teams 12m")
    for _, remedy in table_in(section("When things go wrong")):
        await follow(room.teacher, remedy, NAME="Ann")
