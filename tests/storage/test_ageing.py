"""Things go for their age only after time that the server has seen pass."""

import asyncio
import logging
import re
from functools import partial

import pytest

from bot import housekeeping
from bot.housekeeping import Housekeeper
from storage import inbox, uptime
from storage.browsers import IDLE_DAYS
from storage.uptime import DAY
from tests.adapters.web.conftest import open_room, opens_with
from tests.privacy.test_forgetting import assert_gone, forget
from tests.support.ageing import run_for
from tests.support.bots import until
from tests.support.visitors import WebPerson

# How many days each lasts, as the docs say.
LIVES = {
    "personal_codes WHERE from_teacher": 1,
    "seat_requests": 1,
    "classes WHERE demo_until": 2,
    "browsers WHERE account = 'passer-by'": 2,
    "inbox WHERE payload IS NULL": 2,
    "inbox WHERE payload IS NOT NULL": 7,
    "invitations WHERE friend IS NOT NULL": 7,
    "owed_messages WHERE address IS NOT NULL": 7,
    "departed": 90,
    "people WHERE account = 'loner'": 400,
}


@pytest.fixture
async def one_of_each(chat):
    database, teacher, ann = chat.conversation.services.database, chat.person("T"), chat.person()
    await run_for(chat, days=1000)
    await ann.say("/join " + re.search(r"Code: (\w+)", (await teacher.say("/class new A")).text)[1])
    await chat.change("UPDATE members SET role = 'removed' WHERE role = 'student'")
    await forget(ann)
    for line in ("/duel @bob_b nim", "/duel nim"):
        await teacher.say(line, in_group=True)
    await teacher.press((await teacher.say("/class demo")).buttons[0])
    for statement in (
        "INSERT INTO personal_codes (digest, person_id, from_teacher) VALUES (1, 1, 1), (2, 1, 0)",
        "INSERT INTO seat_requests (class_id, person_id, name, word, asked_at)"
        " VALUES (1, 1, 'Bob', 'otter', 0)",
        "INSERT INTO owed_messages (person_id, topic, address) VALUES (1, 'reply', 'somewhere')",
        "INSERT INTO people (platform, account) VALUES ('web', 'loner')",
        "INSERT INTO browsers (digest, platform, account, used_at)"
        " VALUES (1, 'web', 'loner', 0), (2, 'web', 'passer-by', 0)",
    ):
        await chat.change(statement)
    for fingerprint in (b"owed", b"answered"):
        request = {"platform": "p", "account": "a", "payload": "{}", "fingerprint": fingerprint}
        receipt = await database.write(partial(inbox.add, **request, now=1000 * DAY))
    await database.write(partial(inbox.mark_answered, receipt=receipt))
    return lambda: {rows for rows in LIVES if chat.query(f"SELECT 1 FROM {rows}")}


@pytest.mark.long
async def test_each_thing_lasts_its_stated_time_and_the_log_counts_it(chat, one_of_each, caplog):
    caplog.set_level(logging.INFO, "bot")
    age = 0
    for days in sorted(set(LIVES.values())):
        for moment in (days - 0.01, days + 0.01):
            await run_for(chat, moment - age)
            age = moment
            assert one_of_each() == {rows for rows, life in LIVES.items() if life > age}
    assert [message.removeprefix("Deleted for their age: ") for message in caplog.messages] == [
        "one-use codes: 1; requests for a seat: 1",
        "hashes of requests: 1; demo classes: 1; browsers that never played: 1",
        "hashes of requests: 1; invitations to a named friend: 1; undelivered replies: 1",
        "hashes of forgotten students: 1",
        "idle people in no class: 1",
    ]
    for lasting in ("classes", "invitations", "personal_codes", "people"):
        assert chat.query(f"SELECT count(*) FROM {lasting}") == [(1,)]
    said = (await chat.person().say("/privacy")).text
    assert re.findall(r"(\d+) days", said) == ["30", "400", "7", "2", "7", "7", "90"]


