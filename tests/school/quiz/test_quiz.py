"""The quiz as a class takes it, and as anyone practises."""

import re
from random import Random
from statistics import fmean

import pytest

from tests.school.rooms import open_room
from tests.support.quiz_student import LETTERS, guessing, mistaken, take_quiz, understanding


@pytest.fixture
async def room(chat):
    return await open_room(chat)


async def sit(person, choose=understanding, most=None):
    await person.say("/challenge")
    return await take_quiz(person, choose, most)


@pytest.mark.long
async def test_understanding_earns_gold_and_guessing_does_not(room):
    await room.teacher.say("/challenge quiz")
    pupils, rng = await room.students(24), Random(1)
    able = [await sit(each) for each in pupils[:6]]
    lucky = [await sit(each, guessing(rng)) for each in pupils[6:]]
    assert [each.score for each in able] == [100] * 6
    assert fmean(each.score for each in lucky) < 40
    assert len({tuple(asked.text for asked, _, _ in each.steps) for each in able}) == 6
    for pupil, attempt in zip(pupils, able + lucky, strict=True):
        [row] = await room.rows(alias=pupil.alias)
        assert (row["games"], int(row["score"])) == ("8", int(100 * attempt.right / 8 + 0.5))
        assert (row["medal"] == "gold") == (attempt in able)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("/challenge quiz 6 15m", "6 questions each"),
        ("/challenge quiz from monday 9am 10 questions", "10 questions each"),
        ("/challenge quiz 5", "from 6 to 10 questions"),
        ("/challenge quiz 11", "from 6 to 10 questions"),
        ("/quiz 11", "6 to 10"),
    ],
)
async def test_its_length(room, line, said):
    assert said in (await room.teacher.say(line)).said


async def test_the_teacher_sees_the_ideas_missed_and_each_students_answers(room):
    teacher, (ann, bob, *others) = room.teacher, await room.students(5)
    await teacher.say("/challenge quiz 10")
    await teacher.say("/class")
    await teacher.press("Students")
    assert "Nobody has answered" in (await teacher.press("Ideas missed")).text

    def bad_at_chances(text):
        return mistaken(text) if "the chance that" in text else understanding(text)

    for each in (ann, *others):
        attempt = await sit(each, bad_at_chances)
    assert "• The chance of a move" in attempt.steps[-1][2].text
    await sit(bob, most=2)
    await bob.press("Next question")
    ideas = await teacher.press("Refresh")
    assert ideas.private
    assert re.findall(r"\d of \d · .*", ideas.text)[0] == "0 of 4 · The chance of a move"
    assert "5 of 5 · Naming a kind of learning" in ideas.text

    await teacher.say(f"/class student {bob.name}")
    assert (await teacher.press("Answers")).buttons == ["Q1", "Q2", "Back"]
    await teacher.say(f"/class student {others[-1].name}")
    assert "3 ✗ The chance of a move: " in (await teacher.press("Answers")).text
    asked, letter, _ = attempt.steps[2]
    seen = (await teacher.press("Q3")).text
    assert asked.text.split("\n\n")[1] in seen
    assert re.search(rf"^{letter}\) .* ✗$", seen, re.MULTILINE)

    await teacher.say("/challenge end")
    reveal = await ann.say("/challenge results")
    assert "0 of 4 · The chance of a move\n  ↳ " in reveal.text
    assert "Pupil" not in reveal.text


async def test_a_small_classs_reveal_shows_nobodys_mistakes(room):
    await room.teacher.say("/challenge quiz")
    await sit(ann := await room.student("Ann"), mistaken)
    await room.teacher.say("/challenge end")
    assert "Too few answered" in (await ann.say("/challenge results")).text


async def test_no_shared_screen_speaks_of_games(room):
    teacher, ann = room.teacher, await room.student("Ann")
    seen = [await teacher.say("/challenge quiz 1h")]
    await sit(ann, most=3)
    seen += [await ann.say(line) for line in ("/class", "/leaderboard")]
    for line in ("/class", "/challenge", "/challenge extend", "/challenge extend 2"):
        seen.append(await teacher.say(line))
    for line in ("/class student Ann", "/challenge extend 5m Ann", "/challenge pause"):
        seen.append(await teacher.say(line))
    seen.append(await ann.say("/challenge"))
    await teacher.say("/challenge end")
    seen.append(await ann.say("/challenge"))
    for text in [str((await room.card()).text), *(each.said for each in seen)]:
        assert "game" not in text.lower()


async def test_anyone_can_practise(chat):
    ann = chat.person()
    first = await ann.say("/quiz 6")
    assert (await ann.say("/quiz")).text == first.text
    assert (await take_quiz(ann)).score == 100
    assert "question 1 of 8" in (await ann.press("Practise more")).text
    assert (await take_quiz(ann, mistaken)).score == 0
    assert "out of date" in (await ann.press("A", first)).notice
    assert chat.query("SELECT count(*) FROM quiz_questions") == [(8,)]


async def test_answers_read_the_same_after_the_generator_changes(room, monkeypatch):
    await room.teacher.say("/challenge quiz")
    ann = await room.student("Ann")
    [(asked, letter, explained)] = (await sit(ann, mistaken, most=1)).steps
    waiting = await ann.press("Next question")
    monkeypatch.setattr("bot.school.quiz.commands.practice.in_english", None)
    assert (await ann.press(letter, asked)).text == explained.text
    assert (await ann.say("/challenge")).text == waiting.text
    assert "Right!" in (await ann.press(understanding(waiting.text))).text


async def test_a_quiz_outlives_a_restart_on_both_platforms(school):
    ann = await school.student("Ann")
    await school.teacher.say("/challenge quiz 6")
    before = await sit(ann, most=3)
    waiting = await ann.press("Next question")
    assert waiting.private
    assert waiting.buttons == LETTERS
    await school.world.bot.restart()
    after = await take_quiz(ann)
    assert (before.right, after.right, after.score) == (3, 3, 100)
    [row] = await school.rows()
    assert (row["games"], row["score"], row["medal"]) == ("6", "100", "gold")
    await school.teacher.say("/challenge end")
    assert "Ann" not in (await school.shows("the reveal")).text
