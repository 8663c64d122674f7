"""What the networked adapters share: their shape, their tasks and their patience."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from typing import Any, Protocol

log = logging.getLogger(__name__)

# Under the ten seconds that Docker allows between SIGTERM and SIGKILL.
GRACE_SECONDS = 6.0


class PlatformError(Exception):
    """A fault that retrying cannot mend, such as a wrong token. The message is for the operator."""


class Adapter(Protocol):
    name: str

    @property
    def is_connected(self) -> bool: ...

    async def run(self) -> None:
        """Serve until cancelled, then finish what is in flight. Raises PlatformError."""


class Tasks:
    """Work in flight, so that shutting down can wait for it."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        self.watch(asyncio.create_task(work))

    def watch(self, task: asyncio.Task[Any]) -> None:
        self._running.add(task)
        task.add_done_callback(self._finished)

    async def finish(self, seconds: float = GRACE_SECONDS) -> None:
        if self._running:
            await asyncio.wait(self._running, timeout=seconds)
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A task failed", exc_info=error)


def back_off(first: float = 0.5, longest: float = 30.0) -> Iterator[float]:
    """Seconds to wait before each new try."""
    seconds = first
    while True:
        yield seconds
        seconds = min(seconds * 2, longest)
