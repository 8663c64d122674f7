"""While a student has a quiz or a tester to finish, nothing tells them Nim's right moves."""

import pytest

from tests.school.paper.test_paper import as_asked
from tests.school.rooms import open_room
from tests.support.quiz_student import take_quiz
from tests.support.tester_student import understand

TELLING = ("/solve nim", "/solve", "/hint", "/nim 13 second perfect", "/quiz")


@pytest.mark.long
@pytest.mark.parametrize(("challenge", "sit"), [("quiz 6", take_quiz), ("tester 3", understand)])
async def test_answers_wait_until_the_student_has_finished(chat, monkeypatch, challenge, sit):
    monkeypatch.setattr("bot.school.paper.screens.sheets.draw_sheets", as_asked)
    room = await open_room(chat)
    ann = await room.student("Ann")
    earlier = {
        "Quiz": await ann.say("/class demo"),
        "Step by step": await ann.say("/solve nim"),
        "Hint": await ann.say("/nim"),
        "Mark best moves": await ann.say("/cups nim"),
    }
    await room.teacher.say(f"/challenge {challenge}")
    refused = [await ann.say(line) for line in TELLING]
    refused += [await ann.press(label, seen) for label, seen in earlier.items()]
    assert all("give its answers away" in each.notice and not each.text for each in refused)
    assert (await ann.say("/class paper")).file.data == ("a4", False)
    assert (await ann.say("/solve hexapawn")).text
    assert (await room.teacher.say("/solve nim")).text

    await ann.say("/challenge")
    await sit(ann)
    await ann.say("/nim")
    for line in TELLING:
        assert not (await ann.say(line)).notice


async def test_other_challenges_and_a_closed_quiz_hold_nothing_back(chat):
    room = await open_room(chat)
    ann = await room.student("Ann")
    for line in ("quiz", "end", "coach", "tester from monday 9am"):
        await room.teacher.say(f"/challenge {line}")
    assert "losing piles" in (await ann.say("/solve nim")).text
