"""Nobody can slow or stop the bot for anyone else."""

import asyncio
import time

import pytest

from bot.workers import Overloaded, Workers
from tests.support.bots import until


async def test_a_call_that_times_out_is_tried_again(telegram, monkeypatch):
    monkeypatch.setattr("bot.adapters.telegram.transport.SECONDS", 0.3)
    fake, ann = telegram.bot.telegram, telegram.person()
    await ann.say("/nim 20")
    fake.latency = 0.5
    fake.press(ann.id, ann.last.message, "Take 1")
    await until(lambda: [call.method for call in fake.calls].count("editMessageText") > 1)
    fake.latency = 0
    await telegram.bot.settle()
    assert ann.showing("You took 1.")
    assert telegram.bot.query("SELECT plies FROM matches") == [(2,)]


async def test_a_full_queue_refuses_at_once_and_recovers():
    workers = Workers(processes=1, max_jobs=2)
    try:
        results = await asyncio.gather(
            *(workers.run(time.sleep, 0) for _ in range(3)), return_exceptions=True
        )
        assert [type(result) for result in results] == [type(None), type(None), Overloaded]
        assert await workers.run(abs, -1) == 1
    finally:
        workers.close()


async def test_past_the_limit_on_long_jobs_comes_a_clear_refusal(ann, monkeypatch):
    monkeypatch.setattr("bot.workers.MAX_LONG_JOBS", 0)
    assert "too much to do" in (await ann.say("/train nim")).text
    assert (await ann.say("/nim")).moves


async def test_a_flood_of_training_from_one_person_is_one_run(telegram, monkeypatch):
    ann, workers, jobs = telegram.person(), telegram.bot.conversation.services.workers, []
    run = workers.run
    monkeypatch.setattr(workers, "run", lambda job: jobs.append(job) or run(job))
    for _ in range(40):
        await ann.send("/train nim 10")
    await until(lambda: ann.showing("Best possible"))
    await telegram.bot.settle()
    assert len(jobs) < 12
    assert len(telegram.bot.query("SELECT * FROM drafts")) == 1


@pytest.mark.parametrize(
    ("line", "limit", "table"),
    [("/duel machine", 10, "invitations"), ("/class new A", 20, "classes")],
)
async def test_what_one_person_can_store_is_bounded(telegram, line, limit, table):
    group = telegram.group()
    ann = telegram.person("Ann", group if "duel" in line else None)
    telegram.bot.adapters[0]._outbox._allowance.limit = 1000
    for _ in range(limit + 2):
        await ann.say(line)
    assert len(telegram.bot.query(f"SELECT * FROM {table}")) == limit
    assert len(telegram.bot.query("SELECT * FROM learners")) <= 11
