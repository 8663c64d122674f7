"""A queue for each chat, so that one chat's limits and faults never hold up another."""

import asyncio
import logging
import time
import warnings
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from datetime import timedelta
from typing import TypeAlias

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError
from telegram.warnings import PTBDeprecationWarning

from bot.adapters.lifecycle import Tasks, back_off
from bot.limits import Allowance

log = logging.getLogger(__name__)
# `seconds_asked` reads both forms of retry_after.
warnings.filterwarnings("ignore", ".*retry_after", PTBDeprecationWarning)

# Sends and edits share Telegram's 20 a minute. The extra second covers clock drift.
GROUP_LIMIT, GROUP_SECONDS = 20, 61.0
# For a write that is not `patient`, and for a chat that keeps moving.
TRIES = 5
# Beyond this a chat's oldest replies are stale anyway, unless they are pending.
LONGEST_QUEUE = 300

# One call to Telegram, given the chat's id. Returns the id of the message it wrote.
Write: TypeAlias = Callable[[int], Awaitable[int]]


class Unchanged(Exception):
    """A write made no call, since its message shows that already. It costs the chat nothing."""

    def __init__(self, message_id: int) -> None:
        self.message_id = message_id


@dataclass
class _Job:
    write: Write
    follow: bool
    patient: bool
    kept: bool = False
    waiters: list[asyncio.Future[int | None]] = field(default_factory=list)

    def finish(self, message_id: int | None) -> None:
        for waiter in self.waiters:
            if not waiter.cancelled():
                waiter.set_result(message_id)


class Outbox:
    def __init__(
        self, group_limit: int = GROUP_LIMIT, group_seconds: float = GROUP_SECONDS
    ) -> None:
        self._allowance = Allowance(group_limit, group_seconds)
        self._queues: dict[int, OrderedDict[Hashable, _Job]] = {}
        self._paused_until: dict[int, float] = {}
        self._tasks = Tasks()
        # Groups found to have become supergroups: new ids by old, for the adapter to pick up.
        self.moved: dict[int, int] = {}

    def post(
        self,
        chat_id: int,
        key: Hashable | None,
        write: Write,
        follow: bool = True,
        patient: bool = True,
        kept: bool = False,
    ) -> Awaitable[int | None]:
        """Queue a write. It takes the place of one that is still waiting under the same key.

        The result is the message's id, or None if it could not be written. `follow` says whether
        to write to the supergroup instead, if that is what the chat has become. A `patient`
        write waits out any outage, and a `kept` one is never crowded out of the queue.
        """
        if chat_id not in self._queues:
            self._queues[chat_id] = OrderedDict()
            self._tasks.start(self._work(chat_id))
        queue = self._queues[chat_id]
        job = queue.setdefault(object() if key is None else key, _Job(write, follow, patient))
        job.write, job.kept = write, job.kept or kept
        job.patient = job.patient or patient
        job.waiters.append(asyncio.Future())
        if len(queue) > LONGEST_QUEUE:
            for stale in [each for each, waiting in queue.items() if not waiting.kept][:1]:
                queue.pop(stale).finish(None)
        return job.waiters[-1]

    def is_waiting(self, chat_id: int, key: Hashable) -> bool:
        return key in self._queues.get(chat_id, ())

    def delay(self, chat_id: int) -> float:
        """Seconds before a write posted now would go out."""
        paced = self._allowance.wait(chat_id, ahead=len(self._queues.get(chat_id, ())))
        return max(paced, self._paused_until.get(chat_id, 0) - time.monotonic())

    def is_busy(self, chat_id: int) -> bool:
        return self._allowance.used(chat_id) >= self._allowance.limit // 2

    async def close(self) -> None:
        await self._tasks.finish(seconds=0)

    async def _work(self, chat_id: int) -> None:
        queue = self._queues[chat_id]
        try:
            while queue:
                await self._make_room(chat_id)
                key, job = queue.popitem(last=False)
                job.finish(await self._deliver(chat_id, key, job))
        finally:
            del self._queues[chat_id]
            self._paused_until.pop(chat_id, None)

    async def _deliver(self, chat_id: int, key: Hashable, job: _Job) -> int | None:
        target, waits, failures = chat_id, back_off(), 0
        while failures < TRIES:
            try:
                return await self._counted(chat_id, job.write(target))
            except RetryAfter as error:
                log.warning("Telegram asked one chat to wait %.0f s", seconds_asked(error))
                self._paused_until[chat_id] = time.monotonic() + seconds_asked(error)
                await asyncio.sleep(seconds_asked(error))
            except ChatMigrated as error:
                target = self.moved[chat_id] = error.new_chat_id
                failures += 1 if job.follow else TRIES
            except TelegramError as error:
                log.warning("Telegram did not take a message: %s", error)
                if is_refusal(error):
                    return None
                failures += not job.patient
                await asyncio.sleep(next(waits))
            except Exception:
                log.exception("A message could not be built")
                return None
            await self._make_room(chat_id)
            if newer := self._queues[chat_id].pop(key, None):
                job.write, job.patient = newer.write, job.patient or newer.patient
                job.waiters += newer.waiters
        return None

    async def _counted(self, chat_id: int, call: Awaitable[int]) -> int:
        was_made = True
        try:
            return await call
        except Unchanged as unchanged:
            was_made = False
            return unchanged.message_id
        finally:
            # Only groups, whose ids are negative, are paced. A call counts from when it ended,
            # which is no earlier than when Telegram counted it.
            if chat_id < 0 and was_made:
                self._allowance.use(chat_id)

    async def _make_room(self, chat_id: int) -> None:
        if seconds := self._allowance.wait(chat_id):
            await asyncio.sleep(seconds)


def is_refusal(error: TelegramError | None) -> bool:
    """Whether Telegram itself has said no to this message, so that it would fail again."""
    # The library gives a 413 no class of its own.
    return isinstance(error, BadRequest | Forbidden) or "too large" in str(error).lower()


def seconds_asked(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else float(wait)
