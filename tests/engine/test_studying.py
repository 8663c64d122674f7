"""A bot studies a long log in steps, each of which may run in another process."""

import pickle
from functools import cache

import pytest

from engine.experiments.teaching import trained
from engine.games import GAMES
from engine.jobs import finish
from engine.learner import dump_learner
from engine.learners.teachable.bot import TeachableBot, studying
from engine.learners.teachable.memory import Memory
from engine.learners.teachable.settings import Settings


@cache
def veteran(memory):
    bot = TeachableBot(GAMES["3on15line"], Settings(memory=memory))
    return finish(trained(bot, 40, "random", "1"))


def studied_elsewhere(bot, entries):
    job, answer = studying(bot, entries), None
    try:
        while True:
            answer = pickle.loads(pickle.dumps(job.send(answer).work))()
    except StopIteration as stop:
        return stop.value


@pytest.fixture(autouse=True)
def _short_steps(monkeypatch):
    monkeypatch.setattr("engine.learners.teachable.bot.LESSONS_A_STEP", 3)


@pytest.mark.long
@pytest.mark.parametrize("memory", [True, False])
def test_it_becomes_exactly_the_bot_that_played_those_games(memory):
    bot = veteran(memory)
    assert any(entry.verdict for entry in bot.log)
    log = [entry._replace(foreseen=type(entry)._field_defaults["foreseen"]) for entry in bot.log]
    again = studied_elsewhere(studied_elsewhere(bot.blank(), log[:25]), log[25:])
    assert dump_learner(again) == dump_learner(bot)
    assert again.describe() == bot.describe()


def test_no_lesson_is_memorised_twice(monkeypatch):
    bot, note, noted = veteran(True), Memory.note, []
    monkeypatch.setattr(Memory, "note", lambda *given: noted.append(note(*given)))
    assert bot.copy().memory
    once = len(noted)
    studied_elsewhere(bot.blank(), bot.log)
    assert len(noted) == 2 * once
