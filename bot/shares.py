"""Whose share of the server a piece of work draws on, and how much of a queue a share may hold.

Each class with work open has a share, and everyone else shares one. So a visitor gains nothing by
being many people.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from typing import Final, TypeAlias

# A class's id, so an older class has a lower one.
Share: TypeAlias = int | None
STRANGERS: Final = None

_find_share: ContextVar[Callable[[], Awaitable[Share]] | None] = ContextVar("share", default=None)


class Overloaded(Exception):
    """Too many jobs are waiting already."""


@contextmanager
def drawing_on(find_share: Callable[[], Awaitable[Share]]) -> Iterator[None]:
    """Says whose work is done inside. `find_share` is called only for work that has to queue."""
    token = _find_share.set(find_share)
    try:
        yield
    finally:
        _find_share.reset(token)


async def current_share() -> Share:
    return await find_share() if (find_share := _find_share.get()) else STRANGERS


class Places:
    """A queue's places. No share can use up another's, and yet their total is bounded.

    Classes are free to make, so past the total the latest comer is pushed out: a stranger, or else
    one from the class that holds the most, or from the youngest of those.
    """

    def __init__(self, in_all: int) -> None:
        self._in_all = in_all
        # By holder, in the order they came: its share, and how many places it takes.
        self._holders: dict[asyncio.Timeout, tuple[Share, int]] = {}
        self._held = Counter[Share]()

    def require_room(self, share: Share, most: int) -> None:
        """Checks that the share has room, and would not have to give way. Raises Overloaded."""
        held = self._held + Counter([share])
        would_be_pushed_out = held.total() > self._in_all and _first_to_give_way(held) == share
        if held[share] > most or would_be_pushed_out:
            raise Overloaded

    @asynccontextmanager
    async def hold(self, share: Share, places: int = 1) -> AsyncIterator[None]:
        """Holds a place. Raises Overloaded if it is pushed out."""
        try:
            async with asyncio.timeout(None) as holder:
                self._holders[holder] = share, places
                self._held[share] += places
                try:
                    self._push_out_any_excess()
                    yield
                finally:
                    self._release(holder)
        except TimeoutError:
            if holder.expired():
                raise Overloaded from None
            raise

    def _push_out_any_excess(self) -> None:
        while self._held.total() > self._in_all:
            loser = _first_to_give_way(self._held)
            latest = [each for each, (share, _) in self._holders.items() if share == loser][-1]
            self._release(latest)
            latest.reschedule(0)

    def _release(self, holder: asyncio.Timeout) -> None:
        if holder in self._holders:
            share, places = self._holders.pop(holder)
            self._held -= Counter({share: places})


def _first_to_give_way(held: Counter[Share]) -> Share:
    return max(held, key=lambda share: (share is STRANGERS, held[share], share or 0))
