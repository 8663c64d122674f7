"""What one visitor can cost a class, with the real `matchbox serve` and its page. Linux only.

    .venv/bin/python -m benchmarks.shares [--source CHECKOUT] [MEASURE ...]

Each measure has a server of its own. A pupil whose class has work open plays Nim, asks for /cups
and runs /train: first alone, and then while the visitor is at it. The pupil also reloads the page
and imports a small file. Times run from the request until the last of its answer has arrived.
"""

import asyncio
import re
import resource
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

import aiohttp

from benchmarks.memory import Peak, family
from benchmarks.support.crowd import Measured, matchbox_from
from benchmarks.support.running import Size, command_line, progress
from tests.support.bots import until
from tests.support.people import Seen
from tests.support.visitors import WebPerson

MOST_MEGABYTES, MOST_TIMES = 160, 3
ROUNDS, MOVES_A_ROUND, PATIENCE_SECONDS = 5, 8, 40
SMALL_FILE = b"game,rule,cup,move,beads\nlastwins,cups,5,2,7\n"
NESTED_LISTS = b"[" + b"[[[[[[[[]]]]]]]]," * 288_000 + b"0]"
STORED_RESULTS = "SELECT count(*) FROM owed_messages WHERE content LIKE '%Best possible%'"


def peak_megabytes(pid: int) -> float:
    """The most that one process has had resident, shared libraries included."""
    [kilobytes] = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kilobytes) * 1024 / 1e6


async def in_batches(steps: Iterable[Callable[[], Awaitable[object]]]) -> int:
    """How many went through. The server may refuse any of a visitor's."""
    waiting, done = list(steps), 0
    for at in range(0, len(waiting), 10):
        results = await asyncio.gather(
            *(step() for step in waiting[at : at + 10]), return_exceptions=True
        )
        done += sum(not isinstance(each, BaseException) for each in results)
    return done


async def open_class(teacher: WebPerson) -> str:
    """Its code."""
    [code] = re.findall(r"Code: (\w+)", (await teacher.say("/class new Year 9")).text)
    await teacher.say("/challenge coach 500")
    return str(code)


