"""Makes each day's backup, and deletes those that it has replaced."""

import asyncio
import logging
import time
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Event
from zoneinfo import ZoneInfo

from bot.chat.context import Services
from bot.views.errors import sentence
from storage.errors import BadDatabase, Unavailable

log = logging.getLogger(__name__)

LOOK_SECONDS, RETRY_SECONDS = 2.0, 600.0
# A date replaces no backup until it has lasted this long, so a clock's slip deletes none.
STEADY_SECONDS = 60.0


class DailyBackups:
    def __init__(self, services: Services) -> None:
        self._database, self._folder = services.database, services.database.backups
        self._clock, self._zone = services.clock, ZoneInfo(services.time_zone)
        self._today: Path | None = None
        self._since, self._has_rotated = 0.0, False

    async def serve(self) -> None:
        """Makes each day's backup, until cancelled."""
        while True:
            try:
                await self.look()
            except (BadDatabase, Unavailable, OSError) as error:
                log.error("The daily backup failed, so no older one goes. %s", sentence(error))
                await asyncio.sleep(RETRY_SECONDS)
            await asyncio.sleep(LOOK_SECONDS)

    async def look(self) -> None:
        """Does what is due. Raises BadDatabase or Unavailable."""
        today = self._folder.daily(datetime.fromtimestamp(self._clock(), self._zone).date())
        if today != self._today:
            await self._make(today)
            self._today, self._since, self._has_rotated = today, time.monotonic(), False
        elif not self._has_rotated and time.monotonic() >= self._since + STEADY_SECONDS:
            await self._rotate(today)
            self._has_rotated = True

    async def _make(self, target: Path) -> None:
        if await asyncio.to_thread(target.exists):
            return
        stop = Event()
        making = asyncio.get_running_loop().run_in_executor(None, self._folder.make, target, stop)
        try:
            await asyncio.shield(making)
        finally:
            # If the server is stopping, the thread gives up and clears away its half of a file.
            stop.set()
            await asyncio.gather(making, return_exceptions=True)
        log.info("Backed up to %s", target)

    async def _rotate(self, today: Path) -> None:
        files = await asyncio.to_thread(self._folder.files)
        outlived = partial(self._folder.outlived, files=files, today=today)
        for file in await self._database.write(outlived):
            await asyncio.to_thread(self._folder.delete, file)
            log.info("Deleted %s, which has %d newer daily backups", file, self._folder.keep)
