"""Kills the server, and cuts it off from the platforms, while people do all kinds of things."""

import asyncio
import contextlib
import traceback
from collections import Counter
from random import Random

import aiohttp

from tests.kills.server import Forked
from tests.kills.stories import ANYWHERE, IN_ONE_CHAT, STORIES, forget
from tests.kills.witnesses import OnPage
from tests.standins.discord import FakeDiscord
from tests.standins.telegram import FakeTelegram
from tests.support.audit import audit
from tests.support.bots import until

# A life is measured in actions answered, so that a slow machine gets as much done as a fast one.
# Most are brief, and some outlast an outage and its retries.
LIFE_ACTIONS = (0, 0, 0, 1, 1, 2, 3, 5, 8, 30)
LONGEST_LIFE_SECONDS = 4
# Whatever has not come by this long after the last kill is lost.
PATIENCE_SECONDS = 240


class Trial:
    def __init__(self, bot, seed):
        self.bot, self.rng, self.counts, self.faults = bot, Random(seed), Counter(), []
        self._witnesses, self._forgotten, self._is_calm = [], [], False

    async def run(self, kills):
        await self.bot.start()
        people = [
            asyncio.create_task(self._live(story, platform))
            for story, platforms in STORIES.items()
            for platform in platforms * 2
        ]
        try:
            await self._storm(kills)
            self._is_calm = True
            await self.bot.start()
            await asyncio.wait(people, timeout=PATIENCE_SECONDS)
            await self._drain()
        finally:
            for task in people:
                task.cancel()
            for each in self._witnesses:
                each.close()
            await self.bot.kill()
        self._judge()

    async def _storm(self, kills):
        fakes = self.bot.telegram, self.bot.discord
        outages = [asyncio.create_task(self._cut_off(fake)) for fake in fakes]
        for number in range(kills):
            if number:
                await self._revive()
            await self._let_live()
            await self.bot.kill()
            self.counts["kills"] += 1
            self.counts["kills in debt"] += bool(self.bot.query("SELECT 1 FROM owed_messages"))
        for task, fake in zip(outages, fakes, strict=True):
            task.cancel()
            fake.outage = None

    async def _revive(self):
        """Returns once either platform is served, since the other may be down."""
        bot, polls = self.bot, self.bot.telegram.polls
        await bot.launch()
        await until(lambda: bot.telegram.polls > polls or bot.discord.is_online, every=0.01)

    async def _let_live(self):
        enough = self.counts["actions"] + self.rng.choice(LIFE_ACTIONS)
        with contextlib.suppress(TimeoutError):
            await until(lambda: self.counts["actions"] >= enough, LONGEST_LIFE_SECONDS, 0.01)
        await asyncio.sleep(self.rng.uniform(0, 0.2))

    async def _cut_off(self, fake):
        while True:
            await asyncio.sleep(self.rng.uniform(0, 12))
            fake.outage = 502
            self.counts["outages"] += 1
            await asyncio.sleep(self.rng.uniform(0.1, 2))
            fake.outage = None

    async def _live(self, story, platform):
        while not self._is_calm:
            friends = platform if story in IN_ONE_CHAT else self.rng.choice(ANYWHERE)
            me, friend = platform(self, "Ann"), friends(self, "Bob")
            self._witnesses += me, friend
            try:
                await story(me, friend)
                self.counts[story.__name__] += 1
                self.counts["in a browser"] += platform is OnPage
                if self.rng.random() < 0.5:
                    await forget(me)
                    self.counts["forget"] += 1
                    self._forgotten.append(me.account)
            except Exception:  # one story's fault must not hide the others'
                self._blame(me, traceback.format_exc())

    async def _drain(self):
        left = (
            "SELECT content FROM owed_messages UNION ALL SELECT challenge_id FROM reveals"
            " UNION ALL SELECT payload FROM inbox WHERE payload IS NOT NULL"
        )
        try:
            await until(lambda: not self.bot.query(left), every=0.1)
        except TimeoutError:
            self.faults.append(f"Still owed: {self.bot.query(left)}")

    def _judge(self):
        for each in self._witnesses:
            if each.waiting_for:
                self._blame(each, f"never got {each.waiting_for}")
            if false := each.unforeseen():
                self._blame(each, f"was told {false}")
            if lost := each.overwritten():
                self._blame(each, f"was left with something older in place of {lost}")
        # No button was stale or someone else's, so no press may have been refused.
        answers = (c.params for c in self.bot.telegram.calls if c.method == "answerCallbackQuery")
        self.faults += [f"A pop-up said {each['text']!r}" for each in answers if each.get("text")]
        dump = "\n".join(self.bot.dump())
        self.faults += [f"{each} is not forgotten" for each in self._forgotten if each in dump]
        if "Traceback" in (log := self.bot.log):
            self.faults.append(log[log.index("Traceback") :][:5000])
        self.counts["replayed"] = audit(self.bot.database)

    def _blame(self, witness, what):
        chat = "".join(f"\n  {each}" for each in witness.everything())
        self.faults.append(f"{witness.account} {type(witness).__name__}: {what}{chat}")


async def survive(database, kills, seed=0):
    """Returns counts of what was done, and a description of each fault."""
    with FakeTelegram(latency=0.01) as telegram:
        unlimited, no_jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
        async with (
            FakeDiscord() as discord,
            aiohttp.ClientSession(connector=unlimited, cookie_jar=no_jar) as http,
        ):
            trial = Trial(Forked(database, telegram, discord, http), seed)
            await trial.run(kills)
    return trial.counts, trial.faults
