"""A rehearsal holds nobody up, and a restart neither loses nor doubles it."""

import asyncio
import contextlib
import json
import sqlite3

import pytest

from bot import app
from bot.config import Settings
from bot.play.commands import rehearsals
from bot.views.actions import MakeMove
from engine.learner import dump_learner
from engine.learners import new_learner
from storage import matches
from tests.support.audit import audit
from tests.support.bots import until
from tests.support.talk import Talker


async def play(person):
    """Long enough to learn from."""
    await person.say("/rule checkers squares")
    seen = await person.say("/play checkers")
    for _ in range(7):
        every = (button for row in seen.message.buttons for button in row)
        seen = await person.press(next(b.label for b in every if isinstance(b.action, MakeMove)))
    assert "Strength" in (await person.say("/resign")).text
    return person


def owed(chat):
    return len(chat.query("SELECT 1 FROM rehearsals"))


def rehearsed_once(path):
    learner = new_learner("checkers", "squares")
    with contextlib.closing(sqlite3.connect(path)) as tx:
        match = matches.load(tx, 1).match
    learner.learn(match, match.game.turn(match.start).other)
    learner.rehearse(match, match.game.turn(match.start).other)
    return json.loads(json.dumps(dump_learner(learner)))


@pytest.mark.long
async def test_it_is_owed_across_a_restart_and_done_once(chat):
    ann = await play(chat.person())
    before = await ann.learner("checkers")
    board = await ann.say("/play checkers")
    assert owed(chat) == 1
    # One run is stopped while it rehearses. Then two race, as a terminal beside a server can.
    async with app.open_conversation(Settings(database=chat.path)):
        await asyncio.sleep(0.05)
    assert owed(chat) == 1
    async with app.open_conversation(Settings(database=chat.path)):
        await rehearsals.catch_up(chat.conversation.services)
    assert before != await ann.learner("checkers") == rehearsed_once(chat.path)
    assert "You played 11-15" in (await ann.press("11-15", on=board)).text
    audit(chat.path)


@pytest.mark.long
async def test_a_running_bot_rehearses_by_itself(chat):
    async with app.open_conversation(Settings(database=chat.path), limited=False) as conversation:
        ann = await play(Talker(conversation, "Ann"))
        await until(lambda: not owed(chat), seconds=60)
        assert await ann.learner("checkers") == rehearsed_once(chat.path)


@pytest.mark.long
async def test_a_reset_learner_owes_nothing(chat):
    ann = await play(chat.person())
    await ann.say("/reset")
    await ann.press("Yes, reset it")
    assert not owed(chat)
