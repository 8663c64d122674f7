"""300 pupils in browsers, beside 300 on Telegram, each pressing every five seconds. Linux only.

    .venv/bin/python -m benchmarks.page

Each crowd has a server of its own, and is two classes of 150 playing `coach`. The browsers' classes
each have a projector, and Telegram's a live card. The crowds take turns.
"""

import asyncio
import json
import re
import statistics
import tempfile
import time
from collections import deque
from collections.abc import Sequence
from contextlib import AsyncExitStack
from html import unescape
from pathlib import Path
from typing import Any

import aiohttp

from benchmarks.support.crowd import CallingTelegram, Measured, TelegramPlayer, lasting, play
from benchmarks.support.running import Size, command_line, counted, report

CLASSES, PUPILS, PAUSE, ROUNDS, ROUND_SECONDS = 2, 150, 5, 3, 30
BUTTON = re.compile(r'<button class="\w+" data-press="([^"]+)">([^<]+)')
STORED_MOVES = "SELECT count(*) FROM turns JOIN seats USING (match_id, seat) WHERE person_id"


class Projector:
    """Notes how long after a pupil has seen a game end the projector's count includes it."""

    def __init__(self) -> None:
        self.lags, self._shown = list[float](), 0
        self._ended: deque[float] = deque()
        self._early = 0

    def game_ended(self) -> None:
        if self._early:
            self._early -= 1
            self.lags.append(0)
        else:
            self._ended.append(time.monotonic())

    async def watch(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in socket:
            if played := re.search(r"([\d,]+) games? played", frame.data):
                shown = int(played[1].replace(",", ""))
                for _ in range(shown - self._shown):
                    if self._ended:
                        self.lags.append(time.monotonic() - self._ended.popleft())
                    else:
                        self._early += 1
                self._shown = shown

    @property
    def missing(self) -> int:
        return len(self._ended)


class WebPlayer:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket, self.projector = socket, Projector()

    async def start(self) -> None:
        await self.say("/nim")

    async def say(self, line: str) -> str:
        return await self._ask(say=line, name="Pupil")

    async def press(self, label: str) -> bool:
        await self._ask(press=self._keys[label])
        if "Play again" in self.labels:
            self.projector.game_ended()
        return True

    async def _ask(self, **given: str) -> str:
        await self._socket.send_json({**given, "ref": 1})
        while "ref" not in (message := json.loads(await self._socket.receive_str())):
            pass
        if "receipt" in message:
            await self._socket.send_json({"receipt": message["receipt"]})
        self._keys = {label: unescape(data) for data, label in BUTTON.findall(message["screen"])}
        self.labels = list(self._keys)
        return str(message["screen"])


async def open_class(teacher: Any, pupils: Sequence[Any]) -> None:
    [code] = re.findall(r"Code: (\w+)", await teacher.say("/class new Year 9"))
    await teacher.say("/class notices off")
    await teacher.say("/challenge coach 500")
    for line in (f"/join {code}", "/challenge play"):
        for at in range(0, len(pupils), 50):
            await asyncio.gather(*(each.say(line) for each in pupils[at : at + 50]))


async def in_browsers(bot: Measured, stack: AsyncExitStack, in_a_class: int) -> list[WebPlayer]:
    async def visitor() -> WebPlayer:
        async with bot.http.post(f"{bot.url}/hello") as response:
            cookie = {"Cookie": "; ".join(f"{k}={v.value}" for k, v in response.cookies.items())}
        return WebPlayer(await bot.http.ws_connect(f"{bot.url}/live", headers=cookie))

    everyone = []
    for _ in range(CLASSES):
        teacher, *pupils = [await visitor() for _ in range(1 + in_a_class)]
        await open_class(teacher, pupils)
        link = re.findall(r'href="([^"]+/screen/\w+)', await teacher.say("/class screen"))[0]
        socket = await bot.http.ws_connect(f"{link}/live")
        stack.callback(asyncio.create_task(teacher.projector.watch(socket)).cancel)
        for each in pupils:
            each.projector = teacher.projector
        everyone += pupils
    return everyone


async def on_telegram(bot: Measured, in_a_class: int) -> list[TelegramPlayer]:
    everyone = []
    for first in range(0, CLASSES * (1 + in_a_class), 1 + in_a_class):
        teacher, *pupils = (TelegramPlayer(bot.telegram, first + n) for n in range(1 + in_a_class))
        await open_class(teacher, pupils)
        everyone += pupils
    return everyone


async def first_page_bytes(bot: Measured) -> int:
    """The page and all that it loads, uncompressed."""
    wanted, total = ["/"], 0
    for path in wanted:
        async with bot.http.get(bot.url + path) as response:
            total += len(body := await response.read())
        names = re.findall(r'"(?:/static|\.)/([\w.]+)"', body.decode())
        wanted += {f"/static/{name}" for name in names} - set(wanted)
    return total


async def main(folder: Path, size: Size) -> None:
    # The pause shrinks with the round, so that games still end.
    in_a_class, seconds = size.of(PUPILS), size.of(ROUND_SECONDS, least=3)
    pause = max(PAUSE * size.share, 0.1)
    async with AsyncExitStack() as stack:
        unlimited, no_jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
        http = aiohttp.ClientSession(connector=unlimited, cookie_jar=no_jar)
        web = Measured(folder / "web.db", http=await stack.enter_async_context(http))
        chat = Measured(folder / "chat.db", stack.enter_context(CallingTelegram(0)))
        http.headers["Origin"] = web.url
        for bot in (web, chat):
            stack.push_async_callback(bot.stop)
            await bot.start()
        chatting = await on_telegram(chat, in_a_class)
        browsing = await in_browsers(web, stack, in_a_class)
        costs, moves, latencies = [], 0, []
        for _ in counted("round", range(size.of(ROUNDS))):
            costs.append(pair := [])
            for bot, players in ((web, browsing), (chat, chatting)):
                before = bot.cpu_seconds()
                tally = await play(players, lasting(seconds), pause)
                pair.append(1000 * (bot.cpu_seconds() - before) / (tally.moves + tally.games))
                if bot is web:
                    moves, latencies = moves + tally.moves, latencies + tally.latencies
        report("CPU ms per press in a browser, and on Telegram", costs)
        [(stored,)] = web.query(STORED_MOVES)
        slowest = 1000 * max(latencies)
        print(f"{moves:,} moves made, {stored:,} stored; the slowest took {slowest:.0f} ms")
        projectors = {each.projector for each in browsing}
        lags = [lag for each in projectors for lag in each.lags]
        print(
            f"Projector behind by {statistics.median(lags):.2f} s, at most {max(lags):.2f}, over"
            f" {len(lags):,} games; {sum(each.missing for each in projectors)} never shown"
        )
        print(f"First page: {await first_page_bytes(web) / 1000:.0f} kB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), command_line(__doc__).parse_args().size))
