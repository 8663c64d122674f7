"""The backups that make themselves, and a disk that fails."""

import asyncio
import contextlib
import logging
import shutil
import sqlite3
import stat
import subprocess
from pathlib import Path
from threading import Event

import pytest
from typer.testing import CliRunner

from bot import backing_up
from bot.backing_up import DailyBackups
from bot.cli.root import app
from bot.health import problems
from bot.views.errors import sentence
from storage import backups, schema, snapshots
from storage.database import open_database
from storage.errors import BadDatabase, Unavailable
from storage.uptime import DAY
from tests.privacy.test_forgetting import forget, found_in
from tests.program.test_cli import chat as in_terminal
from tests.program.test_faults import disk_full, on_linux
from tests.support.audit import audit
from tests.support.bots import MATCHBOX, Bot, until
from tests.support.people import TelegramPerson
from tests.support.shared import ROOT

DATABASE, FOLDER = Path("matchbox.db"), Path("backups")


def names():
    return sorted(path.name for path in FOLDER.iterdir())


def from_release(version):
    shutil.copyfile(ROOT / "tests" / "fixtures" / f"schema-{version}.db", DATABASE)


@pytest.fixture
def next_day(chat, monkeypatch):
    """Starts the server so many days on. Unless it is `brief`, it runs for over a minute."""

    async def start(days=1, brief=False):
        monkeypatch.setattr(backing_up, "STEADY_SECONDS", 60 if brief else 0)
        chat.now += days * DAY
        daily = DailyBackups(chat.conversation.services)
        for _ in range(2):
            await daily.look()

    return start


@pytest.fixture
def free_bytes(monkeypatch):
    usage = shutil.disk_usage(ROOT)
    return lambda free: monkeypatch.setattr(
        "shutil.disk_usage", lambda _: usage._replace(free=free)
    )


async def test_a_server_backs_up_by_itself_and_says_so(served):
    await until(lambda: "Backed up to" in served.log, every=0.05)
    [made] = (served.database.parent / "backups").iterdir()
    assert snapshots.inspect(made).schema_version == len(schema.migrations())
    assert stat.S_IMODE(made.stat().st_mode) == 0o600


@pytest.mark.parametrize("days_apart", [1, 7])
async def test_someone_forgotten_leaves_the_backups_when_privacy_says(
    chat, next_day, caplog, days_apart
):
    caplog.set_level(logging.INFO, "bot")
    zed, folder = chat.person("Zephyrine"), chat.conversation.services.database.backups
    assert "backups after 7 days" in (await zed.say("/privacy")).text
    await zed.say("/nim")
    await next_day(0)
    for copy in (folder.before_upgrade(4), folder.next_before_restore(), FOLDER / "mine.db"):
        backups.back_up(chat.path, copy)
    await forget(zed)
    for _ in range(6):
        await next_day(days_apart)
    assert (len(names()), len(found_in(Path(), "Zephyrine"))) == (9, 1)
    await next_day(days_apart)
    assert len(folder.files()) == 7
    assert found_in(FOLDER, "Zephyrine") + found_in(Path(), "Zephyrine") == [
        ("mine.db", "Zephyrine")
    ]
    assert caplog.text.count("Deleted") == 3


async def test_a_clock_that_slips_deletes_no_backup_and_holds_none_up(chat, next_day):
    for _ in range(7):
        await next_day()
    week = names()
    for days in (401, 1, 1, -5000, 1, 1, 1, 1, 1):
        await next_day(days, brief=True)
    await next_day(4592)
    assert set(week) < set(names())
    for _ in range(7):
        await next_day()
    assert names() == [f"matchbox-daily-2027-01-{day}.db" for day in range(23, 30)]


def test_the_number_kept_is_a_setting_that_privacy_follows(monkeypatch):
    monkeypatch.setenv("MATCHBOX_BACKUPS_KEEP", "1")
    assert "after 1 day," in " ".join(in_terminal("/privacy").split())
    assert "keeps the 1 newest" in CliRunner().invoke(app, ["doctor"]).output


