"""Keeps each projector's page up to date."""

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from bot.adapters.web.markup import Markup
from bot.adapters.web.tabs import SENDING_SECONDS
from bot.chat.outbox import is_over_with
from bot.chat.projection import Projection, Projector

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.3
REVOKED = 4004
_REGIONS = ("doorway", "contest", "others", "reveal", "exhibit")


class Show:
    """One link's audience, who share the looking."""

    def __init__(self, projector: Projector, markup: Markup, clock: Callable[[], float]) -> None:
        self._projector, self._markup, self._clock = projector, markup, clock
        # What each was last sent, so that only the regions that change are drawn again.
        self.audience: dict[web.WebSocketResponse, Projection | None] = {}

    async def run(self) -> None:
        """Until cancelled."""
        while True:
            try:
                await is_over_with(self._update)
            except Exception:
                log.exception("A projector's page failed")
                await asyncio.sleep(SENDING_SECONDS)
            await asyncio.sleep(LOOK_SECONDS)

    async def _update(self) -> None:
        newest = await self._projector.look()
        await asyncio.gather(*(self._bring_up(each, newest) for each in list(self.audience)))

    async def _bring_up(self, socket: web.WebSocketResponse, newest: Projection | None) -> None:
        if newest is None:
            await socket.close(code=REVOKED)
            return
        if (shown := self.audience.get(socket, newest)) == newest:
            return
        self.audience[socket] = newest
        regions = {
            name: self._markup.page(f"projector/{name}", projection=newest)
            for name in _REGIONS
            if shown is None or getattr(shown, name) != getattr(newest, name)
        }
        with suppress(OSError):
            async with asyncio.timeout(SENDING_SECONDS):
                await socket.send_str(json.dumps({"now": self._clock(), "regions": regions}))
                return
        await socket.close(drain=False)
