"""Asking the room: one vote each, nothing shown early, and nobody named."""

import asyncio

import pytest

from bot.school.quiz.rules.ideas import Idea
from bot.school.room import operations, rules
from bot.school.room.screens import questions, teacher
from tests.school.postbag import Postbag
from tests.school.rooms import open_room
from tests.support.bots import until

OWN = "/ask Which pile loses? 5, 6, 7 or 8"


@pytest.fixture
async def room(chat):
    return await open_room(chat)


async def ask(room, line=OWN, right="C is right"):
    await room.teacher.say(line)
    return await room.teacher.press(right)


async def asking(chat):
    return await chat.conversation.services.database.read(lambda tx: operations.current(tx, 1))


async def test_the_count_comes_first_then_the_bars_and_only_then_the_answer(chat, room):
    ann, bob, cy = await room.students(3)
    assert "0 of 3" in (await ask(room)).text
    sent = await Postbag(chat).deliver()
    assert [each[-1].buttons for each in sent.values()] == [["A", "B", "C", "D"]] * 3
    for student, letter in ((ann, "A"), (ann, "C"), (bob, "C"), (cy, "B")):
        await student.say("/ask")
        assert f"You chose {letter}" in (await student.press(letter)).text
    counting = await room.teacher.press("Refresh")
    assert "3 of 3" in counting.text
    assert {(o.votes, o.is_right) for o in questions.poster(await asking(chat)).options} == {
        (None, False)
    }
    bars = await room.teacher.press("Show the bars")
    assert [each.votes for each in (await asking(chat)).options] == [0, 1, 2, 0]
    assert "✓" not in bars.text + str(questions.in_group(await asking(chat)).text)
    assert chat.query("SELECT * FROM votes") == []
    assert "The answer is C" in (await room.teacher.press("Show the answer")).text
    told = [each[-1] for each in (await Postbag(chat).deliver()).values()]
    assert [("The answer is C" in each.text, each.buttons) for each in told] == [
        (True, ["Back to my work"])
    ] * 3


async def test_a_crowd_tapping_twice_at_once_is_counted_once_each(chat, room):
    students = await room.students(40)
    await ask(room)
    taps = (each.forge(f"ballot:1:{at % 4}") for at, each in enumerate(students) for _ in range(2))
    await asyncio.gather(*taps)
    assert (await asking(chat)).tally.counts == (10, 10, 10, 10)


async def test_only_a_student_can_vote_and_only_in_time(chat, room):
    ann, bob = await room.students(2)
    await ask(room)
    controls = room.teacher.last
    assert "Only this class's students" in (await chat.person("Eve").forge("ballot:1:0")).said
    assert "not counted" in (await room.teacher.forge("ballot:1:0")).said
    await ann.forge("ballot:1:4")
    await ann.forge("asked:1:1:2")
    await bob.forge("ballot:1:0")
    await bob.say("/class leave")
    assert (await asking(chat)).ballot.is_open
    await room.teacher.press("Show the bars", controls)
    assert "has closed" in (await ann.forge("ballot:1:1")).said
    assert (await asking(chat)).tally.voted == 0


async def test_a_latecomer_is_sent_the_question_and_then_gets_to_their_work(chat, room):
    await room.teacher.say("/challenge coach")
    await ask(room)
    late = await room.student("Late")
    [sent] = (await Postbag(chat).deliver()).values()
    assert any("Which pile loses?" in each.text for each in sent)
    assert "Which pile loses?" in (await late.say("/challenge")).text
    await late.press("A")
    assert (await late.press("Back to my work")).moves


async def test_a_finished_question_leaves_each_device_with_its_answer_unshown(room):
    ann = await room.student("Ann")
    await ask(room)
    await ann.say("/ask")
    await room.teacher.press("Cancel")
    over = await ann.press("C")
    assert over.text.startswith("That question is over.")
    assert over.buttons == ["Back to my work"]


async def test_a_question_left_open_stands_in_nobodys_way_next_day(chat, room):
    ann = await room.student("Ann")
    await room.teacher.say("/challenge coach")
    await ask(room)
    chat.now += 86_400
    assert (await ann.say("/challenge")).moves


async def test_an_open_quiz_is_not_given_away_unawares(chat, room):
    await room.student("Ann")
    await room.teacher.say("/challenge quiz")
    await room.teacher.say("/ask")
    assert "could give away" in (await room.teacher.press("Best move")).text
    assert await asking(chat) is None
    await room.teacher.press("Go on anyway")
    await room.teacher.press("Show the bars")
    assert "The answer is" in (await room.teacher.press("Show the answer")).text


async def test_nor_is_a_quiz_that_opens_after_the_question(chat, room):
    await room.teacher.say("/ask chances")
    bars = await room.teacher.press("Show the bars")
    await room.teacher.say("/challenge quiz")
    assert "could give away" in (await room.teacher.press("Show the answer", bars)).text
    assert not (await asking(chat)).why


async def test_every_idea_can_be_asked_and_keeps_its_reason_back(chat, room):
    ann = await room.student("Ann")
    for idea in Idea:
        await room.teacher.say("/ask")
        await room.teacher.press(str(teacher.IDEAS[idea]))
        why = (await asking(chat)).question.why
        assert why not in (await ann.say("/ask")).text
        assert why not in (await room.teacher.press("Show the bars")).text
        assert why in (await room.teacher.press("Show the answer")).text


async def test_a_question_with_no_right_answer_ends_at_its_bars(room):
    await room.teacher.say("/ask")
    await room.teacher.press("My own question")
    check = await room.teacher.say("Best snack\n- Crisps, salted\n- [/forget]")
    assert "A) Crisps, salted\nB) [/forget]" in check.text
    await room.teacher.press("No right answer")
    assert (await room.teacher.press("Show the bars")).buttons == ["Ask another", "Done"]


@pytest.mark.parametrize(
    ("typed", "question", "answers"),
    [
        ("Which? 5, 6, or 7", "Which?", ["5", "6", "7"]),
        ("Which? 5,6,7", "Which?", ["5", "6", "7"]),
        ("How many? 1,000 or 2,000", "How many?", ["1,000", "2,000"]),
        ("Chance? 1/2 / 1/3", "Chance?", ["1/2", "1/3"]),
        ("Pick one | red, big | blue", "Pick one", ["red, big", "blue"]),
        ("Ready? Sure? yes; no", "Ready? Sure?", ["yes", "no"]),
        ("Will it learn?!", "Will it learn?!", []),
        ("Which? Think first.\nA) this\nB) that", "Which? Think first.", ["this", "that"]),
    ],
)
def test_a_question_is_read_as_people_type_it(typed, question, answers):
    assert rules.split(typed.splitlines()) == (question, answers)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("Which? a, b, c, d, e, f", "2 to 5"), ("Which? a, a", "the same"), ("x" * 241, "240")],
)
async def test_a_question_that_cannot_be_asked_is_told_why(room, typed, cause):
    assert cause in (await room.teacher.say(f"/ask {typed}")).said


async def test_the_group_takes_the_walls_place_and_a_tap_there_is_private(school):
    ann = await school.student()
    await school.teacher.say(OWN)
    await school.teacher.press("C is right")
    await until(lambda: ann.showing("Which pile loses?"))
    posted = await school.shows("Answers so far: 0 of 1")
    assert "Got it: B" in (await ann.press("B", posted)).said
    assert "B" in (await school.shows("Answers so far: 1 of 1")).buttons
