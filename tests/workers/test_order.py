"""Who is let into a queue, and who goes next. No worker here ends a job until it is told to."""

import asyncio
from functools import partial

import pytest

from bot.pacing import Pacer
from bot.shares import STRANGERS, Overloaded, Places, drawing_on
from bot.workers import Workers, process
from bot.workers.libraries import LibrariesNeeded
from bot.workers.worker import Worker

OLD, NEW = 1, 2
COSTS = {"checkers": 1.0, "quick": 0.01}


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


class Bench:
    """Three workers, whose jobs are only names. One with "bot" in it needs the heavy libraries."""

    def __init__(self, monkeypatch):
        monkeypatch.setattr(Worker, "run", self._run_in_worker)
        self.workers, self._running, self.tasks = Workers(most=3), {}, []

    @property
    def running(self):
        return list(self._running.values())

    def start(self, share, work):
        with drawing_on(partial(asyncio.sleep, 0, share)):
            self.tasks.append(task := asyncio.create_task(work))
        return task

    async def ask(self, share, name, times=1):
        tasks = [self.start(share, self._work(name)) for _ in range(times)]
        await settle()
        return tasks

    async def finish(self, name=None):
        """The job of that name, or else the one that has run longest."""
        ended = next(each for each, its in self._running.items() if name in (None, its))
        ended.set()
        name = self._running.pop(ended)
        await settle()
        return name

    async def _run_in_worker(self, job):
        if job is process.start:
            return None
        name = job.args[0].args[0].args[0]  # within the process's wrapper and the language's
        if "bot" in name and not job.keywords["with_libraries"]:
            raise LibrariesNeeded
        self._running[ended := asyncio.Event()] = name
        await ended.wait()
        return name, COSTS.get(name.split()[-1], 0.3)

    async def _work(self, name):
        workers, kind, work = self.workers, name.split()[-1], partial(str, name)
        if kind == "picture":
            return await workers.run(str, name)
        if kind != "training":
            return await workers.run_move(work, kind)
        await workers.require_room()
        async with workers.turn(object()):
            return await workers.run_slice(work)


@pytest.fixture
async def bench(monkeypatch):
    bench = Bench(monkeypatch)
    for kind in COSTS:
        await bench.ask(STRANGERS, kind)
        await bench.finish()
    yield bench
    for task in bench.tasks:
        task.cancel()
    bench.workers.close()
    await asyncio.gather(*bench.tasks, return_exceptions=True)


def refused(tasks):
    return [each.done() and isinstance(each.exception(), Overloaded) for each in tasks]


@pytest.mark.parametrize("theirs", ["checkers", "picture", "training"])
@pytest.mark.parametrize("mine", ["checkers", "picture", "training", "quick"])
async def test_a_member_neither_waits_for_strangers_nor_is_refused(bench, theirs, mine):
    await bench.ask(STRANGERS, theirs, 200)
    assert all(refused(await bench.ask(STRANGERS, theirs, 10)))
    await bench.ask(OLD, f"my {mine}")
    assert f"my {mine}" in bench.running


@pytest.mark.parametrize("mine", ["my training", "my bot training", "my picture"])
async def test_nor_when_the_only_free_worker_holds_the_libraries(bench, mine):
    await bench.ask(STRANGERS, "bot picture")
    await bench.finish()
    for theirs in ("bot training", "checkers"):
        await bench.ask(STRANGERS, theirs, 20)
    assert bench.running == ["bot training", "checkers"]
    await bench.ask(OLD, mine)
    assert mine in bench.running


async def test_a_whole_class_goes_first_and_then_strangers_go_on(bench):
    await bench.ask(STRANGERS, "checkers", 5)
    await bench.ask(OLD, "my picture", 4)
    order = [await bench.finish() for _ in range(9)]
    assert order == [*["checkers"] * 2, *["my picture"] * 4, *["checkers"] * 3]


async def test_a_class_alone_leaves_a_worker_for_quick_moves_and_one_for_pictures(bench):
    for kind in ("training", "picture"):
        await bench.ask(OLD, f"my {kind}", 30)
    await bench.ask(STRANGERS, "quick")
    assert bench.running == ["my training", "my picture", "quick"]


@pytest.mark.long
@pytest.mark.parametrize("kind", ["checkers", "picture", "training"])
@pytest.mark.parametrize(("mine", "theirs"), [(OLD, NEW), (NEW, OLD)])
async def test_a_class_of_210_takes_turns_with_another(bench, kind, mine, theirs):
    await bench.ask(theirs, kind, 210)
    await bench.ask(mine, f"my {kind}", 3)
    await bench.finish()
    assert f"my {kind}" in bench.running
    order = [await bench.finish() for _ in range(9)]
    assert order.count(f"my {kind}") == 3
    assert kind in bench.running


async def test_an_older_class_has_every_other_turn_among_210(bench):
    for share in range(10, 220):
        await bench.ask(share, f"{share} training")
    await bench.ask(OLD, "my training", 30)
    order = [(await bench.finish()).split()[0] for _ in range(7)]
    assert order == ["10", "my", "11", "my", "12", "my", "13"]


async def test_the_youngest_class_gets_its_turn_though_it_keeps_making_quick_moves(bench):
    for share in (1, 2, 3):
        await bench.ask(share, "checkers", 100)
    await bench.ask(4, "my picture")
    for _ in range(6):
        await bench.ask(4, "my quick")
        await bench.finish("my quick")
        await bench.finish("checkers")
    assert "my picture" in bench.running


async def test_files_take_room_from_their_own_share(bench):
    async def study():
        await bench.workers.require_room()
        async with bench.workers.turn(object(), file_bytes=10_000_000):
            await asyncio.Future()

    books = []
    for share in [*[STRANGERS] * 6, OLD]:
        books.append(bench.start(share, study()))
        await settle()
    assert refused(books) == [*[False] * 5, True, False]


@pytest.mark.parametrize(
    ("comers", "turned_away"),
    [
        ([STRANGERS, STRANGERS, NEW, NEW, OLD], [1]),
        ([OLD, OLD, NEW, NEW, STRANGERS], [4]),
        ([OLD, OLD, OLD, NEW, 3], [2]),
        ([2, 3, 4, 5, OLD], [3]),
        ([2, 3, 4, 5, 6], [4]),
        ([OLD, OLD, OLD, OLD], [3]),
    ],
)
async def test_who_gives_way_when_every_place_is_taken(bench, comers, turned_away):
    places, tasks = Places(in_all=4), []

    async def stay(share):
        places.require_room(share, most=3)
        async with places.hold(share):
            await asyncio.Future()

    for share in comers:
        tasks.append(bench.start(share, stay(share)))
        await settle()
    assert [at for at, is_out in enumerate(refused(tasks)) if is_out] == turned_away


async def test_a_jobs_own_timeout_is_not_taken_for_a_refusal():
    with pytest.raises(TimeoutError):
        async with Places(1).hold(OLD):
            raise TimeoutError


async def test_on_the_loop_a_class_waits_for_one_piece_of_all_the_strangers(bench):
    pacer, done = Pacer(), []
    shares = [*[STRANGERS] * 210, OLD]
    await asyncio.gather(*(bench.start(s, pacer.run(partial(done.append, s))) for s in shares))
    assert done.index(OLD) == 1
