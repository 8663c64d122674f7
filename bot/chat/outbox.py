"""The outbox's one rule, and the replies in it. The noticeboard sends what nobody asked for.

Whatever is owed stays stored until the platform has taken it, or has refused it for good. Only
replies that nobody collects go sooner: see `trimming`.
"""

import asyncio
import itertools
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from bot.chat.context import Services
from bot.chat.trimming import Trimmer
from bot.workers import Overloaded as Overloaded
from storage import owed_messages
from storage.errors import Unavailable

log = logging.getLogger(__name__)

# Adapters know only this package.
PendingReply: TypeAlias = owed_messages.PendingReply
TIDY_SECONDS = 1.0
TIDYINGS_TO_A_TRIM = 10


class CannotPost(Exception):
    """The bot is not allowed to write there, and trying again would not help."""


class TryLater(Exception):
    """The platform is out of reach."""


async def try_deliver(send: Callable[[], Awaitable[object]]) -> bool:
    """Makes one try at delivering something. False if it is still owed afterwards."""
    try:
        await send()
    except CannotPost:
        log.warning("A message was refused wherever it could go")
    except (TryLater, Unavailable, Overloaded) as error:
        log.warning("A message that is owed has to wait (%s)", type(error).__name__)
        return False
    return True


class PendingReplies:
    """The replies that are owed, for an adapter to collect and settle."""

    def __init__(self, services: Services) -> None:
        self._database, self._clock = services.database, services.clock
        # Delivered, and yet to be deleted.
        self._delivered: set[int] = set()
        self._trimmer = Trimmer(services)

    async def undelivered(self, platform: str, address: str | None = None) -> list[PendingReply]:
        """The pending replies of a platform, or of one address, oldest first. Raises Unavailable.

        Those being answered right now are among them, so ask before taking requests from there.
        """
        owed = await self._database.read(
            lambda tx: owed_messages.undelivered(tx, platform, address)
        )
        return [pending for pending in owed if pending.id not in self._delivered]

    async def stands(self, pending: PendingReply) -> bool:
        """Whether it is still pending: no newer board has taken its place, and no /forget."""
        with suppress(Unavailable):
            return await self._database.read(partial(owed_messages.is_owed, reply_id=pending.id))
        return True

    async def settle(self, pending: PendingReply, lazily: bool = False) -> None:
        """The platform has taken the reply, or has refused it for good.

        `lazily` leaves it to the next tidying, for a reply that is harmless if a crash repeats it.
        """
        if pending.id:
            self._delivered.add(pending.id)
            if not lazily:
                await self._mark_delivered({pending.id})

    async def keep_tidy(self) -> None:
        """Marks what was settled lazily, drops lapsed tokens, and trims, until cancelled."""
        try:
            for tidying in itertools.count():
                by = self._clock() + TIDY_SECONDS
                with suppress(Unavailable):
                    if await self._database.read(partial(owed_messages.any_token_lapses, by=by)):
                        await self._database.write(partial(owed_messages.drop_tokens, by=by))
                    if not tidying % TIDYINGS_TO_A_TRIM:
                        await self.trim()
                await asyncio.sleep(TIDY_SECONDS)
                await self._mark_delivered({*self._delivered})
        finally:
            await self._mark_delivered({*self._delivered})

    async def trim(self) -> None:
        """Brings the replies that nobody has collected within their limits. Raises Unavailable."""
        await self._mark_delivered(await self._trimmer.trim())

    async def _mark_delivered(self, ids: set[int]) -> None:
        if not ids:
            return
        try:
            was_last_trace = await self._database.write(
                partial(owed_messages.mark_delivered, ids=ids)
            )
        except Unavailable as error:
            log.warning("A reply that was delivered has yet to be deleted: %s", error)
            return
        self._delivered -= ids
        if was_last_trace:  # the confirmation of /forget is the last row to name its person
            await self._database.scrub()
