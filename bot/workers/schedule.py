"""Which waiting job goes next: classes in turn, then strangers, and a worker kept for quick moves.

Within a share, cheap work goes first. Its people take turns because each has one request and one
slice here at a time (`Turnstile`), and their next job joins at the back.
"""

import time
from collections import Counter, deque
from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain
from math import inf
from statistics import median_low

from bot.shares import STRANGERS, Share

# A move that usually takes less CPU time than this may use the worker that is kept free.
QUICK_SECONDS = 0.08
# Cheaper jobs may overtake a job for this many times its own cost, so it never waits for ever.
PATIENCE = 30
COSTS_KEPT = 9


class Lane(Enum):
    MOVE = auto()
    # A picture, a file or a hint.
    TASK = auto()
    # A step of a long job, or a rehearsal.
    SLICE = auto()


@dataclass(eq=False, slots=True)
class Ticket:
    lane: Lane
    # Jobs of one kind are expected to cost about the same.
    kind: Hashable
    share: Share = STRANGERS
    needs_libraries: bool = False
    waiting_since: float = field(default_factory=time.monotonic)
    # Spent in a worker, once it has ended.
    seconds: float = 0.0


class Schedule:
    def __init__(self, workers: int, slices: int) -> None:
        """`slices` is how many of the workers long jobs may use."""
        self.workers, self._slices = workers, slices
        # The share that has gone longest without a turn comes first.
        self._waiting: dict[Share, list[Ticket]] = {}
        self._running: list[Ticket] = []
        self._finished_last: Share = STRANGERS
        self._samples: dict[Hashable, deque[float]] = {}
        self._costs: dict[Hashable, float] = {}

    def add(self, ticket: Ticket) -> None:
        self._waiting.setdefault(ticket.share, []).append(ticket)

    def withdraw(self, ticket: Ticket) -> None:
        if ticket in (tickets := self._waiting.get(ticket.share, [])):
            tickets.remove(ticket)
            if not tickets:
                del self._waiting[ticket.share]

    def in_order(self) -> list[Ticket]:
        """The waiting jobs, most pressing first.

        The oldest class has every other turn, so that classes made in a hurry cannot slow it down.
        """
        oldest = min((each for each in self._waiting if each is not STRANGERS), default=None)
        shares = sorted(
            self._waiting, key=lambda s: (s is STRANGERS, s == self._finished_last, s != oldest)
        )
        return [each for share in shares for each in sorted(self._waiting[share], key=self._due)]

    def admits(self, ticket: Ticket) -> bool:
        """Whether it may start beside the running jobs. For a class, strangers' do not count."""
        if self.is_quick_move(ticket) or self._is_trial(ticket):
            return True
        slow = Counter(each.lane for each in self._slow() if not _outranks(ticket, each))
        room = max(self.workers - 1, 1)
        if ticket.lane == Lane.MOVE:
            return slow.total() < max(room, slow[Lane.SLICE] + 1)
        if ticket.lane == Lane.SLICE and slow[Lane.SLICE]:
            # One slice at a time goes on however busy it is. More only use what moves leave.
            has_room = slow[Lane.SLICE] < self._slices and slow.total() < room
            return has_room and not self._moves_wait_beside(ticket)
        return slow.total() < room

    def overtakes(self, ticket: Ticket) -> bool:
        """Whether it is a class's job, which would otherwise wait for a stranger's slow one."""
        return any(_outranks(ticket, each) for each in self._slow())

    def start(self, ticket: Ticket) -> None:
        # A class's quick moves do not use up the turn that its picture has been waiting for.
        if self._waiting[ticket.share][0] is ticket:
            self._waiting[ticket.share] = self._waiting.pop(ticket.share)
        self.withdraw(ticket)
        self._running.append(ticket)

    def finish(self, ticket: Ticket, cpu_seconds: float | None) -> None:
        self._running.remove(ticket)
        self._finished_last = ticket.share
        if cpu_seconds is not None:
            samples = self._samples.setdefault(ticket.kind, deque(maxlen=COSTS_KEPT))
            samples.append(cpu_seconds)
            self._costs[ticket.kind] = median_low(samples)

    def is_quick_move(self, ticket: Ticket) -> bool:
        return ticket.lane == Lane.MOVE and self._costs.get(ticket.kind, inf) < QUICK_SECONDS

    def _due(self, ticket: Ticket) -> float:
        """A kind not met yet counts as free, so that it is soon measured."""
        return ticket.waiting_since + PATIENCE * self._costs.get(ticket.kind, 0.0)

    def _slow(self) -> list[Ticket]:
        return [each for each in self._running if not self.is_quick_move(each)]

    def _moves_wait_beside(self, ticket: Ticket) -> bool:
        waiting = chain.from_iterable(self._waiting.values())
        return any(each.lane == Lane.MOVE and not _outranks(ticket, each) for each in waiting)

    def _is_trial(self, ticket: Ticket) -> bool:
        """Whether it is the one move of a new kind that is taken on trust."""
        known = ticket.kind in self._costs or any(t.kind == ticket.kind for t in self._running)
        return ticket.lane == Lane.MOVE and not known


def _outranks(ticket: Ticket, other: Ticket) -> bool:
    return ticket.share is not STRANGERS and other.share is STRANGERS
