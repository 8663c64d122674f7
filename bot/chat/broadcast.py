"""Spaces out the private messages that go to a whole class."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager

from bot.chat.screen import Screen
from bot.limits import Turnstile

# Telegram allows about 30 a second. Discord gives no figure for opening private chats, and blocks
# a bot that does it quickly, so it gets the careful pace.
SECONDS_APART = {"telegram": 0.05, "web": 0.0}
CAREFUL_SECONDS = 1.0
# Dropping a stale message takes a write, and a crowd of those must leave room for moves.
DROPPING_SECONDS = 0.01
# A platform that is slow or down holds only this many of the connections that moves need.
MOST_UNDER_WAY = 4
# Each browser has a connection of its own, and a room of shut laptops must hold up nobody.
MORE_UNDER_WAY = {"web": 100}


class Broadcast:
    """A platform's queue of notices. Subjects take turns, so homework can't hold up a lesson."""

    def __init__(self, platform: str) -> None:
        self._apart = SECONDS_APART.get(platform, CAREFUL_SECONDS)
        self._subjects, self._next = Turnstile(), asyncio.Lock()
        self._places = asyncio.Semaphore(MORE_UNDER_WAY.get(platform, MOST_UNDER_WAY))
        self._free_at = self._held_until = 0.0

    def hold(self, seconds: float) -> None:
        """The platform is down, or has asked for a slower pace, so the rest had better wait too."""
        self._held_until = time.monotonic() + seconds

    @asynccontextmanager
    async def turn(
        self, subject: Hashable, compose: Callable[[], Awaitable[Screen | None]]
    ) -> AsyncIterator[Screen | None]:
        """Gives the message when it may be sent. It is composed after the wait, not before."""
        has_place = False
        try:
            async with self._subjects.turn(subject), self._next:
                has_place = await self._places.acquire()
                await asyncio.sleep(self._free_at - time.monotonic())
                await asyncio.sleep(self._held_until - time.monotonic())
                screen = await compose()
                self._free_at = time.monotonic() + (self._apart if screen else DROPPING_SECONDS)
            yield screen
        finally:
            if has_place:
                self._places.release()