@dataclass
class Visitor:
    bot: Measured
    size: Size
    # Of the pupil's class.
    code: str = ""
    _tasks: list[asyncio.Task[None]] = field(default_factory=list)

    async def people(self, count: int) -> list[WebPerson]:
        people = [WebPerson(self.bot, f"Visitor {n}") for n in range(self.size.of(count))]
        await in_batches(each.connect for each in people)
        return people

    def meanwhile(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def answered(person: WebPerson, line: str) -> str:
    """The first answer's HTML. It seldom looks, so that a crowd leaves the pupil's timing alone."""
    person.heard.clear()
    await person.send(line)
    [answer] = await until(lambda: [m for m in person.heard if "ref" in m], 3600, every=0.25)
    return str(answer.get("screen", ""))


async def start_and_leave(person: WebPerson, line: str) -> None:
    await answered(person, line)
    await person.disconnect()


async def long_jobs(visitor: Visitor) -> None:
    people = await visitor.people(210)
    line = f"/train tictactoe {100 if visitor.size.is_smallest else 100_000}"
    await in_batches(partial(start_and_leave, each, line) for each in people)


async def play_checkers(visitor: Visitor, people: list[WebPerson]) -> None:
    async def keep_playing(person: WebPerson) -> None:
        while True:
            board = await answered(person, "/play checkers")
            while moves := re.findall(r">(\d+(?:[-x]\d+)+)<", board):
                board = await answered(person, f"/move {moves[0]}")
            await asyncio.sleep(1)

    for person in people:
        visitor.meanwhile(keep_playing(person))


async def checkers(visitor: Visitor) -> None:
    await play_checkers(visitor, await visitor.people(210))


async def checkers_as_a_class(visitor: Visitor) -> None:
    teacher, *others = people = await visitor.people(210)
    code = await open_class(teacher)
    await in_batches(partial(each.say, f"/join {code}") for each in others)
    await play_checkers(visitor, people)


async def checkers_as_many_classes(visitor: Visitor) -> None:
    people = await visitor.people(210)
    await in_batches(partial(open_class, each) for each in people)
    await play_checkers(visitor, people)


async def idle_tabs(visitor: Visitor) -> None:
    people = await visitor.people(250)
    more = [WebPerson(visitor.bot, each.name, cookie=each.cookie) for each in people * 5]
    progress(f"{len(people) + await in_batches(each.connect for each in more):,} tabs opened")


async def stalled_uploads(visitor: Visitor) -> None:
    async def a_little() -> AsyncIterator[bytes]:
        yield b"["
        await asyncio.Future()

    for person in [WebPerson(visitor.bot, "Visitor") for _ in range(4)]:
        await person.connect()
        person.headers["Content-Length"] = "10000000"
        visitor.meanwhile(person.post(f"/upload?name=games.pdn&tab={person.tab}", a_little()))


async def joins(visitor: Visitor) -> None:
    """They come all through the pupil's timing, and not before it."""

    async def join(people: list[WebPerson]) -> None:
        for person in people:
            await person.say(f"/join {visitor.code}")
            await person.disconnect()

    visitor.meanwhile(join(await visitor.people(299)))


async def nested_json(visitor: Visitor) -> None:
    async def keep_sending(person: WebPerson) -> None:
        while True:
            await person.upload("learner.json", NESTED_LISTS)
            await asyncio.sleep(0.25)  # as often as the default limit on commands allows

    visitor.meanwhile(keep_sending(WebPerson(visitor.bot, "Visitor")))


class Arrivals(list[Any]):
    """A tab's messages. Parsing their HTML, which comes afterwards, is no part of a time."""

    latest = 0.0

    def append(self, message: Any) -> None:
        if "ref" in message or "sequel" in message:
            self.latest = time.monotonic()
        super().append(message)


class Pupil:
    def __init__(self, person: WebPerson) -> None:
        self._person = person
        self._seconds = defaultdict[str, list[float]](list)

    async def work(self, rounds: int) -> dict[str, list[float]]:
        """The seconds that each thing took: infinite if it was refused, or never came."""
        self._seconds = defaultdict(list)
        with suppress(TimeoutError):  # whatever came next would only queue behind it
            for _ in range(rounds):
                await self._round(self._person)
        return self._seconds

    async def comes_back_and_imports(self) -> bool:
        """In a new tab, since the server may not yet know that a reloaded one has gone."""
        again = WebPerson(self._person.bot, "Ann", cookie=self._person.cookie)
        with suppress(aiohttp.ClientError, TimeoutError):
            return "Last" in (await again.upload("cups.csv", SMALL_FILE)).text
        return False

    async def _round(self, person: WebPerson) -> None:
        board = Seen()
        for _ in range(MOVES_A_ROUND):
            if not board.moves:
                board = await person.say("/nim 20")
            board = await self._time("move", person.press(board.moves[0]), "Pile")
            await asyncio.sleep(0.1)
        await self._time("/cups", person.say("/cups nim"), "Tap a cup")
        await self._time("/train", person.say("/train nim 500"), "It played")

    async def _time(self, what: str, asking: Awaitable[Seen], expected: str) -> Seen:
        self._person.heard = heard = Arrivals()
        self._seconds[what].append(inf)
        began, seen = time.monotonic(), await asyncio.wait_for(asking, PATIENCE_SECONDS)
        if expected in seen.text and (what != "/train" or seen.files):
            self._seconds[what][-1] = heard.latest - began
        return seen


async def beside(visit: Callable[[Visitor], Awaitable[None]], visitor: Visitor) -> bool:
    bot, person = visitor.bot, WebPerson(visitor.bot, "Ann")
    visitor.code = await open_class(WebPerson(bot, "Ms Teacher"))
    await person.say(f"/join {visitor.code}")
    progress("the pupil alone")
    await (pupil := Pupil(person)).work(1)  # which starts the workers
    usual = await pupil.work(visitor.size.of(ROUNDS))
    progress("the visitor arrives")
    await visit(visitor)
    await asyncio.sleep(0 if visit is joins else visitor.size.of(10))
    progress("the pupil beside the visitor")
    crowded = await pupil.work(visitor.size.of(ROUNDS))
    met = crowded.keys() == usual.keys()
    for what, seconds in crowded.items():
        now, before = (1000 * statistics.median(each) for each in (seconds, usual[what]))
        met &= now <= MOST_TIMES * before and max(seconds) < inf
        print(
            f"  {what:7}{now:6.0f} ms against {before:4.0f}, ratio {now / before:.1f};"
            f" slowest {1000 * max(seconds):.0f} against {1000 * max(usual[what]):.0f}"
        )
    is_let_in = await pupil.comes_back_and_imports()
    server, *workers = map(peak_megabytes, family(bot.process.pid))
    print(f"  A reload and a small upload: {'served' if is_let_in else 'REFUSED'}")
    print(f"  Peak memory: the server {server:.0f} MB, the largest worker {max(workers):.0f} MB")
    return met and is_let_in


async def closed_tabs(visitor: Visitor) -> bool:
    bot, pid, together = visitor.bot, visitor.bot.process.pid, Peak()

    async def watch() -> None:
        while True:
            together.read(pid)
            await asyncio.sleep(0.2)

    visitor.meanwhile(watch())
    at_first, people = peak_megabytes(pid), await visitor.people(60)
    await in_batches(partial(start_and_leave, each, "/train nim 500") for each in people)
    progress(f"{len(people)} tabs closed; waiting for their results to be stored")
    await until(lambda: bot.query(STORED_RESULTS) == [(len(people),)], seconds=1800, every=1)
    progress(f"{len(returning := people[: visitor.size.of(30)])} open the page")
    await asyncio.gather(*(each.connect() for each in returning))
    for each in returning:
        await until(partial(each.showing, "It played"), every=0.2)
    server, *workers = map(peak_megabytes, family(pid))
    print(f"  The server's peak: {server:.0f} MB, against {at_first:.0f} at the start")
    print(f"  Its other processes' peaks: {', '.join(f'{each:.0f}' for each in workers)} MB")
    print(f"  All together, as PSS: {together.read(pid)}")
    return server < MOST_MEGABYTES


VISITS = (long_jobs, checkers, idle_tabs, stalled_uploads, joins, nested_json)
AS_CLASSES = (checkers_as_a_class, checkers_as_many_classes)
MEASURES: dict[str, Callable[[Visitor], Awaitable[bool]]] = {
    "closed_tabs": closed_tabs,
    **{each.__name__: partial(beside, each) for each in (*VISITS, *AS_CLASSES)},
}


@asynccontextmanager
async def serving(source: Path) -> AsyncIterator[Measured]:
    unlimited, no_jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(connector=unlimited, cookie_jar=no_jar) as http:
        with tempfile.TemporaryDirectory() as folder:
            bot = Measured(Path(folder, "matchbox.db"), http=http)
            bot.command = (*matchbox_from(source), "serve")
            try:
                await bot.start()
                yield bot
            finally:
                await bot.stop()


async def measure(name: str, visitor: Visitor) -> None:
    print(name)
    try:
        met = await MEASURES[name](visitor)
    finally:
        await visitor.stop()
    print(f"  {'Within the aim' if met else 'MISSES THE AIM'}")


async def main(measures: list[str], size: Size, source: Path) -> None:
    names = measures or list(MEASURES)
    # Starting servers and their workers would be most of the smallest run, so there they share one.
    for together in [names] if size.is_smallest else [[name] for name in names]:
        async with serving(source) as bot:
            for name in together:
                await measure(name, Visitor(bot, size))


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("measures", nargs="*", help=f"default: {', '.join(MEASURES)}")
    here = Path(__file__).parent.parent
    parser.add_argument("--source", type=Path, default=here, help="another checkout to run")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    asyncio.run(main(**vars(parser.parse_args())))
