"""Scripted players on loopback stand-ins, and a bot process to measure. Linux only."""

import asyncio
import contextlib
import os
import sys
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Protocol

from tests.standins.discord import FakeDiscord
from tests.standins.telegram import FakeTelegram
from tests.support.bots import Served, until


@dataclass
class Tally:
    moves: int = 0
    games: int = 0
    # Seconds from each move's press until its board was written.
    latencies: list[float] = field(default_factory=list)
    missed: int = 0


class Player(Protocol):
    labels: Sequence[str]

    async def choose_rule(self, rule: str) -> None: ...

    async def start(self) -> None: ...

    async def press(self, label: str) -> bool:
        """False if the platform's deadline was missed."""


class CallingTelegram(FakeTelegram):
    """Tells each player when their chat is written to, and keeps no history."""

    def __init__(self, latency: float) -> None:
        super().__init__(latency)
        # A busy machine can take longer than a real press lasts to get through a crowd.
        self.query_ttl = 600
        self.calls = deque(maxlen=10)
        self.listeners: dict[int, Callable[[Any], object]] = {}

    def _write(self, message: Any) -> Any:
        wire = super()._write(message)
        self._chats[message.chat] = {message.id: message}
        self.listeners[message.chat](message)
        return wire


class TelegramPlayer:
    def __init__(self, fake: CallingTelegram, number: int) -> None:
        self._fake, self._id, self._written = fake, 10**9 + number, asyncio.Queue[Any]()
        loop = asyncio.get_running_loop()
        fake.listeners[self._id] = lambda m: loop.call_soon_threadsafe(self._written.put_nowait, m)

    async def choose_rule(self, rule: str) -> None:
        await self.say(f"/rule nim {rule}")

    async def start(self) -> None:
        await self.say("/nim")

    async def say(self, line: str) -> str:
        self._fake.say(self._id, self._id, line)
        await self._look()
        return self.text

    async def press(self, label: str) -> bool:
        self._fake.press(self._id, self._board, label)
        await self._look()
        return True

    @property
    def text(self) -> str:
        return str(self._board.text)

    @property
    def has_picture(self) -> bool:
        return bool(self._board.kind == "photo")

    async def _look(self) -> None:
        self._board = await self._written.get()
        self.labels = [label for row in self._board.buttons for label in row]


class DiscordPlayer:
    def __init__(self, fake: FakeDiscord, number: int) -> None:
        self.fake, self.user = fake, fake.user(f"player{number}")
        self.channel = fake.dm(self.user)

    async def choose_rule(self, rule: str) -> None:
        asked = await self.fake.slash(self.user, self.channel, "rule", game="nim", rule=rule)
        await until(lambda: not asked.message.loading)
        self.fake.forget(asked.message)

    async def start(self) -> None:
        interaction = await self.fake.slash(self.user, self.channel, "nim")
        await until(lambda: not interaction.message.loading)
        self._look(interaction.message)

    async def press(self, label: str) -> bool:
        board, before = self._board, self._board.content
        interaction = await self.fake.press(self.user, board, label)
        if interaction.latency is None:
            return False
        if label == "Play again" and interaction.message is board:  # deferred, with a follow-up
            self._look(
                await until(
                    lambda: (
                        self.fake.messages(self.channel)[1:]
                        and self.fake.messages(self.channel)[-1]
                    )
                )
            )
        else:
            await until(lambda: interaction.message.content != before)
            self._look(interaction.message)
        if self._board is not board:
            self.fake.forget(board)
        return True

    def _look(self, board: Any) -> None:
        self._board, self.labels = board, [button["label"] for button in board.buttons]


def lasting(seconds: float) -> Callable[[Tally], bool]:
    end = time.monotonic() + seconds
    return lambda tally: time.monotonic() > end


async def play(
    players: Sequence[Player], enough: Callable[[Tally], bool], pause: float = 0.0
) -> Tally:
    """Everyone plays Nim at random. `pause` is the seconds from one press to their next."""
    tally, rng = Tally(), Random(0)

    async def keep_playing(player: Player) -> None:
        await asyncio.sleep(rng.random() * pause)
        while not enough(tally):
            takes = [label for label in player.labels if label.startswith("Take")]
            began = time.monotonic()
            tally.missed += not await player.press(rng.choice(takes) if takes else "Play again")
            taken = time.monotonic() - began
            if takes:
                tally.moves += 1
                tally.latencies.append(taken)
            else:
                tally.games += 1
            if pause:
                await asyncio.sleep(max(pause - taken, 0))

    async with asyncio.timeout(1800):
        await asyncio.gather(*map(keep_playing, players))
    return tally


class Measured(Served):
    async def launch(self) -> None:
        # The checkout's own config.toml may hold real tokens.
        self.command = (*self.command, "--config", os.devnull)
        await super().launch()

    def cpu_seconds(self) -> float:
        """The CPU time of the server and its workers."""
        pid = self.process.pid
        children = (
            path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/children")
        )
        stats = (Path(f"/proc/{each}/stat").read_text() for each in [pid, *sum(children, [])])  # noqa: RUF017
        ticks = sum(int(n) for stat in stats for n in stat.rpartition(")")[2].split()[11:15])
        return ticks / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGESIZE") / 1e6


def matchbox_from(source: Path) -> tuple[str, ...]:
    return "env", f"PYTHONPATH={source}", sys.executable, "-P", "-m", "bot"


@contextlib.asynccontextmanager
async def crowd(
    database: Path,
    platforms: Sequence[str],
    people: int,
    stock: bool = False,
    source: Path | None = None,
    rule: str | None = None,
) -> AsyncIterator[tuple[Measured, list[Player]]]:
    """A running bot, and `people` on each platform with a game open.

    `source` is another checkout to run in place of this one, and `rule` one for Nim's default.
    """
    async with contextlib.AsyncExitStack() as stack:
        players: list[Player] = []
        telegram = discord = None
        if "telegram" in platforms:
            telegram = stack.enter_context(CallingTelegram(latency=0))
            players += [TelegramPlayer(telegram, n) for n in range(people)]
        if "discord" in platforms:
            discord = await stack.enter_async_context(FakeDiscord(history=2000))
            players += [DiscordPlayer(discord, n) for n in range(people)]
        bot = Measured(database, telegram, discord)
        if stock:
            bot.command = (sys.executable, "-m", "benchmarks.support.stock_bots", platforms[0])
        if source:
            bot.command = (*matchbox_from(source), "serve")
        stack.push_async_callback(bot.stop)
        await bot.start()
        for at in range(0, len(players), 50):
            if rule:
                await asyncio.gather(*(each.choose_rule(rule) for each in players[at : at + 50]))
            await asyncio.gather(*(player.start() for player in players[at : at + 50]))
        yield bot, players
