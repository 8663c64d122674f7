"""The pool, with real processes."""

import asyncio
import contextlib
import os
import signal
import subprocess
import sys
import time
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing import active_children

import pytest

from bot.workers import Workers
from tests.support.bots import until


def running():
    return {each.pid for each in active_children()}


def calculate():
    import numpy as np

    time.sleep(0.05)
    return os.getpid(), int(np.sum([1, 2]))


def wait_for(file):
    with file.with_suffix(".begun").open("a") as tally:
        tally.write("x")
    while not file.exists():
        time.sleep(0.01)
    return "done"


async def test_one_worker_loads_the_heavy_libraries_for_everyone():
    with contextlib.closing(Workers(most=3)) as workers:
        answers = await asyncio.gather(
            *(run(calculate) for run in [workers.run, workers.run_move] * 6)
        )
    assert [total for _, total in set(answers)] == [3]


async def test_a_single_worker_does_every_kind_of_job():
    with contextlib.closing(Workers(most=1)) as workers:
        lanes = workers.run_slice, workers.run, workers.run_move
        answers = await asyncio.gather(*(run(calculate) for run in lanes))
        pids = await asyncio.gather(*(run(os.getpid) for run in lanes))
    assert {pid for pid, _ in answers} == set(pids) == {pids[0]}


async def test_an_idle_worker_goes_and_another_comes_when_needed(monkeypatch):
    monkeypatch.setattr("bot.workers.pool.IDLE_SECONDS", 0.1)
    with contextlib.closing(Workers(most=1)) as workers:
        first = await workers.run(os.getpid)
        assert await until(lambda: first not in running())
        assert await workers.run(os.getpid) != first


async def test_a_worker_that_dies_fails_only_its_own_job(tmp_path):
    go = tmp_path / "go"
    with contextlib.closing(Workers(most=3)) as workers:
        bystander = asyncio.create_task(workers.run(wait_for, go))
        await until(go.with_suffix(".begun").exists)
        with pytest.raises(BrokenProcessPool):
            await workers.run(os._exit, 1)
        go.touch()
        assert await bystander == "done"
        assert go.with_suffix(".begun").read_text() == "x"
        assert await workers.run(abs, -1) == 1


async def test_a_new_move_gets_a_worker_among_a_crowd_of_slow_ones():
    with contextlib.closing(Workers(most=2)) as workers:
        slow = [workers.run_move(partial(time.sleep, 600), "slow") for _ in range(30)]
        crowd = asyncio.gather(*slow)
        await asyncio.sleep(0)
        assert await asyncio.wait_for(workers.run_move(partial(abs, -1), "quick"), 60) == 1
        crowd.cancel()
        await asyncio.gather(crowd, return_exceptions=True)


INTERRUPTED = """
import asyncio, contextlib, multiprocessing, os, signal, sys
from bot.workers import Workers

async def main():
    with contextlib.closing(Workers()) as workers:
        job = asyncio.create_task(workers.run(abs, -1))
        while not multiprocessing.active_children():
            await asyncio.sleep(0)
        await asyncio.sleep(float(sys.argv[1]))
        os.killpg(0, signal.SIGINT)
        await asyncio.sleep(60)

with contextlib.suppress(KeyboardInterrupt):
    asyncio.run(main())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("seconds", ["0", "0.05", "0.3"])
async def test_ctrl_c_while_the_first_worker_starts_prints_nothing(seconds):
    program = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", INTERRUPTED, seconds),
        stderr=asyncio.subprocess.PIPE,
        start_new_session=True,
        # A test run in the background would pass on its own deafness to Ctrl-C.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    )
    _, complaints = await asyncio.wait_for(program.communicate(), 30)
    assert (program.returncode, complaints) == (0, b"")


async def test_a_process_that_takes_a_dead_ones_place_is_warmed_up_too():
    with contextlib.closing(Workers(most=1, warm_up=partial(os.putenv, "WARM", "yes"))) as workers:
        os.kill(await workers.run(os.getpid), signal.SIGKILL)
        assert await workers.run(subprocess.getoutput, "echo $WARM") == "yes"
