"""Removing a student says what goes, and a crowd of intruders goes in one step."""

import pytest

from tests.school.conftest import rows_of


@pytest.fixture
async def teacher(chat):
    teacher = chat.person("Ms Teacher")
    await teacher.say("/class new Year 9")
    [(teacher.code,)] = chat.query("SELECT code FROM classes")
    return teacher


async def join(chat, teacher, *names):
    people = [chat.person(name) for name in names]
    for each in people:
        await each.say(f"/join {teacher.code}")
        chat.now += 1
    return people


async def names(teacher):
    return sorted({row["name"] for row in rows_of((await teacher.say("/class export")).file)})


async def test_a_tap_asks_first_and_a_typed_removal_has_undo(chat, teacher):
    await join(chat, teacher, "Ann")
    await teacher.say("/class student Ann")
    asked = await teacher.press("Remove")
    assert "marks leave the mark book" in asked.text
    assert await names(teacher) == ["Ann"]
    await teacher.press("Yes, remove", asked)
    assert await names(teacher) == []

    await teacher.say("/class readmit Ann")
    assert "marks have left the mark book" in (await teacher.say("/class remove Ann")).text
    await teacher.press("Undo")
    assert await names(teacher) == ["Ann"]


@pytest.mark.parametrize("since", ["", "10 min", "10m ago", "8:15", "Intruder 0"])
async def test_all_who_joined_since_a_moment_go_in_one_step(chat, teacher, since):
    await join(chat, teacher, "Ann", "Bob")
    await teacher.say("/challenge coach")
    chat.now += 20 * 60
    busy, *_, last = await join(chat, teacher, *(f"Intruder {n}" for n in range(20)))
    await busy.say("/challenge")
    await last.say("/class leave")

    asked = await teacher.say(f"/class remove since {since}")
    if not since:
        asked = await teacher.press(next(each for each in asked.buttons if "(20 joined)" in each))
    assert "Remove the 20 students" in asked.text
    assert "readmit them: Intruder 0." in asked.text
    await teacher.press("Remove and lock")
    assert await names(teacher) == ["Ann", "Bob"]
    assert chat.query("SELECT count(*), max(locked) FROM members, classes") == [(4, 1)]
    assert "in the class" in (await teacher.say("/class readmit Intruder 0")).text


async def test_only_its_teacher_can(chat, teacher):
    [ann] = await join(chat, teacher, "Ann")
    assert "Only a class's teachers" in (await ann.forge("since:1:1:2")).notice
    assert await names(teacher) == ["Ann"]
