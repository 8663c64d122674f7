"""Nothing that a student can send buys a second try at the quiz, or an early answer."""

import re

import pytest

from tests.privacy.test_forgetting import forget
from tests.school.quiz.test_quiz import sit
from tests.school.rooms import open_room
from tests.support.quiz_student import mistaken, take_quiz, understanding


@pytest.fixture
async def room(chat):
    room = await open_room(chat)
    await room.teacher.say("/challenge quiz 8 1h")
    return room


@pytest.fixture
async def ann(room):
    """With her first question showing."""
    ann = await room.student("Ann")
    await ann.say("/challenge")
    return ann


def progress(chat):
    return chat.query("SELECT started, finished, score FROM entries")


def codes(seen):
    return [button.action.encode() for button in seen.message.buttons[0]]


async def test_only_the_first_tap_counts(chat, ann):
    asked = ann.last
    explained = await ann.press(mistaken(asked.text))
    assert (await ann.press(understanding(asked.text), asked)).text == explained.text
    second = await ann.press("Next question")
    assert (await ann.press("Next question", explained)).text == second.text
    assert (await ann.press(understanding(asked.text), asked)).text == explained.text
    assert progress(chat) == [(2, 1, 0)]


async def test_invented_codes_change_nothing_and_show_nothing(chat, room, ann):
    assert codes(ann.last) == [f"quiz:1:1:{place}" for place in range(4)]
    bob, before = await room.student("Bob"), progress(chat)
    own = ("quiz:1:2:0", "quiz:1:0:0", "quiz:1:1:4", "quiz:1:1:-1", "quiz:2:1:0", "quiz:1")
    teachers = ("answers:1:1", "answers:1:0", "answers:9:0", "ideas:1", "ideas:9")
    for person, invented in ((ann, own), (bob, codes(ann.last)), (chat.person("Cy"), own)):
        for code in (*invented, *teachers, f"results:{room.code}:1"):
            seen = await person.forge(code)
            assert seen.notice, code
            assert not seen.text, code
    assert progress(chat) == before
    assert "✓" not in (await room.teacher.forge("answers:1:1")).text


async def test_leaving_and_rejoining_brings_back_the_same_question(chat, room, ann):
    asked = ann.last
    await ann.say("/class leave")
    assert "no longer a student" in (await ann.press("A", asked)).notice
    assert "has Quiz open" in (await ann.say("/quiz")).notice
    await ann.say(f"/join {room.code}")
    assert (await ann.say("/challenge")).text == asked.text
    assert progress(chat) == [(1, 0, 0)]


async def test_forgetting_forfeits_every_question_that_was_shown(chat, room, ann):
    await take_quiz(ann, mistaken, most=2)
    third = await ann.press("Next question")
    seen = set(chat.query("SELECT topic FROM quiz_questions"))
    for _ in range(2):
        await forget(ann)
        assert not chat.query("SELECT * FROM quizzes")
        await ann.say(f"/join {room.code}")
    assert (await ann.press("A", third)).notice
    rest = await sit(ann)
    assert "question 4 of 8" in rest.steps[0][0].text
    assert (rest.right, rest.score) == (5, 63)
    assert not seen & set(chat.query("SELECT topic FROM quiz_questions"))

    await forget(ann)
    await ann.say(f"/join {room.code}")
    assert not (await sit(ann)).steps


async def test_practice_waits_for_the_class_quiz(chat, room):
    bob = chat.person("Bob")
    practice = await bob.say("/quiz")
    await bob.say(f"/join {room.code}")
    for _ in range(2):
        assert "has Quiz open" in (await bob.say("/quiz")).notice
        assert "has Quiz open" in (await bob.press("A", practice)).notice
        await sit(bob, mistaken, most=4)
    await bob.say("/quiz")
    assert (await take_quiz(bob)).score == 100
    assert progress(chat) == [(8, 8, 0)]
    assert "Practice" in (await room.teacher.say("/quiz")).text


async def test_no_answer_is_taken_while_paused_or_late(chat, room, ann):
    asked, right = ann.last, understanding(ann.last.text)
    await room.teacher.say("/challenge pause")
    assert "paused" in (await ann.press(right, asked)).notice
    await room.teacher.say("/challenge resume")
    explained = await ann.press(right, asked)
    await room.teacher.say("/challenge pause")
    assert "paused" in (await ann.press("Next question", explained)).text
    await room.teacher.say("/challenge resume")
    second = await ann.press("Next question", explained)
    chat.now += 3600
    late = await ann.press(understanding(second.text), second)
    assert ("closed" in late.notice, late.text) == (True, "")
    assert progress(chat) == [(2, 1, 13)]
    assert "Practice" in (await ann.say("/quiz")).text


async def test_no_question_is_shown_before_it_opens(chat):
    room = await open_room(chat)
    await room.teacher.say("/challenge quiz from monday 9am")
    ann = await room.student("Ann")
    for seen in (await ann.say("/challenge"), await ann.forge("ch:1:1")):
        assert "not opened yet" in seen.text
    assert not chat.query("SELECT * FROM quizzes")
    assert re.match("Practice", (await ann.say("/quiz")).text)
