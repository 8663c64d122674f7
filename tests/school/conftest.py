import csv
import io
import re
from dataclasses import dataclass

import pytest

from tests.conftest import World
from tests.support.bots import until


@pytest.fixture(autouse=True)
def _quick_noticeboard(monkeypatch):
    monkeypatch.setattr("bot.chat.noticeboard.TICK_SECONDS", 0.02)


@dataclass
class School:
    """A class with its card in a group."""

    world: World
    group: object
    teacher: object
    code: str

    async def student(self, name="Ann"):
        person = self.world.person(name)
        joined = await person.say(f"/join {self.code}")
        person.alias = re.search(r" as (\w+ \w+)\.", joined.text)[1]
        return person

    async def shows(self, words):
        """Waits for a message in the group, letting the card's ten seconds pass."""
        self.world.bot.skipped += 10
        return await until(lambda: self.teacher.showing(words, self.group))

    async def rows(self):
        return rows_of((await self.teacher.say("/class export")).file)


def rows_of(file):
    assert file.data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(file.data.decode("utf-8-sig"))))


async def open_school(world, name="Year 9", teacher=None, group=None):
    group, teacher = group or world.group(), teacher or world.person("Ms Teacher")
    teacher.make_admin(group)
    await teacher.say(f"/class new {name}", group)
    card = teacher.showing(f"{name}\nCode: ", group)
    return School(world, group, teacher, re.search(r"Code: (\w+)", card.text)[1])


@pytest.fixture
async def school(world):
    return await open_school(world)
