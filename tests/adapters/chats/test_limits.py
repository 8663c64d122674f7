"""Nobody can slow or stop the bot for anyone else."""

import asyncio
import contextlib
import os
import sqlite3
import time
from functools import partial
from multiprocessing import active_children

import pytest

from bot.logs import MaskingFormatter
from bot.workers import Overloaded, Workers
from engine.game import GameError
from engine.games import GAMES
from engine.learners import new_learner
from storage import drafts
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
    workers = Workers(most=3, max_jobs=2)
    try:
        results = await asyncio.gather(
            *(workers.run(time.sleep, 0) for _ in range(3)), return_exceptions=True
        )
        assert [type(result) for result in results] == [type(None), type(None), Overloaded]
        assert await workers.run(abs, -1) == 1
    finally:
        workers.close()


async def test_a_move_gets_a_worker_however_much_else_is_running():
    async def slice_():
        async with workers.turn(object()):
            await workers.run_slice(partial(time.sleep, 600))

    with contextlib.closing(Workers(most=3, max_jobs=3)) as workers:
        others = [slice_(), slice_(), *(workers.run(time.sleep, 600) for _ in range(3))]
        busy = asyncio.gather(*others)
        await asyncio.sleep(0)
        assert await asyncio.wait_for(workers.run_move(partial(abs, -1)), 60) == 1
        busy.cancel()
        await asyncio.gather(busy, return_exceptions=True)


async def test_closing_does_not_wait_for_work_that_nobody_wants():
    with contextlib.closing(Workers(most=3)) as workers:
        pid = await workers.run(os.getpid)
        endless = asyncio.create_task(workers.run(time.sleep, 600))
        await workers.run_move(os.getpid)
        endless.cancel()
    assert await until(lambda: pid not in [each.pid for each in active_children()])


async def test_a_failure_in_a_worker_is_logged_with_its_place_and_not_its_words():
    typed = "zanzibar"
    with contextlib.closing(Workers(most=3)) as workers, pytest.raises(GameError) as raised:
        await workers.run(new_learner, GAMES["nim"], typed)
    logged = MaskingFormatter([]).formatException((None, raised.value, None))
    assert ("in new_learner" in logged, typed in logged) == (True, False)


async def test_a_finished_job_outlasts_a_locked_database(chat, monkeypatch):
    complete, faults = drafts.complete, [sqlite3.OperationalError("database is locked")] * 2

    def locked_at_first(*arguments):
        if faults:
            raise faults.pop()
        complete(*arguments)

    monkeypatch.setattr(drafts, "complete", locked_at_first)
    monkeypatch.setattr("bot.play.commands.jobs.FINISH_WAITS", (0, 0))
    ann = chat.person()
    await ann.say("/train nim 10")
    assert "10 games" in (await ann.press("Keep")).text


async def test_a_coached_move_that_was_saved_is_never_called_refused(chat, monkeypatch):
    async def crowded(*arguments):
        raise Overloaded

    ann = chat.person()
    await ann.say("/bot review random")
    with monkeypatch.context() as patch:
        patch.setattr("bot.bots.commands.hosts._advice", crowded)
        assert "Your game is saved" in (await ann.say("/move 3")).text
    assert "Your bot played 3." in (await ann.press("Carry on")).text


async def test_past_the_limit_on_long_jobs_comes_a_clear_refusal(ann, monkeypatch):
    monkeypatch.setattr("bot.workers.MAX_LONG_JOBS", 0)
    assert "too much to do" in (await ann.say("/train nim")).text
    assert (await ann.say("/nim")).moves


async def test_a_flood_of_training_from_one_person_is_one_run(telegram, monkeypatch):
    ann, workers, jobs = telegram.person(), telegram.bot.conversation.services.workers, []
    run, answer, begun = workers.run_slice, telegram.bot.conversation.answer, []

    async def counted(request):
        begun.append(reply := await answer(request))
        return reply

    async def once_all_have_come(job):
        """Or on a slow machine each run might rightly end before the next is asked for."""
        await until(lambda: len(begun) == 40)
        jobs.append(job)
        return await run(job)

    monkeypatch.setattr(telegram.bot.conversation, "answer", counted)
    monkeypatch.setattr(workers, "run_slice", once_all_have_come)
    for _ in range(40):
        await ann.send("/train nim 10")
    await until(lambda: ann.showing("Tap Keep to"))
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
