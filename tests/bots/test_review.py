"""Correcting a bot's moves, from the chat."""

import asyncio
import re

import pytest

from tests.support.audit import audit


def proposed(seen):
    return re.search(r"wants to play (\d+)", seen.text)[1]


def another(seen):
    return next(label for label in seen.buttons if label.isdigit() and label != proposed(seen))


async def corrections(person):
    lessons = (await person.learner("3on15line"))["lessons"]
    return [(e["instead_of"], e["moves"].split()[-1]) for e in lessons if "instead_of" in e]


async def test_each_change_is_one_lesson_to_the_last_move_of_the_game(world, ann):
    await ann.say("/bot review random")
    changes = []
    while not ann.last.is_over:
        if sum(label.isdigit() for label in ann.last.buttons) == 1:
            await ann.press("Agree")
            continue
        changes.append((own := proposed(ann.last), better := another(ann.last)))
        assert re.search("likes|look alike", (await ann.press(better)).text)
        text = (await ann.press("Details")).text
        assert re.search(rf"Your {better} .+ Its score: \S+ → \S+\nIts own {own} ", text)
    assert await corrections(ann) == changes
    assert audit(world.bot.database) == 1


async def test_a_double_tap_teaches_once(chat):
    ann = chat.person()
    board = await ann.say("/bot review random")
    move = another(board)
    await asyncio.gather(ann.press(move, on=board), ann.press(move, on=board))
    assert await corrections(ann) == [(proposed(board), move)]
    assert chat.query("SELECT plies FROM matches") == [(2,)]


@pytest.mark.logs_traceback
async def test_a_move_that_is_not_saved_teaches_nothing(chat, monkeypatch):
    def fail(*_):
        raise OSError

    ann = chat.person()
    board = await ann.say("/bot review random")
    with monkeypatch.context() as patch:
        patch.setattr("storage.matches.extend", fail)
        await ann.press(another(board))
    assert await corrections(ann) == []
    await ann.press(another(board), on=board)
    assert await corrections(ann) == [(proposed(board), another(board))]


async def test_agreeing_a_bad_move_and_a_late_one_teach_nothing(chat):
    ann = chat.person()
    await ann.say("/bot review random 60")
    assert "taught" not in (await ann.press(proposed(ann.last))).text
    assert "a square" in (await ann.say("/move elephant")).notice
    chat.now += 61
    assert "taught" not in (await ann.press(another(ann.last))).text
    assert await corrections(ann) == []


async def test_with_learning_off_it_says_so(chat):
    ann = chat.person()
    await ann.say("/bot new 3on15line")
    await ann.say("/bot set learning off")
    board = await ann.say("/bot review random")
    assert "your change taught it nothing" in (await ann.press(another(board))).text
    assert "taught" not in (await ann.press("Agree")).text
    assert await corrections(ann) == []
