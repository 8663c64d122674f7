"""Databases and learner files from each released schema must open whole, for good.

Each fixture is a backup, beside what it held and the buttons that were on screen. Never edit one:
a release that changes the schema adds another.
"""

import contextlib
import csv
import io
import json
import shutil
import sqlite3

import pytest

from bot import app
from bot.chat.request import Pressed, Request, Sender, Typed
from bot.config import Settings
from engine.files import read_learner_file, write_json
from engine.learners import load_learner
from storage import schema
from tests.support.audit import audit
from tests.support.shared import ROOT

FIXTURES = sorted((ROOT / "tests" / "fixtures").glob("schema-*.db"))
WRITTEN_AT = 1_798_200_000
# What a fixture expects a press to say, and today's words for the same thing.
REWORDED = {
    "Player 1 took 1.": "you v your friend\n\nYou took 1.",
    "frozen": "you v your friend's machine",
}


def corrected(released):
    """Its rows, with a blank where it gave the untaught score to someone with no finished game."""
    header, *rows = csv.reader(io.StringIO(released))
    for row in rows:
        if row[header.index("games")] == "0":
            row[header.index("score")] = ""
    return [header, *rows]


def test_each_released_schema_has_a_fixture_and_so_has_todays():
    wanted = {f"schema-{version}.db" for version in (4, 23, len(schema.migrations()))}
    assert wanted <= {path.name for path in FIXTURES}


@pytest.mark.long
@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
async def test_it_opens_whole(fixture):
    settings, held = Settings(), json.loads(fixture.with_suffix(".json").read_text())
    shutil.copyfile(fixture, settings.database)
    async with app.open_conversation(settings, clock=lambda: WRITTEN_AT) as conversation:

        async def send(account, given):
            return (
                await conversation.answer(Request(Sender("telegram", account, ""), given))
            ).screen

        with contextlib.closing(sqlite3.connect(settings.database)) as database:
            held["rows"].pop("erasure", None)  # only a timer, for work now done at every start
            for table, count in held["rows"].items():
                assert database.execute(f"SELECT count(*) FROM {table}").fetchone() == (count,)
        assert audit(settings.database) > 36
        for learner in held["learners"]:
            await send("2", Typed(f"/rule {learner['game']} {learner['rule']}"))
            exported = (await send("2", Typed("/export"))).attachment.data
            assert json.loads(exported) == learner
            file = read_learner_file("old.json", json.dumps(learner).encode())
            assert write_json(load_learner(file)) == exported
        exported = (await send("1", Typed("/class export"))).attachment.data.decode("utf-8-sig")
        released = corrected(held["csv"])
        assert [row[: len(released[0])] for row in csv.reader(io.StringIO(exported))] == released
        for account, data, answer in held["presses"]:
            assert REWORDED.get(answer, answer) in str((await send(account, Pressed(data))).text)
