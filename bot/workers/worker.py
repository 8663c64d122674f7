"""The server's handle on one worker process."""

import asyncio
import multiprocessing
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.context import BaseContext
from typing import TypeVar

from bot.workers import process

T = TypeVar("T")
# Spawned, because a fork would copy the database's threads and locks mid-use.
CONTEXT: BaseContext = multiprocessing.get_context("spawn")


class Worker:
    """Has an executor to itself, because one death breaks every job that an executor holds."""

    def __init__(self, warm_up: Callable[[], None]) -> None:
        """`warm_up` is the first job of its process, and of any that takes its place."""
        self._warm_up = warm_up
        # The process exits when the sending end closes, even in mid-job or after a SIGKILL here.
        self._lifeline, self._holding = multiprocessing.Pipe(duplex=False)
        self._executor: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[], T]) -> T:
        """Runs the job. If the process dies, the job has one more try in a new one."""
        try:
            return await self._submit(job)
        except BrokenProcessPool:
            if self._holding.closed:
                raise
            return await self._submit(job)

    def close(self) -> None:
        self._drop_executor()
        self._holding.close()
        self._lifeline.close()

    async def _submit(self, job: Callable[[], T]) -> T:
        if self._executor is None:
            self._executor = ProcessPoolExecutor(1, CONTEXT, process.begin, (self._lifeline,))
            with _ctrl_c_held():
                self._executor.submit(process.on, self._warm_up)
        try:
            with _ctrl_c_held():
                answer = self._executor.submit(process.on, job)
            return await asyncio.wrap_future(answer)
        except BrokenProcessPool:
            self._drop_executor()
            raise

    def _drop_executor(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A process started meanwhile inherits this, and so is deaf from its first instruction."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
