"""Next, Skip and Back, in a chat."""

import pytest

from bot.school.lessons.screens.unit import UNIT
from tests.school.postbag import Postbag
from tests.school.rooms import open_room


@pytest.fixture
async def room(chat):
    room = await open_room(chat)
    room.pupils = await room.students(4)
    return room


def title(seen):
    return seen.text.splitlines()[1]


async def go_to(teacher, wanted):
    """Takes Next through each step, but leaves the room's game at once."""
    for _ in range(40):
        if title(teacher.last) == wanted:
            return teacher.last
        await teacher.press("Skip" if title(teacher.last).startswith("The room") else "Next")
    raise AssertionError(teacher.last.text)


async def finish(teacher, number):
    await go_to(teacher, str(UNIT[number].steps[-1].title))
    return await teacher.press("Finish")


def formats(chat):
    return [name for (name,) in chat.query("SELECT format FROM challenges ORDER BY id")]


async def test_the_unit_sets_its_work_and_leaves_only_homework_open(chat, room):
    for number in UNIT:
        await room.teacher.say(f"/lesson {number}")
        assert f"Lesson {number} is finished" in (await finish(room.teacher, number)).text
        chat.now += 3600
    assert formats(chat) == ["ladder", "coach", "bughunt", "build", "quiz"]
    assert chat.query(f"SELECT format FROM challenges WHERE deadline > {chat.now}") == [("ladder",)]
    assert not chat.query("SELECT step FROM class_lesson_steps WHERE subject_id IS NULL")


async def test_a_step_is_secret_and_has_its_minutes_words_and_answer(room):
    await room.teacher.say("/lesson 1")
    seen = await go_to(room.teacher, "Nim, solved")
    assert seen.message.secret
    for words in ("minutes 19–22", "Say: You solved", "losing piles?", "Answer: Each is double"):
        assert words in seen.text


async def test_a_second_tap_on_one_next_does_nothing(chat, room):
    await room.teacher.say("/lesson 2")
    before = await go_to(room.teacher, "Teams")
    await room.teacher.press("Next", before)
    again = await room.teacher.press("Next", before)
    assert (title(again), formats(chat)) == ("Coach", ["coach"])
    assert "already moved on" in again.notice


async def test_going_back_ends_nothing_and_repeats_nothing(chat, room):
    await room.teacher.say("/lesson 2")
    await go_to(room.teacher, "Coach")
    before = chat.query("SELECT * FROM challenges"), chat.query("SELECT * FROM teams")
    assert title(await room.teacher.press("Back")) == "Teams"
    assert title(await room.teacher.press("Next")) == "Coach"
    assert (chat.query("SELECT * FROM challenges"), chat.query("SELECT * FROM teams")) == before


async def test_a_reveal_of_skipped_work_says_so_and_can_be_put_right(chat, room):
    teacher = room.teacher
    await teacher.say("/lesson 2")
    await go_to(teacher, "Teams")
    assert "which was skipped" in (await teacher.press("Skip")).text
    assert "has not been done" in (await teacher.press("Back")).text
    assert formats(chat) == []
    assert title(await teacher.press("Next")) == "Coach"
    assert "Slide 1 of" in (await teacher.press("Next")).text


async def test_team_work_deals_the_teams_that_were_skipped(chat, room):
    await room.teacher.say("/lesson 2")
    await go_to(room.teacher, "The answer")
    await room.teacher.press("Skip")
    assert chat.query("SELECT in_teams FROM challenges") == [(1,)]


async def test_a_refused_step_names_the_cause_and_can_be_tried_again(room):
    teacher = room.teacher
    await teacher.say("/challenge quiz 10m")
    await teacher.say("/lesson 2")
    refused = await teacher.press("Next")
    assert "could not start" in refused.text
    assert "Quiz" in refused.text
    await teacher.say("/challenge end")
    assert "could not start" not in (await teacher.press("Try again", refused)).text


async def test_a_prediction_is_answered_only_after_the_lab(chat, room):
    stage = "SELECT stage FROM room_questions ORDER BY id DESC LIMIT 1"
    await room.teacher.say("/lesson 2")
    await go_to(room.teacher, "Bead Lab: a perfect player")
    assert "Games asked for: 100." in (await room.teacher.press("Next")).text
    assert chat.query(stage) == [(1,)]
    await room.teacher.press("Next")
    assert chat.query(stage) == [(2,)]


async def test_a_hasty_next_makes_no_move_for_the_class(chat, room):
    stage = "SELECT stage FROM room_games"
    await room.teacher.say("/lesson 1")
    await room.teacher.press("Next")
    assert "Nobody has voted yet" in (await room.teacher.press("Next")).notice
    assert chat.query(stage) == [("voting",)]
    chat.now += 30
    await room.teacher.press("Next")
    assert chat.query(stage) == [("counted",)]


async def test_next_closes_a_vote_that_has_a_vote_in_it(chat, room):
    await room.teacher.say("/lesson 1")
    await room.teacher.press("Next")
    await room.pupils[0].say("/together")
    await room.pupils[0].press("Take 3")
    await room.teacher.press("Next")
    assert chat.query("SELECT stage, move FROM room_games") == [("counted", "3")]


async def test_a_lesson_is_finished_next_week(chat, room):
    await room.teacher.say("/lesson 2")
    await go_to(room.teacher, "Coach")
    chat.now += 7 * 24 * 3600
    assert title(await room.teacher.say("/lesson")) == "Coach"
    await finish(room.teacher, 2)
    assert "Start lesson 3" in (await room.teacher.say("/lesson")).buttons


async def test_a_class_with_no_chatbot_gets_the_tester(chat, room):
    await room.teacher.say("/lesson 3")
    await room.teacher.press("No chatbot")
    await finish(room.teacher, 3)
    assert formats(chat) == ["tester", "quiz"]


async def test_a_student_gets_no_step(room):
    first, pupil = await room.teacher.say("/lesson 1"), room.pupils[0]
    for seen in (await pupil.say("/lesson 1"), await pupil.press("Next", first)):
        assert "Say:" not in seen.said
    assert title(await room.teacher.say("/lesson")) == "Join"


async def test_a_rehearsal_leaves_the_real_class_alone(chat, room):
    await room.teacher.say("/class demo")
    await room.teacher.press("Rehearse a lesson")
    await room.teacher.press("Start lesson 2")
    await finish(room.teacher, 2)
    touched = "SELECT DISTINCT name FROM classes JOIN challenges ON class_id = classes.id"
    assert chat.query(touched) == [("Demo class",)]


@pytest.mark.parametrize(
    ("number", "step", "label", "opens"),
    [
        (1, "Compare the machines", "My cups", "The real cups of the"),
        (3, "To take away", "Practise more", "Practice quiz"),
    ],
)
async def test_students_are_sent_the_button_that_a_script_names(
    chat, room, number, step, label, opens
):
    pupil = room.pupils[0]
    await room.teacher.say(f"/lesson {number}")
    assert label in (await go_to(room.teacher, step)).text
    sent = (await Postbag(chat).deliver())[pupil.sender.account]
    [offer] = [each for each in sent if each.text.startswith(step)]
    assert opens in (await pupil.press(label, offer)).text


async def test_a_steps_button_is_not_sent_once_the_lesson_has_gone_on(chat, room):
    await room.teacher.say("/lesson 1")
    await go_to(room.teacher, "Homework: Ladder")
    sent = (await Postbag(chat).deliver())[room.pupils[0].sender.account]
    assert not {"My cups", "Get my code"} & {label for each in sent for label in each.buttons}
