"""A bounded pool of processes for work too heavy for the event loop."""

from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from functools import partial
from typing import ParamSpec, TypeVar

from bot.i18n import current_language
from bot.limits import Turnstile
from bot.shares import Overloaded as Overloaded
from bot.shares import Places, current_share
from bot.workers import process
from bot.workers.capacity import capacity
from bot.workers.pool import Pool
from bot.workers.schedule import Lane, Schedule, Ticket

Params = ParamSpec("Params")
T = TypeVar("T")

# For each share: room for a large class to ask for a picture at the same moment.
MAX_JOBS, MAX_LONG_JOBS = 200, 200
# A queue holds this many full shares.
FULL_SHARES = 3
# A long job keeps its file in memory, and takes another place for each so many bytes of it.
BYTES_A_PLACE = 250_000
# Workers that long jobs leave alone: one for quick moves, and one for pictures.
SPARE = 2

# Of the job that this task asked for last.
_ticket: ContextVar[Ticket] = ContextVar("ticket")


class Workers:
    """Three lanes: long jobs leave a process free for the other two, and `run` one for moves."""

    def __init__(
        self,
        most: int | None = None,
        max_jobs: int = MAX_JOBS,
        warm_up: Callable[[], None] = process.start,
    ) -> None:
        """Each of the `most` processes runs `warm_up` first, so no job waits for code to load."""
        size = most or capacity().workers
        slices = max(size - SPARE, 1)
        self._pool = Pool(Schedule(size, slices), warm_up)
        self._tasks_waiting = Places(FULL_SHARES * max_jobs)
        self._moves = Places(FULL_SHARES * max_jobs)
        self._max_jobs, self._long_jobs = max_jobs, Places(FULL_SHARES * MAX_LONG_JOBS)
        self._owners, self._shares = Turnstile(), Turnstile(slices)
        self._needing_libraries: set[Hashable] = set()

    async def require_room(self) -> None:
        """Checks that another long job may start. Raises Overloaded."""
        self._long_jobs.require_room(await current_share(), MAX_LONG_JOBS)

    @asynccontextmanager
    async def turn(self, owner: Hashable, file_bytes: int = 0) -> AsyncIterator[None]:
        """Wait to run a long job's next slice. Owners take turns, however many jobs they have.

        Raises Overloaded only if the job has to make way for another share's.
        """
        share = await current_share()
        async with (
            self._long_jobs.hold(share, 1 + file_bytes // BYTES_A_PLACE),
            self._owners.turn(owner),
            self._shares.turn(share),
        ):
            yield

    async def run_slice(self, work: Callable[[], T]) -> T:
        """Runs one step of a long job, during its `turn`."""
        return await self._queue(work, Ticket(Lane.SLICE, _name_of(work), await current_share()))

    def slice_seconds(self) -> float:
        """How long this task's latest slice spent in a worker. Waiting for one is left out."""
        return ticket.seconds if (ticket := _ticket.get(None)) else 0.0

    async def run(self, job: Callable[Params, T], *args: Params.args, **kwargs: Params.kwargs) -> T:
        """Run a pure function in another process. Raises Overloaded."""
        work = partial(job, *args, **kwargs)
        ticket = Ticket(Lane.TASK, _name_of(work), await current_share())
        return await self._queue_in(self._tasks_waiting, work, ticket)

    async def run_move(self, work: Callable[[], T], kind: Hashable = None) -> T:
        """Runs a move or draws its board, waiting only for other moves. Raises Overloaded.

        Moves of one `kind` cost about the same and need the same libraries. Cheap kinds go first.
        """
        ticket = Ticket(Lane.MOVE, kind or _name_of(work), await current_share())
        ticket.needs_libraries = kind in self._needing_libraries
        answer = await self._queue_in(self._moves, work, ticket)
        if kind and ticket.needs_libraries:
            self._needing_libraries.add(kind)
        return answer

    def close(self) -> None:
        """Whatever is still running has nobody waiting for it, so it is not waited for."""
        self._pool.close()

    async def _queue_in(self, places: Places, job: Callable[[], T], ticket: Ticket) -> T:
        places.require_room(ticket.share, self._max_jobs)
        async with places.hold(ticket.share):
            return await self._queue(job, ticket)

    async def _queue(self, job: Callable[[], T], ticket: Ticket) -> T:
        _ticket.set(ticket)
        return await self._execute(job)

    async def _execute(self, job: Callable[[], T]) -> T:
        return await self._pool.run(partial(current_language().run, job), _ticket.get())


def _name_of(work: Callable[[], object]) -> str:
    function = getattr(work, "func", work)
    return str(getattr(function, "__qualname__", type(function)))
