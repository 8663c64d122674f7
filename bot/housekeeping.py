"""Counts the time that passes, and deletes what has had its time, whether or not anyone plays."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.chat.context import Services
from bot.privacy.commands import expire_browser
from storage import browsers, inbox, presence, retention, uptime
from storage.database import REST_SECONDS, Transaction
from storage.errors import Conflict, Unavailable

log = logging.getLogger(__name__)

TICK_SECONDS = 1.0
# Of a longer gap between ticks, the rest was not seen: the computer slept, or its timer jumped.
LONGEST_TICK = 60.0


class Housekeeper:
    def __init__(self, services: Services) -> None:
        self._database, self._services = services.database, services
        # The uptime as it was last stored, and the seconds seen since.
        self._stored, self._unstored = 0.0, 0.0

    async def serve(self) -> None:
        """Tidies at each step of uptime, until cancelled."""
        try:
            while True:
                try:
                    await self.tidy()
                except Exception:
                    log.exception("Housekeeping failed")
                await self._count(uptime.STEP_SECONDS)
        finally:
            with suppress(Unavailable):
                await self._store_uptime()
            await self._database.scrub()

    async def tidy(self) -> None:
        """Does what is due. What a busy or full disk prevents stays due."""
        with suppress(Unavailable):
            await self._sweep(await self._store_uptime())
        await self._database.scrub()
        await self._database.finish_scrubbing()

    async def _count(self, seconds: float) -> None:
        until = self._unstored + seconds
        while self._unstored < until:
            began = time.monotonic()
            await asyncio.sleep(TICK_SECONDS)
            await self._database.finish_scrubbing()
            self._unstored += min(time.monotonic() - began, LONGEST_TICK)

    async def _store_uptime(self) -> float:
        seconds = self._stored + self._unstored
        self._stored = await self._database.write(partial(uptime.advance_to, seconds=seconds))
        self._unstored = 0.0
        return self._stored

    async def _sweep(self, now: float) -> None:
        async def all_of(step: Callable[[Transaction, float], int]) -> int:
            total = 0
            while count := await self._database.write(lambda tx: step(tx, now)):
                total += count
                await asyncio.sleep(REST_SECONDS)
            return total

        went = Counter[str]()
        try:
            went[inbox.NAME] = await all_of(inbox.prune)
            for life in retention.LIVES:
                await all_of(life.stamp)
                went[life.name] = await all_of(life.expire)
            went[presence.NAME] = await all_of(presence.expire_names)
            await all_of(browsers.stamp)
            await all_of(browsers.note_players)
            went[browsers.UNUSED_NAME] = await all_of(browsers.expire_unused)
            await self._expire_idle(now, went)
            went[retention.REPLIES.name] += await self._database.write(
                browsers.drop_stranded_replies
            )
        finally:
            if counts := [f"{name}: {count}" for name, count in went.items() if count]:
                log.info("Deleted for their age: %s", "; ".join(counts))

    async def _expire_idle(self, now: float, went: Counter[str]) -> None:
        with suppress(Conflict):  # a table has just moved on, so the rest wait for the next sweep
            while idle := await self._database.read(partial(browsers.idle, uptime=now)):
                for browser in idle:
                    if name := (await expire_browser(self._services, browser, now)).value:
                        went[name] += 1
