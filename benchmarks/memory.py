"""The memory of `matchbox serve` and all its processes, through a lesson and after. Linux only.

    .venv/bin/python -m benchmarks.memory [--cores 16] [--training]

Both platforms are connected. Thirty at once, on Telegram, play two games of 3on15line against
their bot, and ask for its charts after each. Memory is the sum of PSS, read five times a second.
PSS shares a library's pages with any other program that has loaded it, so the figure in brackets
charges Matchbox for the whole of each mapped file.
"""

import asyncio
import os
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.support.crowd import CallingTelegram, Measured
from benchmarks.support.running import Size, command_line, progress
from tests.standins.discord import FakeDiscord

PEOPLE, GAMES, IDLE_SECONDS = 30, 2, 120
ON_A_LARGER_HOST = """
import os
os.cpu_count = os.process_cpu_count = lambda: {cores}
os.sched_getaffinity = lambda pid: set(range({cores}))
from bot.cli import main
main()
"""
MAPPING = re.compile(r"^\S+ \S+ (\S+) \S+ (\d+) .*?^Rss: +(\d+).*?^Anonymous: +(\d+)", re.M | re.S)


def family(pid: int) -> list[int]:
    lists = (path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(each for child in " ".join(lists).split() for each in family(int(child)))]


def megabytes(pids: list[int]) -> float:
    rollups = "".join(Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in pids)
    return sum(map(int, re.findall(r"^Pss: +(\d+)", rollups, re.M))) * 1024 / 1e6


def megabytes_unshared(pids: list[int]) -> float:
    own, files = 0, Counter[tuple[str, str]]()
    for pid in pids:
        smaps = Path(f"/proc/{pid}/smaps").read_text()
        for mapping in re.split(r"\n(?=[0-9a-f]+-)", smaps):
            if found := MAPPING.match(mapping):
                offset, inode, resident, anonymous = found.groups()
                own += int(anonymous)
                files[inode, offset] = max(files[inode, offset], int(resident) - int(anonymous))
    return (own + files.total()) * 1024 / 1e6


@dataclass
class Peak:
    pss: float = 0
    unshared: float = 0
    processes: int = 0

    def read(self, pid: int) -> "Peak":
        with suppress(FileNotFoundError, ProcessLookupError):  # a process or thread has just left
            if (now := megabytes(pids := family(pid))) > self.pss:
                self.pss, self.unshared, self.processes = now, megabytes_unshared(pids), len(pids)
        return self

    def __str__(self) -> str:
        return f"{self.pss:.0f} MB ({self.unshared:.0f} MB), processes: {self.processes}"


def labels(message: Any) -> list[str]:
    return [label for row in message.buttons for label in row]


class Pupil:
    def __init__(self, fake: CallingTelegram, number: int) -> None:
        self._fake, self._id, self._written = fake, 10**9 + number, asyncio.Queue[Any]()
        self._rng, loop = Random(number), asyncio.get_running_loop()
        fake.listeners[self._id] = lambda m: loop.call_soon_threadsafe(self._written.put_nowait, m)

    async def take_part(self, training: bool) -> None:
        for _ in range(GAMES):
            board = await self._say("/play 3on15line", labels)
            while "Play again" not in labels(board):
                squares = [label for label in labels(board) if label.isdecimal()]
                self._fake.press(self._id, board, self._rng.choice(squares))
                board = await self._next(labels)
            for chart in ("/stats", "/cups"):
                await self._say(chart, lambda message: message.file)
            if training:
                result = await self._say("/train 3on15line 10", lambda m: "Keep" in labels(m))
                self._fake.press(self._id, result, "Keep")
                await self._next(lambda m: "Keep" not in labels(m))
                training = False

    async def _say(self, line: str, awaited: Callable[[Any], object]) -> Any:
        while not self._written.empty():
            self._written.get_nowait()
        self._fake.say(self._id, self._id, line)
        return await self._next(awaited)

    async def _next(self, awaited: Callable[[Any], object]) -> Any:
        while not awaited(message := await self._written.get()):
            pass
        return message


async def measure(database: Path, size: Size, cores: int | None, training: bool) -> None:
    people, idle = size.of(PEOPLE), size.of(IDLE_SECONDS)
    with CallingTelegram(latency=0) as telegram:
        async with FakeDiscord() as discord:
            bot = Measured(database, telegram, discord)
            if cores:
                bot.command = sys.executable, "-c", ON_A_LARGER_HOST.format(cores=cores), "serve"
            try:
                await bot.start()
                pid, peak = bot.process.pid, Peak()
                print(f"{people} people; the host reports {cores or os.cpu_count()} cores")
                print(f"At the start: {Peak().read(pid)}")
                progress("the lesson")
                lesson = asyncio.gather(
                    *(Pupil(telegram, n).take_part(training) for n in range(people))
                )
                async with asyncio.timeout(1800):
                    while not lesson.done():
                        await asyncio.wait([lesson], timeout=0.2)
                        peak.read(pid)
                await lesson
                print(f"At the peak: {peak}")
                progress(f"leaving it idle for {idle} s")
                await asyncio.sleep(idle)
                print(f"After {idle} idle seconds: {Peak().read(pid)}")
            finally:
                await bot.stop()


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("--cores", type=int, help="how many the host is to report")
    parser.add_argument("--training", action="store_true", help="everyone also trains their bot")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder, "matchbox.db"), **vars(parser.parse_args())))
