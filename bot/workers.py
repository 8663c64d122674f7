"""A bounded pool of processes for work too heavy for the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager
from functools import partial
from typing import ParamSpec, TypeVar

from bot.limits import Turnstile

Params = ParamSpec("Params")
T = TypeVar("T")

# Room for several classes to ask for a picture at the same moment.
MAX_JOBS, MAX_LONG_JOBS = 200, 200


class Overloaded(Exception):
    """Too many jobs are waiting already."""


class Workers:
    def __init__(self, processes: int | None = None, max_jobs: int = MAX_JOBS) -> None:
        self._processes = processes or min(os.cpu_count() or 1, 4)
        self._room = max_jobs
        self._pool = self._new_pool()
        self._long_jobs, self._turns = 0, Turnstile()
        self._slices = asyncio.Semaphore(self._processes)

    def require_room(self) -> None:
        """Raises Overloaded if no more long jobs should be started."""
        if self._long_jobs >= MAX_LONG_JOBS:
            raise Overloaded

    @asynccontextmanager
    async def turn(self, owner: Hashable) -> AsyncIterator[None]:
        """Wait to run a long job's next slice. Owners take turns, however many jobs they have."""
        self._long_jobs += 1
        try:
            async with self._turns.turn(owner), self._slices:
                yield
        finally:
            self._long_jobs -= 1

    async def run(self, job: Callable[Params, T], *args: Params.args, **kwargs: Params.kwargs) -> T:
        """Run a pure function in another process. Raises Overloaded."""
        if not self._room:
            raise Overloaded
        self._room -= 1
        try:
            return await self._submit(partial(job, *args, **kwargs))
        except BrokenProcessPool:
            return await self._submit(partial(job, *args, **kwargs))
        finally:
            self._room += 1

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    async def _submit(self, job: Callable[[], T]) -> T:
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job)
        except BrokenProcessPool:
            # One death breaks the whole pool. The first job to notice replaces it.
            if self._pool is pool:
                pool.shutdown(wait=False)
                self._pool = self._new_pool()
            raise

    def _new_pool(self) -> ProcessPoolExecutor:
        # Spawned, because a fork would copy the database's threads and locks mid-use.
        context = multiprocessing.get_context("spawn")
        # One more than long jobs may use, so that a move never waits behind them.
        return ProcessPoolExecutor(self._processes + 1, context, initializer=_become_worker)


def _become_worker() -> None:
    # Ctrl-C reaches the whole process group, and shutting down is the parent's job.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)  # the event loop comes first
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
