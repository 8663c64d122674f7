"""Middling work on the event loop: too small to send to a worker, and too big for a crowd."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from bot.limits import Turnstile
from bot.shares import current_share
from storage.database import Database, Work

Found = TypeVar("Found")
T = TypeVar("T")


class Pacer:
    """Does one piece at a time, and then rests for as long as that took.

    However many pieces are waiting, moves have the loop and the database half of the time.
    Shares take turns, so a class waits for one piece of all the strangers'.
    """

    def __init__(self) -> None:
        self._lock, self._rested_at = asyncio.Lock(), 0.0
        self._shares = Turnstile()

    async def run(self, work: Callable[[], T]) -> T:
        async with self._turn():
            return self._timed(work)

    async def read(self, database: Database, fetch: Work[Found], use: Callable[[Found], T]) -> T:
        """Reads many rows: the database's thread runs `fetch`, and the loop runs `use`."""
        async with self._turn():
            found = await database.read(fetch)
            return self._timed(lambda: use(found))

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self._shares.turn(await current_share()), self._lock:
            await asyncio.sleep(self._rested_at - time.monotonic())
            yield

    def _timed(self, work: Callable[[], T]) -> T:
        began = time.thread_time()
        try:
            return work()
        finally:
            self._rested_at = time.monotonic() + time.thread_time() - began
