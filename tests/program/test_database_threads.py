"""Everyone's moves pass through the database's two threads, so those run SQL and little else."""

import re
import threading
from collections import Counter

import pytest

from bot.learners.screens import books
from bot.school.classes.operations import queries
from bot.school.classes.screens import gradebook
from storage import codec, matches, tournaments
from storage.database import Database

HEAVY = [
    (codec, "load_learner"),
    (codec, "dump_learner"),
    (queries, "_students"),
    (queries, "cannot_be_beaten"),
    (tournaments, "_decoded"),
    (books, "write_game"),
    (gradebook, "as_text"),
]


@pytest.fixture(autouse=True)
def faults_seen(monkeypatch):
    """Fails a test in which a transaction did heavy work, or replayed more than its own match."""
    inside, faults = threading.local(), []

    def watch(module, name):
        real = getattr(module, name)

        def watched(*arguments):
            if (calls := getattr(inside, "calls", None)) is not None:
                calls[name] += 1
            return real(*arguments)

        # Pickle finds a function by its name.
        watched.__module__, watched.__qualname__ = module.__name__, name
        monkeypatch.setattr(module, name, watched)

    def counting(hand_over):
        def counted(work, tx):
            inside.calls = Counter()
            try:
                return work(tx)
            finally:
                if heavy := inside.calls - Counter(_replayed=1):
                    faults.append((work, heavy))

        return lambda database, work: hand_over(database, lambda tx: counted(work, tx))

    for each in [*HEAVY, (matches, "_replayed")]:
        watch(*each)
    for name in ("read", "write"):
        monkeypatch.setattr(Database, name, counting(getattr(Database, name)))
    yield faults
    assert not faults


async def lose_at_nim(person, line="/nim"):
    seen = await person.say(line)
    while "Play again" not in seen.buttons and "Next game" not in seen.buttons:
        seen = await person.say("1")
        assert not seen.notice


async def test_a_transaction_that_decodes_is_caught(chat, faults_seen):
    await chat.person().say("/nim")
    state = "SELECT state FROM learners"
    await chat.conversation.services.database.read(
        lambda tx: codec.decode_learner(tx.execute(state).fetchone()[0])
    )
    assert faults_seen.pop()[1] == {"load_learner": 1}


async def test_a_learner_of_ones_own(chat):
    ann = chat.person()
    for _ in range(3):
        await lose_at_nim(ann)
    for line in ("/stats", "/cups", "/why", "/nim", "/hint", "/missions", "/rule nim watch"):
        await ann.say(line)
    await ann.say("/train nim 20")
    await ann.press("Keep")
    await ann.say("/train nim 20")
    await ann.press("Discard")
    file = (await ann.say("/export")).file
    await ann.upload(file.name, file.data)
    await ann.press("Yes, replace it")
    await chat.person("Bob").upload(file.name, file.data)
    for in_group in (True, False, False):
        await ann.say("/duel nim machine", in_group)
    await ann.press((await ann.say("/duel offers")).buttons[0])
    for line in ("/reset", "/forget"):
        await ann.press((await ann.say(line)).buttons[0])
    assert chat.query("SELECT count(*) FROM people") == [(1,)]


async def test_checkers_games(chat):
    ann = chat.person()
    for _ in range(2):
        await ann.say("/play checkers")
        await ann.say("11-15")
        await ann.say("/resign")
    assert (await ann.say("/export checkers pdn")).file.data.count(b"[Event") == 2


async def test_bots(chat):
    ann = chat.person()
    for line in ("new tictactoe Pip", "train 2"):
        await ann.say(f"/bot {line}")
    await ann.press("Keep")
    for line in ("list", "rename Dot", "set offense 0.3", "set algorithm bayes", "fork 1 Cog"):
        await ann.say(f"/bot {line}")
    for line in ("select Dot", "tournament 2", "profile", "favouritism", "study tournament"):
        await ann.say(f"/bot {line}")
    await ann.press("Keep")
    await ann.press((await ann.say("/bot delete Cog")).buttons[0])
    assert chat.query("SELECT name FROM bots") == [("Dot",)]


@pytest.mark.parametrize("name", ["coach", "together"])
async def test_a_class(chat, name):
    teacher, ann = chat.person("Teacher"), chat.person()
    code = re.search(r"Code: (\w+)", (await teacher.say("/class new Year 9")).text)[1]
    await ann.say(f"/join {code}")
    assert not (await teacher.say(f"/challenge {name}")).notice
    await ann.say("/challenge")
    for line in ("/cups", "/leaderboard", "/class show"):
        await ann.say(line)
    for line in ("/class show", "/class card", "/challenge", "/class student Ann"):
        await teacher.say(line)
    await chat.change("UPDATE entries SET finished = 1")
    await teacher.say("/challenge end")
    assert (await ann.say("/challenge results")).file
    assert b"Ann" in (await teacher.say("/class export")).file.data
