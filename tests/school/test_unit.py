"""The unit in each chat, with the class's group in place of a projector."""

import json
from contextlib import suppress

import pytest

from bot.adapters.telegram import adapter
from bot.adapters.telegram.outbox import Outbox
from tests.school.conftest import open_school
from tests.school.unit import Setting, teach_the_unit
from tests.support.bots import until

GROUP_LIMIT = 20


class InAChat(Setting):
    def __init__(self, school):
        self.world, self.bot = school.world, school.world.bot
        self.teacher, self.group = school.teacher, school.group
        self.card, self._read = self.teacher.showing("Code: ", self.group), 0

    async def admit(self, name):
        person = self.world.person(name)
        return person, await person.press("Join", self.card)

    async def open_lesson(self, number):
        self._read = len(self.public())
        return (await self.teacher.say(f"/lesson {number}")).text

    async def tap(self, label):
        self._read = len(self.public())
        return (await self.teacher.press(label)).text

    async def shows(self, words):
        await self.wait_for(lambda: any(words in each for each in self.public()[self._read :]))

    async def reveal(self):
        await self.shows("the reveal")
        return "\n".join(self.public()[self._read :])

    async def wait_for(self, probe):
        """The group's messages are edited only every few seconds, so it lets those pass."""
        for _ in range(25):
            with suppress(TimeoutError):
                return await until(probe, seconds=0.3, every=0.03)
            self.bot.skipped += 3
        pytest.fail(f"It never came. The group had {self.public()[self._read :]}")

    def ballot_of(self, person, words):
        """Half of them tap in the group."""
        return person.showing(words, self.group if int(person.id) % 2 else person.private_chat)

    def sent_to(self, person):
        return str(person.fake.messages(person.private_chat))


class OnTelegram(InAChat):
    def public(self):
        return [
            call.params.get("text") or call.params.get("caption") or call.params.get("media") or ""
            for call in self.bot.telegram.calls
            if call.params.get("chat_id") == str(self.group)
        ]


class OnDiscord(InAChat):
    has_chatbot = False

    def public(self):
        return [
            json.dumps(call.body, ensure_ascii=False)
            for call in self.bot.discord.calls
            if call.path.startswith(f"channels/{self.group.id}")
        ]


@pytest.fixture(autouse=True)
def _unpaced(monkeypatch, _quick_noticeboard):
    monkeypatch.setattr("bot.chat.noticeboard.TICK_SECONDS", 0.1)
    # The lessons must keep within a group's limit by themselves, or the group would fall behind.
    monkeypatch.setattr(adapter, "Outbox", lambda: Outbox(group_limit=10_000))
    # At their real pace, the private messages would take minutes.
    monkeypatch.setattr("bot.chat.broadcast.SECONDS_APART", {})
    monkeypatch.setattr("bot.chat.broadcast.CAREFUL_SECONDS", 0.01)


async def test_on_telegram(telegram):
    fake = telegram.bot.telegram
    fake.group_limit, fake.group_clock = GROUP_LIMIT, telegram.bot.now
    await teach_the_unit(OnTelegram(await open_school(telegram)))
    refused = [call for call in fake.calls if call.error and call.method != "getUpdates"]
    # The noticeboard can rewrite a message that has not changed, which does no harm.
    assert not [call for call in refused if "not modified" not in str(call.error)]


async def test_on_discord(discord):
    school, fake = await open_school(discord), discord.bot.discord
    await teach_the_unit(OnDiscord(school))
    assert not [call for call in fake.calls if call.error]
    assert all(each.ephemeral for each in fake.messages(school.group) if "Surname" in each.content)
