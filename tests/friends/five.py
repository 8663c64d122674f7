"""Five friends in one group, who all tap at the same instant."""

import asyncio

from tests.standins.discord.model import EPHEMERAL
from tests.standins.telegram.model import BOT
from tests.support import specs
from tests.support.bots import until
from tests.support.people import Seen, displayed

NAMES = ("Ann", "Bob", "Cleo", "Dev", "Eli")


class Five:
    def __init__(self, world):
        self.bot, self.chat = world.bot, world.group()
        self.people = {name: world.person(name, self.chat) for name in NAMES}
        self.anyone = self.people[NAMES[0]]
        self.fake = self.anyone.fake

    def shown(self):
        """What the bot has said to the whole group, oldest first."""
        return [self.anyone._read(message, Seen()) for message in self._public()]

    async def tap(self, seen, labels):
        """Each presses their label. Returns what each was told in private, and the bot's writes."""
        mark = len(self.fake.calls)
        told = await self._press(seen.message, labels)
        # A restart leaves its last poll to be ended by the next.
        calls = [call for call in self.fake.calls[mark:] if call.method != "getUpdates"]
        assert not [(call.method, call.error) for call in calls if call.error]
        return dict(zip(labels, told, strict=True)), list(filter(None, map(self._write, calls)))


class OnTelegram(Five):
    async def add_bot(self):
        self.fake.add_bot(self.anyone.id, self.chat)

    def check_against_spec(self):
        checked = specs.check_telegram(self.fake.calls)
        assert {"sendMessage", "editMessageText", "answerCallbackQuery", "sendPhoto"} <= checked

    def _public(self):
        return [each for each in self.fake.messages(self.chat) if each.sender == BOT["id"]]

    async def _press(self, message, labels):
        # Under the stand-in's lock, so that one poll brings them all.
        with self.fake._changed:
            queries = [self.fake.press(self.people[n].id, message, labels[n]) for n in labels]
        await until(lambda: all(map(self.fake.answer_to, queries)))
        await self.bot.settle()
        return [self.fake.answer_to(query).get("text", "") for query in queries]

    def _write(self, call):
        return call.method[:4] if "chat_id" in call.params else None


class OnDiscord(Five):
    async def add_bot(self):
        await self.bot.adapters[0].client.wait_until_ready()
        await self.fake.add_bot(self.chat)

    def check_against_spec(self):
        assert len(specs.check_discord(self.fake.calls)) >= 4

    def _public(self):
        return [each for each in self.fake.messages(self.chat) if not each.ephemeral]

    async def _press(self, message, labels):
        users = [self.people[name].user for name in labels]
        before = len(self.fake.messages(self.chat))
        presses = map(self.fake.press, users, [message] * len(users), labels.values())
        assert all(each.latency is not None for each in await asyncio.gather(*presses))
        await self.bot.settle()
        new = self.fake.messages(self.chat)[before:]
        return ["".join(displayed(m.content) for m in new if m.only_for == user) for user in users]

    def _write(self, call):
        if call.method == "WS" or not isinstance(call.body, dict):
            return None
        message = call.body.get("data", call.body)
        if "content" not in message or message.get("flags", 0) & EPHEMERAL:
            return None
        return "edit" if call.method == "PATCH" or call.body.get("type") == 7 else "send"


def five_in(world):
    return (OnTelegram if world.bot.telegram else OnDiscord)(world)
