"""Faults, against the real `matchbox serve` process."""

import asyncio
import contextlib
import os
import signal
import sqlite3
import sys
from pathlib import Path

import pytest

from tests.support.audit import audit
from tests.support.bots import Served, until
from tests.support.people import DiscordPerson, TelegramPerson

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and prlimit")


@pytest.fixture
def pair(served):
    return TelegramPerson(served, "Ann"), DiscordPerson(served, "Bob")


async def test_sigterm_finishes_what_is_in_flight(served, pair):
    # On a busy machine, starting a worker could use up the grace.
    await asyncio.gather(*(person.say("/cups hexapawn") for person in pair))
    for person in pair:
        await person.send("/cups nim")
    await until(lambda: len(served.query("SELECT 1 FROM learners")) == 4)
    assert await served.stop() == 0
    assert all(person.showing("Nim machine").file for person in pair)


@on_linux
async def test_a_worker_that_dies_is_replaced(served, pair):
    assert (await pair[0].say("/cups")).file
    pid = served.process.pid
    for _ in range(2):
        assert kill_workers(pid)
        assert (await pair[1].say("/cups")).file


def kill_workers(pid):
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    workers = [
        int(n) for n in children.split() if "spawn_main" in Path(f"/proc/{n}/cmdline").read_text()
    ]
    for worker in workers:
        os.kill(worker, signal.SIGKILL)
    return workers


@contextlib.contextmanager
def locked(bot):
    with contextlib.closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextlib.contextmanager
def disk_full(bot):
    import resource

    # No file may reach past its first page, so every write to the log fails.
    _, most = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (4096, most))
    yield
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (most, most))


@pytest.mark.parametrize("fault", [locked, pytest.param(disk_full, marks=on_linux)])
async def test_a_database_that_takes_no_writes_is_explained_and_loses_nothing(served, pair, fault):
    for person in pair:
        await person.say("/nim 20")
    before = served.dump()
    with fault(served):
        for seen in await asyncio.gather(*(person.press("Take 1") for person in pair)):
            assert "full or locked. Nothing changed." in seen.notice
    assert served.dump() == before
    for person in pair:
        assert "You took 1." in (await person.press("Take 1")).text
        await person.finish()
    assert audit(served.database) == 2


async def test_a_damaged_file_is_refused_and_left_untouched(served, pair):
    await pair[0].say("/nim")
    await served.stop()
    [(page,)] = served.query("SELECT rootpage FROM sqlite_master WHERE name = 'learners'")
    data = bytearray(served.database.read_bytes())
    data[(page - 1) * 4096 : page * 4096] = b"\xff" * 4096
    served.database.write_bytes(data)
    await served.launch()
    assert await served.process.wait() == 2
    assert "Cannot use the database" in served.log
    assert served.database.read_bytes() == data


async def test_telegrams_faults_are_retried_or_dropped_while_discord_serves(served, pair):
    (ann, bob), fake = pair, served.telegram
    await ann.say("/nim 20")
    fake.fail("getUpdates", 502)
    fake.fail("editMessageText", 500)
    fake.fail("editMessageText", 429, retry_after=1)
    fake.fail("editMessageText", 504, applied=True)
    fake.push(callback_query={"id": 5})
    fake.press(ann.id, ann.last.message, "Take 1")
    await until(lambda: any(call.error for call in fake.calls))
    assert (await bob.say("/nim")).moves
    await until(lambda: ann.showing("You took 1."))
    await served.settle()
    edits = [call for call in fake.calls if call.method == "editMessageText"]
    assert (len(edits), "not modified" in edits[-1].error) == (4, True)

    fake.fail("sendMessage", 403, "Forbidden: bot was blocked by the user")
    assert not (await ann.say("/help")).text
    assert [call.method for call in fake.calls].count("sendMessage") == 2
    assert served.query("SELECT plies FROM matches ORDER BY id") == [(2,), (0,)]


async def test_a_dropped_gateway_is_resumed_while_telegram_serves(served, pair):
    ann, bob = pair
    await bob.say("/nim 20")
    await served.discord.drop()
    assert (await ann.say("/nim")).moves
    await served.discord.ready()
    served.discord.fail_next("callback", 500, 0)
    assert "You took 1." in (await bob.press("Take 1")).text
    assert [call.path[:3] for call in served.discord.calls if call.path[:3] in ("op2", "op6")] == [
        "op2",
        "op6",
    ]


async def test_a_platform_that_is_down_at_start_joins_in_later(
    tmp_path, fake_telegram, fake_discord
):
    bot = Served(tmp_path / "matchbox.db", fake_telegram, fake_discord)
    for _ in range(2):
        fake_telegram.fail("getMe", 502)
    fake_discord.gateway_refusals = 1
    try:
        await bot.start()
        for person in (TelegramPerson(bot, "Ann"), DiscordPerson(bot, "Bob")):
            assert (await person.say("/nim")).moves
    finally:
        await bot.stop()
    assert "Telegram is out of reach" in bot.log
    assert "Discord is out of reach" in bot.log
    assert "Traceback" not in bot.log


async def test_a_second_poller_gets_one_line(served, pair):
    for _ in range(2):
        served.telegram.fail("getUpdates", 409, "Conflict: terminated by other getUpdates request")
    for _ in range(2):
        assert (await pair[0].say("/nim")).moves
    assert served.log.count("another program is using this bot's token") == 1


async def test_the_log_holds_no_token_name_or_chat_text(served, pair):
    served.telegram.fail("sendMessage", 500)
    for person in pair:
        for line in ("/class new Zanzibar", "/move Zanzibar", "/join Zanzibar"):
            await person.say(line)
    await served.stop()
    assert "did not take a message" in served.log
    assert not [
        word
        for word in ("Zanzibar", "Ann", "Bob", "FAKE-TOKEN", "fake-token")
        if word in served.log
    ]
