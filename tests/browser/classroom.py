"""A classroom in which the teacher's page and the projector are real windows."""

import asyncio
import json
import re
from pathlib import Path

from tests.adapters.web.conftest import open_room
from tests.browser.window import CHROMEBOOK
from tests.school.unit import Setting
from tests.support.visitors import WebPerson

WALL = (1280, 720)
# For the wall to catch up, and for what moves on it to stop.
PICTURE_SECONDS = 0.3


class InBrowsers(Setting):
    reveal_sign = "data-showing"

    def __init__(self, computers, pictures=None):
        self.computers, self.bot, self._pictures = computers, computers.bot, pictures
        self._students, self._sent = [], []

    async def set_up(self):
        self._room = await open_room(self.bot)
        self.teacher = self._room.teacher
        self.desk, self.wall = [await self.computers.open(size=at) for at in (CHROMEBOOK, WALL)]
        self.wall.page.on("websocket", lambda socket: socket.on("framereceived", self._note))
        await self.wall.visit(await self._room.projector())
        await self.teacher.sit_at(self.desk.page)
        await self.desk.visit("/classes/1")
        await self.desk.tap("My code is safe")

    def _note(self, frame):
        self._sent += json.loads(frame).get("regions", {}).values()

    async def admit(self, name):
        self._students.append(person := WebPerson(self.bot, name))
        return person, await person.say(f"/join {self._room.code}")

    async def open_lesson(self, number):
        await self.desk.visit("/classes/1/lessons")
        return await self.tap(f"Start lesson {number}")

    async def tap(self, label):
        async with self.desk.page.expect_navigation():
            await self.desk.button(label).click()
        return await self.desk.page.inner_text("#lesson")

    async def shows(self, words):
        await self.wall.shows(re.compile(re.escape(words)))

    async def reveal(self):
        await self.wall.page.locator("#reveal .slide").first.wait_for()
        return await self.wall.page.inner_text("#reveal")

    def public(self):
        return self._sent

    def sent_to(self, person):
        return str(person.heard)

    async def restart(self):
        await self.bot.restart()
        for person in self._students:
            await person.disconnect()
            await person.connect()
        await self.wall.page.locator("#trouble").wait_for(state="hidden")
        self.computers.excuse("ERR_CONNECTION|WebSocket")

    async def look(self, name):
        if self._pictures:
            await asyncio.sleep(PICTURE_SECONDS)
            await self.wall.page.screenshot(path=Path(self._pictures, f"{name}.png"))
        assert await self.wall.overflow() == [0, 0], name
