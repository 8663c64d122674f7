"""One quiz, read in more than one language."""

from dataclasses import replace
from random import Random

import pytest

from bot.i18n import reading_in
from bot.school.quiz.rules.ideas import Idea
from bot.school.quiz.screens.actions import ShowAnswers
from bot.school.quiz.screens.questions import for_reader, in_english, pose
from tests.school.quiz.test_quiz import sit
from tests.school.rooms import open_room
from tests.support.quiz_student import guessing


def bare(question):
    return question.topic, question.figure, [each.mistake for each in question.choices]


@pytest.mark.parametrize("idea", Idea)
def test_a_seed_gives_one_question_in_every_language(idea, pseudo):
    for seed in "abcdef":
        with reading_in(pseudo):
            stored = in_english(idea, seed)
            shown = for_reader(stored, seed)
        assert stored == pose(idea, Random(seed)) == for_reader(stored, seed)
        assert bare(shown) == bare(stored)
        assert shown.spans != stored.spans
        assert len({each.text for each in shown.choices}) == 4


def test_a_question_that_its_seed_no_longer_gives_is_shown_as_it_was_stored(pseudo):
    question = in_english(Idea.REASONS, "a")
    older = replace(question, choices=question.choices[::-1])
    with reading_in(pseudo):
        assert for_reader(older, "a") == older


async def test_a_mixed_class_adds_up_and_its_teacher_reads_their_own_language(chat, pseudo):
    room = await open_room(chat)
    await room.teacher.say("/challenge quiz 6")
    ana = chat.person("Ana", pseudo)
    await ana.say(f"/join {room.code}")
    for _ in range(6):
        assert "question" not in (await ana.say("/challenge")).text
        await ana.press("A")
    await sit(await room.student("Bob"), guessing(Random(1)))

    await room.teacher.say("/class")
    await room.teacher.press("Students")
    assert (await room.teacher.press("Ideas missed")).text.count(" of 2 · ") == 6
    [(quiz_id,)] = chat.query("SELECT min(id) FROM quizzes")
    for number in range(1, 7):
        seen = await room.teacher.forge(ShowAnswers(quiz_id, number).encode())
        assert "They were told:" in seen.text
        assert not set(seen.text) & set("áéíóú")
