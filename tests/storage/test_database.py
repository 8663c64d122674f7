import asyncio
import contextlib
import sqlite3
import sys

import pytest

from bot.views.errors import sentence
from engine.game import Seat
from engine.games import GAMES
from engine.learners import new_learner
from engine.match import Match, Turn
from storage import inbox, learners, matches, people, schema
from storage.database import open_database
from storage.errors import BadDatabase, Conflict
from storage.matches import Occupant


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "matchbox.db"


@pytest.fixture
async def database(path):
    async with open_database(path) as opened:
        yield opened


def run_sql(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


async def test_writes_are_durable(database):
    def pragmas(tx):
        names = ("journal_mode", "synchronous", "foreign_keys")
        return [tx.execute(f"PRAGMA {name}").fetchone()[0] for name in names]

    assert await database.write(pragmas) == ["wal", 2, 1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SQLite's dot-file locking")
async def test_a_disk_that_cannot_keep_the_log_is_refused(path, monkeypatch):
    connect = sqlite3.connect

    def as_on_a_network_share(file, **options):
        return connect(f"{file.as_uri()}?vfs=unix-dotfile", uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", as_on_a_network_share)
    with pytest.raises(BadDatabase) as refusal:
        await contextlib.AsyncExitStack().enter_async_context(open_database(path))
    assert "this computer's own disk" in sentence(refusal.value)


async def test_a_failed_write_is_undone_without_its_neighbours(database, path):
    def add(account):
        def work(tx):
            people.ensure(tx, "test", account)
            if account == "bad":
                raise Conflict

        return database.write(work)

    results = await asyncio.gather(*map(add, ["a", "bad", "c"]), return_exceptions=True)
    assert [type(result) for result in results] == [type(None), Conflict, type(None)]
    assert run_sql(path, "SELECT account FROM people ORDER BY 1") == [("a",), ("c",)]


async def test_stale_saves_conflict(database):
    nim = GAMES["nim"]
    start = Match.begin(nim, nim.start())
    person = await database.write(lambda tx: people.ensure(tx, "test", "a"))
    learner = await database.write(lambda tx: learners.create(tx, person.id, new_learner(nim)))
    seats = (Occupant(person.id), Occupant(learner_id=learner.id))
    stored = await database.write(lambda tx: matches.create(tx, start, seats, "nim"))
    await database.write(lambda tx: matches.extend(tx, stored, start.after(Turn(Seat.FIRST, "1"))))
    await database.write(lambda tx: learners.replace(tx, learner, new_learner(nim)))
    for stale in (
        lambda tx: matches.create(tx, start, seats, "nim"),
        lambda tx: matches.extend(tx, stored, start.after(Turn(Seat.FIRST, "2"))),
        lambda tx: learners.replace(tx, learner, new_learner(nim)),
    ):
        with pytest.raises(Conflict):
            await database.write(stale)


async def test_the_inbox_knows_a_repeat_until_it_is_pruned(database):
    def add(now):
        def work(tx):
            inbox.prune(tx, now)
            if receipt := inbox.add(tx, b"same", "test", "a", "{}", now):
                inbox.mark_answered(tx, receipt)
            return receipt

        return database.write(work)

    assert await add(0)
    assert not await add(24 * 3600)
    assert await add(3 * 24 * 3600)


async def test_a_failed_migration_leaves_the_old_schema(path, monkeypatch):
    async with open_database(path):
        released = schema.migrations()
    broken = "CREATE TABLE half (x);\nINSERT INTO missing VALUES (1);\n"
    monkeypatch.setattr(schema, "migrations", lambda: [*released, broken])
    with pytest.raises(BadDatabase, match="missing"):
        await contextlib.AsyncExitStack().enter_async_context(open_database(path))
    assert run_sql(path, "PRAGMA user_version") == [(len(released),)]
    assert not run_sql(path, "SELECT 1 FROM sqlite_master WHERE name = 'half'")


@pytest.mark.parametrize("kind", ["not a database", "another program", "newer Matchbox"])
async def test_an_unusable_file_is_refused_and_left_alone(tmp_path, kind):
    path = tmp_path / "other.db"
    if kind == "not a database":
        path.write_text("dear diary " * 100)
    elif kind == "another program":
        run_sql(path, "CREATE TABLE recipes (name)")
    else:
        async with open_database(path):
            run_sql(path, "PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(BadDatabase, match=kind):
        await contextlib.AsyncExitStack().enter_async_context(open_database(path))
    assert path.read_bytes() == before