@pytest.mark.long
@pytest.mark.parametrize("days", [401, 36_500, -20_000])
async def test_a_wrong_clock_deletes_nothing(chat, one_of_each, monkeypatch, days):
    right = chat.now
    monkeypatch.setattr("time.time", lambda: chat.now)
    for chat.now in (right + days * DAY, right, right + days * DAY):
        await run_for(chat, days=0.01)
        assert one_of_each() == set(LIVES)


async def test_uptime_is_counted_once_kept_across_a_stop_and_skips_a_jump(chat, monkeypatch):
    services, ticks = chat.conversation.services, iter(range(10**6))
    monkeypatch.setattr(housekeeping, "TICK_SECONDS", 0.001)
    real = housekeeping.time.monotonic
    began = real()
    both = [asyncio.create_task(Housekeeper(services).serve()) for _ in "12"]
    await asyncio.sleep(0.5)
    for each in both:
        each.cancel()
    await asyncio.gather(*both, return_exceptions=True)
    assert 0 < await services.database.read(uptime.read) <= real() - began

    # Each reading of this timer is a year after the last.
    jumping = type("Timer", (), {"monotonic": lambda: next(ticks) * 365 * DAY})
    monkeypatch.setattr(housekeeping, "time", jumping)
    serving = asyncio.create_task(Housekeeper(services).serve())
    await until(lambda: chat.query("SELECT 1 FROM uptime WHERE seconds > 600"))
    serving.cancel()
    await asyncio.gather(serving, return_exceptions=True)
    assert await services.database.read(uptime.read) < DAY


async def test_marks_last_as_long_as_their_class_though_nobody_comes(web, caplog):
    bot, room = web.bot, await open_room(web.bot)
    zed = await room.pupil("Zebulon")
    await room.teacher.say("/challenge coach")
    await zed.say("/challenge play")
    await zed.finish()
    await zed.disconnect()
    marks, account = await room.rows(), zed.id
    for _ in range(3):
        await run_for(bot, IDLE_DAYS * 0.9)
        assert await opens_with(bot, room.teacher.cookie)
    assert not await opens_with(bot, zed.cookie)
    assert await room.rows() == marks

    await room.teacher.disconnect()
    await run_for(bot, 10 * IDLE_DAYS)
    assert bot.query("SELECT count(*) FROM people JOIN members ON person_id = people.id") == [(2,)]
    assert bot.query("SELECT finished FROM entries") == [(1,)]

    await bot.conversation.services.database.write(
        lambda tx: tx.execute("DELETE FROM classes").rowcount
    )
    await run_for(bot, days=1)
    assert not bot.query("SELECT 1 FROM people UNION ALL SELECT 1 FROM browsers")
    await assert_gone(bot, caplog, ["Zebulon", account])


async def test_a_teachers_undelivered_reply_does_not_keep_a_forgotten_name(web, caplog):
    room = await open_room(web.bot)
    zed = await room.pupil("Zebulon Quux")
    room.teacher.sends_receipts = False
    await room.teacher.press((await room.teacher.say("/class remove Zebulon")).buttons[0])
    await room.teacher.disconnect()
    assert web.bot.query("SELECT 1 FROM owed_messages WHERE content LIKE '%Zebulon%'")
    await forget(zed)
    await assert_gone(web.bot, caplog, ["Zebulon"])
    await room.teacher.connect()
    assert "Year 9" in (await room.teacher.say("/class")).text


async def test_a_visit_counts_though_the_last_was_by_a_clock_that_was_fast(web):
    bot, ann = web.bot, WebPerson(web.bot, "Ann")
    bot.skipped += 10 * IDLE_DAYS * DAY
    await ann.say("/nim")
    await ann.disconnect()
    bot.skipped = 0
    for _ in range(2):
        await run_for(bot, IDLE_DAYS * 0.9)
        assert await opens_with(bot, ann.cookie)


async def test_someone_who_plays_on_their_second_day_is_no_passer_by(web):
    await (ann := web.person()).post("/hello")
    await run_for(web.bot, days=1)
    await ann.say("/nim")
    await run_for(web.bot, days=30)
    assert await opens_with(web.bot, ann.cookie)
