"""A full class voting in browsers, with the real `matchbox serve`. Linux only.

    .venv/bin/python -m benchmarks.voting

Each vote is on the first move of a game of Nim. The class taps over five seconds, or all in the
same instant. One in five then changes their mind, and one in five taps twice. The wall's lag runs
from a tap until the projector is sent a count that includes it.
"""

import asyncio
import json
import re
import statistics
import tempfile
import time
from collections import Counter
from html import unescape
from pathlib import Path
from random import Random

import aiohttp

from benchmarks.page import BUTTON
from benchmarks.support.crowd import Measured, matchbox_from
from benchmarks.support.running import Size, command_line, counted
from tests.support.bots import until

# With their teacher, the most that a class holds.
STUDENTS, ROUNDS, SPREAD_SECONDS = 299, 3, 5
LAST_RESULT = "SELECT counts FROM ballots ORDER BY id DESC LIMIT 1"


class Browser:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket, self._answers = socket, asyncio.Queue[str]()
        self.moves: list[str] = []
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        async for frame in self._socket:
            message = json.loads(frame.data)
            if "receipt" in message:
                await self._socket.send_json({"receipt": message["receipt"]})
            screen = message.get("screen", "")
            if "ref" in message:
                self._answers.put_nowait(screen)
            elif moves := [data for data, label in BUTTON.findall(screen) if "Take" in label]:
                self.moves = list(map(unescape, moves))

    async def ask(self, **given: str) -> str:
        await self._socket.send_json({**given, "name": "Student", "ref": 1})
        return await self._answers.get()


class Wall:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        # When its count first reached 1, 2, 3 and so on.
        self.reached: list[float] = []
        self.text = ""
        self.listening = asyncio.create_task(self._listen(socket))

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in socket:
            self.text = frame.data
            if voted := re.search(r"(\d+) of \d+ voted", frame.data):
                self.reached += [time.monotonic()] * (int(voted[1]) - len(self.reached))


async def visitor(bot: Measured) -> Browser:
    async with bot.http.post(f"{bot.url}/hello") as response:
        cookie = {"Cookie": "; ".join(f"{k}={v.value}" for k, v in response.cookies.items())}
    return Browser(await bot.http.ws_connect(f"{bot.url}/live", headers=cookie))


async def hold_a_vote(
    students: list[Browser], wall: Wall, seconds: float, rng: Random
) -> tuple[list[float], list[float], Counter[int]]:
    """The wall's lags, how long each tap took to be answered, and the votes for each option."""
    tapped, answered, meant = list[float](), list[float](), Counter[int]()

    async def vote(student: Browser, number: int) -> None:
        await asyncio.sleep(rng.random() * seconds)
        choice = rng.randrange(len(student.moves))
        tapped.append(began := time.monotonic())
        await student.ask(press=student.moves[choice])
        answered.append(time.monotonic() - began)
        if number % 5 < 2:
            choice = (choice + number % 5) % len(student.moves)
            await student.ask(press=student.moves[choice])
        meant[choice] += 1

    *most, last = students
    await asyncio.gather(*map(vote, most, range(len(most))))
    await until(lambda: len(wall.reached) >= len(most), every=0.05)
    lags = [shown - began for began, shown in zip(tapped, wall.reached, strict=True)]
    # The last vote closes it, so it waits until nobody has a mind left to change.
    await last.ask(press=last.moves[0])
    meant[0] += 1
    return lags, answered, meant


def summary(seconds: list[float]) -> str:
    return f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"


async def measure(bot: Measured, size: Size) -> None:
    teacher, *students = [await visitor(bot) for _ in range(1 + size.of(STUDENTS, least=4))]
    [code] = re.findall(r"Code: (\w+)", await teacher.ask(say="/class new Year 9"))
    for student in students:
        await student.ask(say=f"/join {code}")
    link = re.findall(r'href="([^"]+/screen/\w+)', await teacher.ask(say="/class screen"))[0]
    wall, rng = Wall(await bot.http.ws_connect(f"{link}/live")), Random(0)

    for what, seconds in (("Over five seconds", SPREAD_SECONDS * size.share), ("At once", 0)):
        lags, answers, votes, wrong = list[float](), list[float](), 0, 0
        for _ in counted("round", range(size.of(ROUNDS))):
            for student in students:
                student.moves = []
            await teacher.ask(say="/together nim")
            await until(lambda: all(each.moves for each in students), every=0.05)
            await until(lambda: f"0 of {len(students)} voted" in wall.text, every=0.05)
            wall.reached = []
            behind, answered, meant = await hold_a_vote(students, wall, seconds, rng)
            [(stored,)] = bot.query(LAST_RESULT)
            wrong += sum(abs(n - meant[choice]) for choice, n in enumerate(json.loads(stored)))
            lags, answers, votes = lags + behind, answers + answered, votes + meant.total()
            # Another game's start ends this one, so that nobody waits for the machine.
            await teacher.ask(say="/together hexapawn")
        print(f"{what}: the wall is behind by {summary(lags)}; a tap's answer {summary(answers)}")
        print(f"{votes:,} votes, of which {wrong} were lost or counted twice")


async def main(size: Size) -> None:
    unlimited, no_jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    with tempfile.TemporaryDirectory() as folder:
        async with aiohttp.ClientSession(connector=unlimited, cookie_jar=no_jar) as http:
            bot = Measured(Path(folder, "matchbox.db"), http=http)
            bot.command = (*matchbox_from(Path(__file__).parent.parent), "serve")
            http.headers["Origin"] = bot.url
            try:
                await bot.start()
                await measure(bot, size)
            finally:
                await bot.stop()


if __name__ == "__main__":
    asyncio.run(main(**vars(command_line(__doc__).parse_args())))
