"""How many workers there are, and which job gets one next."""

import math
import os

import pytest

from bot.workers.capacity import Capacity, capacity
from bot.workers.schedule import PATIENCE, Lane, Schedule, Ticket


def measured(**costs):
    schedule = Schedule(workers=4, slices=2)
    for kind, seconds in costs.items():
        schedule.finish(begin(schedule, Lane.MOVE, kind), seconds)
    return schedule


def begin(schedule, lane, kind):
    schedule.add(ticket := Ticket(lane, kind))
    schedule.start(ticket)
    return ticket


def waiting(schedule, *tickets):
    for ticket in tickets:
        schedule.add(ticket)
    return tickets


def test_cheap_work_goes_first_and_equals_go_in_turn():
    schedule = measured(slow=1.0, quick=0.01)
    kinds = "slow", "slow", "quick"
    first, second, cheap = waiting(
        schedule, *(Ticket(Lane.MOVE, kind, waiting_since=at) for at, kind in enumerate(kinds))
    )
    assert schedule.in_order() == [cheap, first, second]


def test_costly_work_is_not_overtaken_for_ever():
    schedule = measured(slow=1.0, quick=0.01)
    old = Ticket(Lane.MOVE, "slow", waiting_since=0)
    waiting(schedule, Ticket(Lane.MOVE, "quick", waiting_since=PATIENCE), old)
    assert schedule.in_order()[0] is old


def test_the_last_worker_is_kept_for_quick_moves():
    schedule = measured(slow=1.0, quick=0.01)
    for _ in range(3):
        begin(schedule, Lane.MOVE, "slow")
    assert not any(schedule.admits(Ticket(lane, "slow")) for lane in Lane)
    assert schedule.admits(Ticket(Lane.MOVE, "quick"))


V2, V1 = "0::/school/bot", "4:memory:/docker/1\n3:cpu,cpuacct:/docker/1"


@pytest.mark.parametrize(
    ("groups", "files", "expected"),
    [
        ("", {}, Capacity(8)),
        (V2, {"school/bot/cpu.max": "max 100000", "school/bot/memory.max": "max"}, Capacity(8)),
        ("0::/", {"cpu.max": "50000 100000", "memory.max": "512000000"}, Capacity(0.5, 512e6)),
        (V2, {"school/memory.max": "1000", "school/bot/memory.max": "2000"}, Capacity(8, 1000)),
        (
            V1,
            {
                "cpu,cpuacct/cpu.cfs_quota_us": "200000",
                "cpu,cpuacct/cpu.cfs_period_us": "100000",
                "memory/memory.limit_in_bytes": "9223372036854771712",
            },
            Capacity(2),
        ),
        (
            V1,
            {
                "cpu,cpuacct/cpu.cfs_quota_us": "-1",
                "cpu,cpuacct/cpu.cfs_period_us": "100000",
                "memory/memory.limit_in_bytes": "400000000",
            },
            Capacity(8, 400e6),
        ),
    ],
)
def test_the_allowance_is_the_tightest_limit(tmp_path, monkeypatch, groups, files, expected):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: set(range(8)), raising=False)
    tree = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in {"proc/self/cgroup": groups, **tree}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n" if text else "")
    assert capacity(tmp_path) == expected


@pytest.mark.parametrize(
    ("cores", "memory", "workers"),
    [(16, math.inf, 3), (2, 512e6, 3), (0.5, math.inf, 2), (16, 400e6, 2), (16, 128e6, 1)],
)
def test_the_pool_fits_its_allowance(cores, memory, workers):
    assert Capacity(cores, memory).workers == workers