async def test_a_backup_leaves_the_database_room_and_deletes_none_to_make_it(
    chat, next_day, free_bytes
):
    for _ in range(7):
        await next_day()
    week = names()
    free_bytes(snapshots.SPARE_BYTES + 1000)
    with pytest.raises(BadDatabase) as refusal:
        await next_day()
    assert "needs 101 MB free" in sentence(refusal.value)
    assert names() == week
    assert "PROBLEM Backups: A backup needs" in CliRunner().invoke(app, ["doctor"]).output


async def test_a_damaged_database_replaces_no_backup(chat, next_day):
    await next_day()
    with contextlib.closing(sqlite3.connect(chat.path, isolation_level=None)) as other:
        other.execute("INSERT INTO missions VALUES (404, 'of nobody')")
    with pytest.raises(BadDatabase) as refusal:
        await next_day()
    assert sentence(refusal.value).startswith(f"Cannot use {chat.path}: it is damaged")
    assert len(names()) == 1


async def test_half_a_backup_is_cleared_away_after_a_stop_or_a_crash(chat, next_day):
    folder, stop = chat.conversation.services.database.backups, Event()
    stop.set()
    with pytest.raises(BadDatabase):
        await asyncio.to_thread(folder.make, folder.before_upgrade(1), stop)
    assert not names()
    (FOLDER / "matchbox-daily-2020-01-01.db.partial").touch()
    await next_day()
    assert len(names()) == 1


@pytest.mark.parametrize("version", [4, 23])
async def test_an_upgrade_keeps_a_copy_that_the_old_release_can_open(version):
    from_release(version)
    before = Bot(DATABASE).dump()
    for _ in range(2):
        async with open_database(DATABASE):
            assert names() == [f"matchbox-schema-{version}.db"]
    copy = Bot(FOLDER / names()[0])
    assert (copy.dump(), copy.query("PRAGMA user_version")) == (before, [(version,)])


def test_there_is_no_upgrade_without_its_copy(free_bytes):
    from_release(4)
    free_bytes(1000)
    result = CliRunner().invoke(app, ["chat"], input="")
    assert (result.exit_code, "needs a backup before it is upgraded" in result.output) == (2, True)
    assert Bot(DATABASE).query("PRAGMA user_version") == [(4,)]


@on_linux
def test_a_backup_that_cannot_be_written_blames_its_own_file():
    from_release(23)
    before = DATABASE.read_bytes()
    limited = ("prlimit", "--fsize=100000", MATCHBOX, "backup", "copy.db")
    said = subprocess.run(limited, capture_output=True, text=True, check=False).stderr
    assert ("Cannot write copy.db" in said, "matchbox.db" in said) == (True, False)
    assert (DATABASE.read_bytes(), list(Path().glob("copy*"))) == (before, [])


@on_linux
async def test_health_fails_while_writes_do(served):
    await (ann := TelegramPerson(served, "Ann")).say("/nim")
    await until(lambda: not problems(served.database), every=0.05)
    with disk_full(served):
        [problem] = await until(lambda: problems(served.database), seconds=10, every=0.05)
    assert "cannot write to the database" in problem
    await ann.finish()
    assert audit(served.database) == 1


@on_linux
async def test_a_file_that_cannot_grow_loses_nothing_that_was_committed(chat, monkeypatch):
    import resource

    database, limits = (
        chat.conversation.services.database,
        resource.getrlimit(resource.RLIMIT_FSIZE),
    )
    await chat.change("CREATE TABLE ballast AS SELECT randomblob(6000000) AS bytes")
    await database.scrub()
    monkeypatch.setattr("storage.database.FAILING_SECONDS", 0.5)
    stored = 1
    resource.setrlimit(resource.RLIMIT_FSIZE, (chat.path.stat().st_size, limits[1]))
    try:
        with contextlib.suppress(Unavailable):
            while stored < 100:
                await chat.change("INSERT INTO ballast VALUES (randomblob(500000))")
                stored += 1
        assert not await database.takes_writes()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    await asyncio.sleep(0.5)
    assert await database.takes_writes()
    assert chat.query("SELECT count(*) FROM ballast") == [(stored,)]
    assert chat.query("PRAGMA integrity_check") == [("ok",)]
