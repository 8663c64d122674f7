"""The bot under test: in this process, or as the real `matchbox serve`. Always on loopback."""

import asyncio
import contextlib
import os
import re
import signal
import socket
import sqlite3
import sys
import time
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from aiohttp.test_utils import unused_port

from bot import app
from bot.config import Settings
from bot.housekeeping import Housekeeper
from tests.standins.discord.model import TOKEN

MATCHBOX = str(Path(sys.executable).with_name("matchbox"))
UNANSWERED = (
    "SELECT 1 FROM inbox WHERE payload IS NOT NULL"
    " UNION ALL SELECT 1 FROM owed_messages WHERE asked_on = 'telegram'"
)
PASSING = re.compile(r"""(TABLE|INTO|ON|VALUES)[ ("']+(inbox|owed_messages|uptime)\b""")
WEDNESDAY_MORNING = datetime(2027, 1, 13, 9, tzinfo=UTC).timestamp()


async def until(probe, seconds=60, every=0.002):
    async with asyncio.timeout(seconds):
        while not (found := probe()):  # noqa: ASYNC110 (the stand-ins offer nothing to wait on)
            await asyncio.sleep(every)
    return found


class Bot:
    def __init__(self, database, telegram=None, discord=None, http=None):
        """With `http`, a client's session, it serves the page too."""
        self.database, self.telegram, self.discord, self.http = database, telegram, discord, http
        # The chat and id of each message that the noticeboard wrote, where that can be known.
        self.unprompted = []
        self.settings = {"database": database, "limits": {"actions_per_minute": 100_000}}
        if http:
            self.settings["web"] = {"port": (port := unused_port())}
            self.url = f"http://127.0.0.1:{port}"
        if telegram:
            self.settings["telegram"] = {"token": telegram.token, "api_url": telegram.url}
        if discord:
            self.settings["discord"] = {
                "token": TOKEN,
                "api_url": f"{discord.url}/api/v10",
                "gateway_url": discord.url.replace("http", "ws") + "/gateway",
            }

    async def start(self):
        polls = self.telegram and self.telegram.polls
        await self.launch()
        if self.telegram:
            await until(lambda: self.telegram.polls > polls)
        if self.discord:
            await self.discord.ready(60)
        if self.http:
            await until(self._is_listening, every=0.02)

    def _is_listening(self):
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", self.settings["web"]["port"]))

    async def restart(self):
        await self.stop()
        await self.start()

    def query(self, sql, *values):
        with contextlib.closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(sql, values).fetchall()

    def dump(self):
        """Everything stored, apart from the inbox, the outbox and the uptime."""
        with contextlib.closing(sqlite3.connect(self.database)) as connection:
            return [line for line in connection.iterdump() if not PASSING.search(line)]


class InProcess(Bot):
    seed = 0
    # Seconds by which its clock is ahead.
    skipped = 0
    _posting = 0
    _stopped_at = None

    def __init__(self, *arguments, **platforms):
        super().__init__(*arguments, **platforms)
        # The real clock could pass midnight, or a change to summer time, during a test.
        self._morning = WEDNESDAY_MORNING - time.monotonic()

    def now(self):
        return self._morning + (self._stopped_at or time.monotonic()) + self.skipped

    def stop_the_clock(self):
        """From here on, only `skipped` moves it."""
        self._stopped_at = time.monotonic()

    async def launch(self):
        self.seed += 1
        settings = Settings(**self.settings)
        self._stack, self._stop = contextlib.AsyncExitStack(), asyncio.Event()
        opening = app.open_conversation(settings, seed=self.seed, clock=self.now)
        self.conversation = await self._stack.enter_async_context(opening)
        # So that the sweep at the start is over before a test counts writes.
        await Housekeeper(self.conversation.services).tidy()
        noticeboard, serve = self.conversation.noticeboard, self.conversation.noticeboard.serve
        noticeboard.serve = lambda at, post, *rest: serve(at, partial(self._noting, post), *rest)
        self.adapters = self.make_adapters(settings)
        self._running = asyncio.create_task(app.run_adapters(self.adapters, self._stop))

    async def _noting(self, post, posting):
        self._posting += 1
        try:
            message = await post(posting)
        finally:
            self._posting -= 1
        self.unprompted.append((posting.room.chat, message))
        return message

    def make_adapters(self, settings):
        return app.adapters_for(settings, self.conversation)

    async def stop(self):
        self._stop.set()
        await self._running
        await self._stack.aclose()
        if self.discord:
            await until(lambda: not self.discord.is_online)

    async def settle(self):
        busy = [getattr(adapter, "client", adapter) for adapter in self.adapters]
        await until(lambda: not (self._posting or any(each and each.in_flight for each in busy)))


class Served(Bot):
    command = (MATCHBOX, "serve")

    @property
    def log(self):
        return self.database.with_name("serve.log").read_text()

    @property
    def environment(self):
        flat = {}
        for key, value in self.settings.items():
            section = value if isinstance(value, dict) else {"": value}
            flat |= {f"MATCHBOX_{key}_{k}".rstrip("_").upper(): str(v) for k, v in section.items()}
        return os.environ | flat

    async def launch(self):
        with self.database.with_name("serve.log").open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.command, env=self.environment, stdout=log, stderr=log
            )

    async def stop(self, how=signal.SIGTERM):
        if self.process.returncode is None:
            self.process.send_signal(how)
        code = await asyncio.wait_for(self.process.wait(), 60)
        if self.discord:
            await until(lambda: not self.discord.is_online)
        return code

    async def settle(self):
        """From outside, done means quiet, with no Telegram update left unanswered."""
        fakes = [fake for fake in (self.telegram, self.discord) if fake]
        seen = None
        while seen != (seen := sum(len(fake.calls) for fake in fakes)):
            await asyncio.sleep(0.03)
            await until(lambda: not self.query(UNANSWERED))
