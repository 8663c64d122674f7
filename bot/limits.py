"""Keeps one person from crowding out the rest."""

import asyncio
import time
from collections import Counter, OrderedDict, deque
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager


class Allowance:
    """A rate limit: at most `limit` uses for each key in any `seconds`."""

    def __init__(self, limit: int, seconds: float = 60.0) -> None:
        self.limit, self.seconds = limit, seconds
        # Least recently used first, so that idle keys are cheap to drop.
        self._uses: OrderedDict[Hashable, deque[float]] = OrderedDict()

    def used(self, key: Hashable) -> int:
        uses = self._uses.get(key, deque())
        while uses and uses[0] <= time.monotonic() - self.seconds:
            uses.popleft()
        return len(uses)

    def wait(self, key: Hashable, ahead: int = 0) -> float:
        """Seconds until `key` has room, if `ahead` other uses go first."""
        excess = self.used(key) + ahead - self.limit
        if excess < 0:
            return 0.0
        rounds, nth = divmod(excess, self.limit)
        uses, now = self._uses.get(key, ()), time.monotonic()
        return (uses[nth] if nth < len(uses) else now) + (rounds + 1) * self.seconds - now

    def use(self, key: Hashable) -> None:
        self._uses.setdefault(key, deque()).append(time.monotonic())
        self._uses.move_to_end(key)
        while self._uses and not self.used(oldest := next(iter(self._uses))):
            del self._uses[oldest]


class Guesses:
    """Wrong codes from each network address, where new people are free to make.

    A whole school may share one address, so a code that has been right there is never refused.
    """

    MOST_KNOWN = 10_000

    def __init__(self, limit: int = 200, seconds: float = 300.0) -> None:
        self._wrong = Allowance(limit, seconds)
        self._known: dict[tuple[str, str], None] = {}

    def knows(self, address: str, code: str) -> bool:
        return (address, code) in self._known

    def wait(self, address: str, code: str) -> float:
        return 0.0 if self.knows(address, code) else self._wrong.wait(address)

    def was_wrong(self, address: str) -> None:
        self._wrong.use(address)

    def was_right(self, address: str, code: str) -> None:
        self._known.pop((address, code), None)
        self._known[address, code] = None
        if len(self._known) > self.MOST_KNOWN:
            del self._known[next(iter(self._known))]


class Turnstile:
    """Lets each key's requests through `at_once` at a time, in the order they came."""

    def __init__(self, at_once: int = 1) -> None:
        self._at_once = at_once
        self._locks: dict[Hashable, asyncio.Semaphore] = {}
        self._users: Counter[Hashable] = Counter()

    async def wait(self, key: Hashable) -> None:
        """Waits for a turn, and gives it up at once."""
        if key in self._users:
            async with self.turn(key):
                pass

    @asynccontextmanager
    async def turn(self, key: Hashable) -> AsyncIterator[None]:
        self._users[key] += 1
        try:
            async with self._locks.setdefault(key, asyncio.Semaphore(self._at_once)):
                yield
        finally:
            self._users[key] -= 1
            if not self._users[key]:
                del self._users[key], self._locks[key]
