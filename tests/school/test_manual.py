"""docs/teaching.md, followed word for word: its commands are sent, and its bold buttons tapped."""

import re
from random import Random

import pytest

from tests.school.conftest import rows_of
from tests.school.rooms import Room, open_room, play_out
from tests.support.quiz_student import LETTERS, take_quiz
from tests.support.shared import ROOT
from tests.support.tester_student import VERDICT, understand

MANUAL = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
STEP = re.compile(r"`(/[^`]+)`|\*\*([^*]+)\*\*")
WEEK = 7 * 24 * 3600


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
async def test_the_unit(chat):
    teacher = chat.person("Ms Teacher")
    students = [chat.person(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")]
    for heading in ("Set up", "Rehearse"):
        await follow(teacher, section(heading).partition("\n\n")[0])
    [(code,)] = chat.query("SELECT code FROM classes WHERE name = 'Year 9'")
    room = Room(chat, teacher, code)

    for number in (1, 2, 3):
        began, lesson = chat.now, section(f"Lesson {number}")
        for minutes, yours, theirs, _ in table_in(lesson):
            chat.now = began + 60 * int(re.search(r"\d+", minutes)[0])
            await room.announce()
            await follow(teacher, yours)
            for student in students:
                await follow(student, theirs, CODE=code)
        await follow(teacher, lesson.rpartition("|")[2])
        chat.now = began + WEEK

    rows = rows_of((await follow(teacher, section("Afterwards"))).file)
    set_ = ["ladder", "coach", "bughunt", "together", "tester", "quiz"]
    assert [row["challenge"] for row in rows if row["name"] == "Ann"] == set_
    assert all(row["score"] for row in rows if row["name"] == "Ann")


@pytest.mark.long
async def test_every_remedy(chat):
    room = await open_room(chat)
    await room.student("Ann")
    await room.students(3)
    await room.teacher.say("/class teams 2")
    await room.teacher.say("/challenge coach 40 teams 12m")
    for _, remedy in table_in(section("When things go wrong")):
        await follow(room.teacher, remedy, NAME="Ann")


async def test_with_no_chat_accounts(web):
    teacher, pupil = web.person("Ms Teacher"), web.person("Ann")
    card = await teacher.say("/class new Year 9")
    await pupil.say("/join " + re.search(r"Code: (\w+)", card.text)[1])
    advice = table_in(section("With no chat accounts"))
    assert advice
    for _, what in advice:
        await follow(teacher, what, NAME="Ann")
