"""What is deleted leaves no byte in the files, at a cost that does not depend on their size."""

import asyncio
import contextlib
import re
import shutil
import sqlite3
import sys
import threading
import time
from pathlib import Path
from random import Random

import pytest

from bot.housekeeping import Housekeeper
from storage import erasure, people, schema
from storage.database import open_database
from tests.privacy.test_forgetting import forget
from tests.support.bots import Bot
from tests.support.shared import ROOT

PATH = Path("matchbox.db")
TOUCH_EVERY_MEMBER = "UPDATE members SET is_distinct = NOT is_distinct"


class Churn:
    """People come, join a class, change their names, are owed replies, and half of them go."""

    def __init__(self, seed):
        self.rng, self.here, self.gone = Random(seed), {}, set()

    def __call__(self, tx):
        rng = self.rng
        tx.execute(
            "INSERT OR IGNORE INTO classes (id, name, code, time_zone) VALUES (99, '', '', '')"
        )
        for _ in range(60):
            mark = f"<{rng.randrange(10**9, 10**10)}>"
            # Not `people.ensure`, which needs today's schema.
            adding = "INSERT INTO people (platform, account) VALUES ('telegram', ?)"
            self.here[mark] = id_ = tx.execute(adding, (mark,)).lastrowid
            tx.execute(
                "INSERT INTO members (class_id, person_id, role, alias, name)"
                " VALUES (99, ?1, 'student', ?1, ?2)",
                (id_, mark),
            )
        for mark, id_ in rng.sample(sorted(self.here.items()), 30):
            tx.execute("UPDATE members SET name = ? WHERE person_id = ?", (mark * 4, id_))
            tx.execute(
                "INSERT INTO owed_messages (person_id, topic, content) VALUES (?, 'reply', ?)",
                (id_, mark * rng.choice([1, 10, 50, 900])),
            )
        for mark in rng.sample(sorted(self.here), 30):
            people.forget(tx, self.here.pop(mark))
            self.gone.add(mark)

    def left(self):
        files = b"".join(path.read_bytes() for path in Path().glob("matchbox.db*"))
        return self.gone & {each.decode() for each in re.findall(rb"<\d{10}>", files)}

    def check_the_rest(self):
        query = Bot(PATH).query
        assert query("PRAGMA integrity_check") == [("ok",)]
        assert dict(query("SELECT account, id FROM people WHERE account LIKE '<%'")) == self.here


def churn_as_the_last_release_did(churn, rounds=100):
    """Its settings, and SQLite's own checkpoints."""
    with contextlib.closing(sqlite3.connect(PATH)) as old:
        old.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            " PRAGMA synchronous = OFF"
        )
        for _ in range(rounds):
            with old:
                churn(old)
        old.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    assert churn.left(), "deleting alone is enough, so this test shows nothing"


@pytest.mark.long
@pytest.mark.parametrize("seed", range(2))
async def test_no_copy_of_a_row_stays_where_it_was_moved_from(seed):
    churn = Churn(seed)
    async with open_database(PATH) as database:
        # From here on, only the log can tell which pages to look at.
        await database.finish_scrubbing()
        for round_ in range(1, 101):
            await database.write(churn)
            assert Path("matchbox.db-wal").stat().st_size < 2 * erasure.LOG_BYTES  # noqa: ASYNC240
            if round_ % 25 == 0:
                await database.scrub()
                await database.finish_scrubbing()
                assert not churn.left()
                # Nor does it come back when its page is next written.
                await database.write(lambda tx: tx.execute(TOUCH_EVERY_MEMBER).rowcount)
                assert not churn.left()
    churn.check_the_rest()


@pytest.mark.long
@pytest.mark.parametrize("tuning", ["", "page_size = 65536", "auto_vacuum = 1"])
async def test_what_the_last_release_left_goes_too(tuning):
    shutil.copyfile(ROOT / "tests" / "fixtures" / "schema-23.db", PATH)
    with contextlib.closing(sqlite3.connect(PATH)) as connection:
        connection.executescript(f"PRAGMA {tuning or 'page_size'}; VACUUM")
    churn_as_the_last_release_did(churn := Churn(3))
    async with open_database(PATH) as database:
        before = Bot(PATH).dump()
        await database.finish_scrubbing()
        assert not churn.left()
    assert Bot(PATH).dump() == before
    churn.check_the_rest()


@pytest.mark.long
async def test_what_another_program_left_goes_too():
    async with open_database(PATH) as database:
        await database.finish_scrubbing()
        churn_as_the_last_release_did(churn := Churn(4))
        await database.scrub()
        await database.finish_scrubbing()
        assert not churn.left()


