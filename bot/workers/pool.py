"""Starts workers as jobs need them, hands each job to one, and lets idle workers go."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

from bot.workers import process
from bot.workers.libraries import LibrariesNeeded
from bot.workers.schedule import Lane, Schedule, Ticket
from bot.workers.worker import Worker

T = TypeVar("T")

# Longer than a person thinks over a move, since starting again takes a second or two.
IDLE_SECONDS = 90.0


class _Libraries(Enum):
    """What a worker holds the heavy libraries for. Apart, so that no move waits for a slice."""

    FOR_MOVES = auto()
    FOR_SLICES = auto()


@dataclass(eq=False, slots=True)
class _Member:
    worker: Worker
    libraries: _Libraries | None = None
    leaving: asyncio.TimerHandle | None = None


class Pool:
    def __init__(self, schedule: Schedule, warm_up: Callable[[], None]) -> None:
        self._size, self._schedule, self._warm_up = schedule.workers, schedule, warm_up
        self._members: list[_Member] = []
        # The last to have worked comes last, and is used first, so that the others can go.
        self._idle: list[_Member] = []
        self._starting, self._closed = 0, False
        self._jobs: dict[Ticket, tuple[Callable[[], Any], asyncio.Future[Any]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(self, job: Callable[[], T], ticket: Ticket) -> T:
        if self._closed:
            raise RuntimeError("the workers are closed")
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs[ticket] = job, answer
        self._schedule.add(ticket)
        try:
            self._dispatch()
            return await answer
        finally:
            # An error's traceback holds this frame, and the cycle would keep the job's file alive.
            del self._jobs[ticket], answer
            self._schedule.withdraw(ticket)

    def close(self) -> None:
        self._closed = True
        for each in (*self._tasks, *(answer for _, answer in self._jobs.values())):
            each.cancel()
        for member in list(self._members):
            self._dismiss(member)

    def _dispatch(self) -> None:
        unserved = 0
        for ticket in self._schedule.in_order():
            if not self._idle and len(self._members) == self._size:
                return
            if not self._schedule.admits(ticket):
                # The worker that is kept for quick moves must be ready before one comes.
                unserved = max(unserved, not self._idle)
            elif member := self._take_member(ticket):
                self._schedule.start(ticket)
                self._in_background(self._work(member, ticket, *self._jobs[ticket]))
            elif not ticket.needs_libraries or self._may_load_libraries(ticket):
                unserved += 1
        # A job is not tied to a worker that is starting, since another may be free sooner.
        for _ in range(min(unserved - self._starting, self._size - len(self._members))):
            self._members.append(member := _Member(Worker(self._warm_up)))
            self._starting += 1
            self._in_background(self._start(member))

    def _take_member(self, ticket: Ticket) -> _Member | None:
        """An idle worker that suits the job, if there is one."""
        purpose = self._purpose(ticket)
        plain = [each for each in self._idle if not each.libraries]
        loaded = [each for each in self._idle if each.libraries in (purpose, _Libraries.FOR_SLICES)]
        if not ticket.needs_libraries:
            # Moves that need the libraries have nowhere else to go, so slow work keeps off theirs.
            if not (self._schedule.is_quick_move(ticket) or self._all_hold_libraries()):
                loaded = [each for each in loaded if each.libraries == _Libraries.FOR_SLICES]
            suited = plain or loaded
        elif not (suited := loaded) and plain and self._may_load_libraries(ticket):
            suited, plain[-1].libraries = plain, purpose
        if not suited and self._schedule.overtakes(ticket):
            suited = [each for each in self._idle if each.libraries]
        if not suited:
            return None
        self._idle.remove(member := suited[-1])
        if member.leaving:
            member.leaving.cancel()
        return member

    def _all_hold_libraries(self) -> bool:
        return sum(bool(each.libraries) for each in self._members) == self._size

    def _purpose(self, ticket: Ticket) -> _Libraries:
        apart = ticket.lane == Lane.SLICE and self._size > 1
        return _Libraries.FOR_SLICES if apart else _Libraries.FOR_MOVES

    def _may_load_libraries(self, ticket: Ticket) -> bool:
        purpose = self._purpose(ticket)
        most = max(self._size // 2 - 1, 1) if purpose == _Libraries.FOR_SLICES else 1
        return sum(each.libraries == purpose for each in self._members) < most

    async def _start(self, member: _Member) -> None:
        # If it cannot start, its first job fails in the same way, and has someone to tell.
        with suppress(Exception):
            await member.worker.run(process.start)
        self._starting -= 1
        self._rest(member)

    async def _work(
        self, member: _Member, ticket: Ticket, job: Callable[[], T], answer: asyncio.Future[T]
    ) -> None:
        """Outlives a caller who gives up, because the worker stays busy until the job ends."""
        began, cost = time.monotonic(), None
        try:
            result, cost = await member.worker.run(
                partial(process.timed, job, with_libraries=bool(member.libraries))
            )
        except LibrariesNeeded:
            if not answer.done():
                ticket.needs_libraries = True
                self._schedule.add(ticket)
        except Exception as error:
            if not answer.done():
                # Without these frames, as in `run`. The worker's own traceback is its cause.
                answer.set_exception(error.with_traceback(None))
        else:
            if not answer.done():
                answer.set_result(result)
        ticket.seconds += time.monotonic() - began
        self._schedule.finish(ticket, cost)
        self._rest(member)

    def _rest(self, member: _Member) -> None:
        self._idle.append(member)
        member.leaving = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._retire, member)
        self._dispatch()

    def _retire(self, member: _Member) -> None:
        self._dismiss(member)
        self._dispatch()

    def _dismiss(self, member: _Member) -> None:
        if member.leaving:
            member.leaving.cancel()
        if member in self._idle:
            self._idle.remove(member)
        self._members.remove(member)
        member.worker.close()

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
