"""Ideas and mistakes are stored by id, so their wording is free to change."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot import app
from bot.config import Settings
from bot.i18n import Lazy
from bot.school.quiz.rules.ideas import Idea, Mistake
from bot.school.quiz.screens.names import MISTAKES, TOPICS
from storage import quizzes, schema
from tests.school.quiz.test_quiz import sit
from tests.school.rooms import open_room
from tests.support.quiz_student import mistaken
from tests.support.shared import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
# Every sentence that schema 23 could hold, by id, as that release's own code wrote it.
RELEASED = json.loads((FIXTURES / "quiz-sentences-23.json").read_text())
STORED = "SELECT topic, content, chosen, mistake FROM quiz_questions ORDER BY number"


@pytest.fixture
def released():
    """A copy of the schema 23 database, whose one quiz has one question waiting."""
    shutil.copyfile(FIXTURES / "schema-23.db", Settings().database)
    with closing(sqlite3.connect(Settings().database, isolation_level=None)) as database:
        yield database


def row(topic, mistakes, chosen):
    """A question with a choice for each mistake. Its own words are the same in every row."""
    # Words that are also a topic's or a mistake's must be left alone.
    words = {"text": "Took as many as possible", "explanation": 'It\'s "1" \\ “2” 🔴\n'}
    content = {
        "topic": topic,
        "spans": [["The chance of a move", "BOLD"]],
        "choices": [words | {"mistake": mistake} for mistake in mistakes],
        "figure": {"game": "nim", "before": "10", "move": "3"},
    }
    return topic, content, chosen, None if chosen is None else mistakes[chosen]


def stored(database):
    return [(topic, json.loads(text), *answer) for topic, text, *answer in database.execute(STORED)]


def migrated(database, rows):
    database.execute("BEGIN")
    database.execute("DELETE FROM quiz_questions")
    for number, (topic, content, *answer) in enumerate(rows, start=1):
        values = number, topic, json.dumps(content, ensure_ascii=False), *answer
        database.execute("INSERT INTO quiz_questions VALUES (1, ?, ?, ?, ?, ?)", values)
    schema.migrate(database)
    return stored(database)


def test_every_id_has_a_name():
    assert set(RELEASED["topics"]) <= set(Idea) == set(TOPICS)
    assert set(RELEASED["mistakes"]) <= set(Mistake) == set(MISTAKES)


async def test_the_released_question_gains_its_ids_and_keeps_its_words(released):
    [(_, shown, _, _)] = stored(released)
    async with app.open_conversation(Settings()):
        [(topic, content, chosen, mistake)] = stored(released)
    ids = ["examples_for_reasoning", "examples_for_text", None, "examples_for_rewards"]
    choices = [each | {"mistake": id_} for each, id_ in zip(shown["choices"], ids, strict=True)]
    assert (topic, chosen, mistake) == (Idea.NAME_THE_KIND, None, None)
    assert content == shown | {"topic": topic, "choices": choices}
    assert quizzes.load(released, 1).waiting.question.right == 2


def test_every_released_sentence_becomes_its_id_in_every_place(released):
    def rows(topics, mistakes):
        """Each mistake stands in each place, and is chosen, passed over or still on offer."""
        for at in range(len(mistakes)):
            wrong = [mistakes[at - back] for back in range(3)]
            for right in range(4):
                for chosen in (None, *range(4)):
                    offered = [*wrong[:right], None, *wrong[right:]]
                    yield row(topics[at % len(topics)], offered, chosen)

    topics, mistakes = RELEASED["topics"], RELEASED["mistakes"]
    before = rows(list(topics.values()), list(mistakes.values()))
    assert migrated(released, before) == list(rows(list(topics), list(mistakes)))


def test_a_sentence_that_no_release_wrote_is_kept(released):
    edited = [row("Our own topic", ["One", "Two", None, "Three"], 1)]
    assert migrated(released, edited) == edited


async def test_rewording_does_not_split_a_classs_results(chat, monkeypatch):
    room = await open_room(chat)
    await room.teacher.say("/challenge quiz 6")
    ann, bob = await room.students(2)
    await sit(ann, mistaken)
    for names in (TOPICS, MISTAKES):
        for id_, sentence in names.items():
            monkeypatch.setitem(names, id_, Lazy(f"Reworded: {sentence}"))
    await sit(bob, mistaken)
    await room.teacher.say("/class")
    await room.teacher.press("Students")
    text = (await room.teacher.press("Ideas missed")).text
    assert (text.count("0 of 2 · Reworded: "), text.count("↳ Reworded: ")) == (6, 6)
    assert "0 of 1" not in text
    for topic, mistake in chat.query("SELECT topic, mistake FROM quiz_questions"):
        assert topic in set(Idea)
        assert mistake in set(Mistake)