WRITER = """
import sqlite3, sys
other = sqlite3.connect("matchbox.db", timeout=30, isolation_level=None)
other.executescript("PRAGMA synchronous = OFF; PRAGMA wal_autocheckpoint = 2")
for number in range(3000):
    other.execute("INSERT INTO people (platform, account) VALUES ('x', ?)", (number * 7919 % 3001,))
    other.execute("DELETE FROM people WHERE id = last_insert_rowid() AND ?", (number % 2,))
"""


async def test_blanking_harms_nothing_that_another_process_is_writing():
    async with open_database(PATH) as database:
        other = await asyncio.create_subprocess_exec(sys.executable, "-c", WRITER)
        while other.returncode is None:
            await database.scrub()
    assert other.returncode == 0
    assert Bot(PATH).query("SELECT count(*) FROM people") == [(1500,)]
    assert Bot(PATH).query("PRAGMA integrity_check") == [("ok",)]


async def test_a_read_of_our_own_does_not_put_it_off():
    churn, is_reading = Churn(1), threading.Event()

    def slow_read(tx):
        tx.execute("SELECT * FROM people").fetchall()
        is_reading.set()
        time.sleep(0.3)

    async with open_database(PATH) as database:
        await database.write(churn)
        reading = asyncio.create_task(database.read(slow_read))
        await asyncio.to_thread(is_reading.wait)
        await database.write(churn)
        await database.scrub()
        assert not churn.left()
        await reading


async def test_a_backup_under_way_only_puts_it_off():
    churn = Churn(5)
    async with open_database(PATH) as database:
        with contextlib.closing(sqlite3.connect(PATH)) as backup:
            backup.executescript("BEGIN; SELECT * FROM people")
            for _ in range(2):
                await database.write(churn)
            await database.scrub()
            await database.finish_scrubbing()
            assert churn.left()
        await database.finish_scrubbing()
        assert not churn.left()


CROWD = """
    WITH RECURSIVE crowd (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM crowd WHERE n < 5000)
    INSERT INTO people (platform, account) SELECT 'web', 'crowd ' || n FROM crowd;
    INSERT INTO browsers (digest, platform, account, used_at)
    SELECT randomblob(32), platform, account, 0 FROM people WHERE platform = 'web';
    INSERT INTO prompts (person_id, content) SELECT id, '{}' FROM people WHERE platform = 'web';
    INSERT INTO personal_codes (digest, person_id, from_teacher)
    SELECT randomblob(32), id, 0 FROM people WHERE platform = 'web';
    INSERT INTO owed_messages (person_id, topic, asked_on, address, content)
    SELECT id, 'reply', 'web', 'web ' || account, '' FROM people WHERE platform = 'web';
    INSERT INTO invitations (person_id, game, start, seat, friend, frozen)
    SELECT id, 'nim', '9', 0, randomblob(16), 0 FROM people WHERE platform = 'web';
    INSERT INTO classes (name, code, time_zone)
    SELECT '', account, '' FROM people WHERE platform = 'web';
    INSERT INTO members (class_id, person_id, role, alias, name)
    SELECT classes.id, people.id, 'teacher', '', '' FROM people JOIN classes ON code = account
"""


@pytest.mark.long
async def test_forgetting_and_sweeping_take_no_more_steps_among_many_people(chat):
    services, steps = chat.conversation.services, [0]

    def count():
        steps[0] += 1

    async def steps_of_forgetting(name):
        person = chat.person(name)
        for line in ("/nim", "1", "/class new Mine", "/challenge coach"):
            await person.say(line)
        await Housekeeper(services).tidy()
        steps[0] = 0
        await forget(person)
        await Housekeeper(services).tidy()
        return steps[0]

    for run in (services.database.read, services.database.write):
        await run(lambda tx: tx.set_progress_handler(count, 1))
    alone = await steps_of_forgetting("Ann")
    for statement in CROWD.split(";"):
        await chat.change(statement)
    assert await steps_of_forgetting("Bob") < 1.2 * alone


async def test_signing_out_without_having_played_rewrites_nothing(web):
    services = web.bot.conversation.services
    await services.database.write(lambda tx: schema.run(tx, f"{CROWD};"))
    await Housekeeper(services).tidy()
    before = await services.database.write(lambda tx: tx.total_changes)
    assert "signed out" in (await web.person().say("/signout")).said
    await web.bot.settle()
    await Housekeeper(services).tidy()
    assert await services.database.write(lambda tx: tx.total_changes) - before < 20


async def test_every_reference_has_an_index_so_that_no_deletion_reads_a_whole_table(chat):
    references = chat.query(
        'SELECT name, "from" FROM sqlite_master, pragma_foreign_key_list(name)'
        " WHERE type = 'table' AND seq = 0"
    )
    assert not [
        (table, column)
        for table, column in references
        if "SCAN"
        in chat.query(f"EXPLAIN QUERY PLAN SELECT 1 FROM {table} WHERE {column} = 1")[0][3]
    ]
