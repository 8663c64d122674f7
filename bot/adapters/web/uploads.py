"""Files that a tab sends, and the limits on them."""

import asyncio
from collections.abc import Mapping
from functools import partial

from aiohttp import web

from bot.adapters.web.delivery import Delivery
from bot.adapters.web.lines import LARGEST_MESSAGE
from bot.adapters.web.room import Claim, Room
from bot.adapters.web.tabs import Tab
from bot.chat.conversation import IMPORT
from bot.chat.ranks import Ranks
from bot.chat.request import Typed, Upload
from bot.i18n import Lazy

# In bytes. No learner file or book of games may be larger.
LARGEST_UPLOAD = 10_000_000
# Of all the uploads under way, so that a class can load its small files together.
UPLOAD_ROOM, UPLOAD_SECONDS = 4 * LARGEST_UPLOAD, 120.0


class Uploads:
    def __init__(self, ranks: Ranks, delivery: Delivery, words: Mapping[str, Lazy]) -> None:
        self._delivery, self._words = delivery, words
        self._room = Room(ranks, UPLOAD_ROOM, UPLOAD_ROOM)
        # The addresses of those who are sending one.
        self.under_way: set[str] = set()

    async def take(self, request: web.Request, tab: Tab, name: str, ref: int) -> None:
        """The answer goes to the tab. Raises an HTTP error."""
        if (size := request.content_length) is None:
            raise web.HTTPLengthRequired(text=str(self._words["upload_failed"]))
        if size > LARGEST_UPLOAD:
            refusal = self._words["too_large"].format(megabytes=LARGEST_UPLOAD // 10**6)
            raise web.HTTPRequestEntityTooLarge(LARGEST_UPLOAD, text=refusal)
        # A file that is no larger than a message takes no room, and so is never turned away.
        who = tab.browser.platform, tab.browser.account
        claim = Claim(tab.visit.network, who, size=size if size > LARGEST_MESSAGE else 0)
        if tab.address in self.under_way or not await self._room.make_room(claim):
            raise web.HTTPTooManyRequests(text=str(self._words["uploads_busy"]))
        self.under_way.add(tab.address)
        try:
            with self._room.held(claim):
                content = await self._read(request, claim)
                upload = Upload(name, len(content), lambda: asyncio.sleep(0, content))
                await self._delivery.answer(tab, Typed(IMPORT), ref, upload=upload)
        finally:
            self.under_way.discard(tab.address)

    async def _read(self, request: web.Request, claim: Claim) -> bytes:
        try:
            async with asyncio.timeout(UPLOAD_SECONDS) as timeout:
                claim.give_way = partial(_cut_short, timeout) if claim.size else None
                return await request.clone(client_max_size=LARGEST_UPLOAD + 1).read()
        except OSError:
            raise web.HTTPRequestTimeout(text=str(self._words["upload_failed"])) from None
        finally:
            claim.give_way = None


def _cut_short(timeout: asyncio.Timeout) -> None:
    if not timeout.expired():
        timeout.reschedule(0)
