import re
from dataclasses import dataclass

import aiohttp
import pytest
from bs4 import BeautifulSoup

from tests.conftest import running
from tests.school.conftest import rows_of
from tests.support.bots import InProcess, until
from tests.support.visitors import WebPerson


@pytest.fixture(autouse=True)
def _quick_rounds(monkeypatch):
    monkeypatch.setattr("bot.chat.noticeboard.TICK_SECONDS", 0.02)
    monkeypatch.setattr("bot.adapters.web.adapter.CHECK_SECONDS", 0.02)
    monkeypatch.setattr("bot.adapters.web.projectors.LOOK_SECONDS", 0.02)


CODE = r"\b[A-Z0-9]{5}-[A-Z0-9]{5}\b"


@dataclass
class Room:
    """A class whose teacher has only a browser."""

    bot: object
    teacher: object
    code: str
    teachers_code: str

    async def pupil(self, name="Ann", kind=WebPerson):
        person = kind(self.bot, name)
        joined = await person.say(f"/join {self.code}")
        person.alias = re.search(r" as (\w+ \w+)\.", joined.text)[1]
        return person

    async def rows(self):
        return rows_of((await self.teacher.say("/class export")).file)

    async def projector(self):
        """The path of its page."""
        return re.search(r"/screen/\w+", (await self.teacher.say("/class screen")).text)[0]


async def open_room(bot, name="Year 9"):
    teacher = WebPerson(bot, "Ms Teacher")
    card = await teacher.say(f"/class new {name}")
    return Room(
        bot, teacher, re.search(r"Code: (\w+)", card.text)[1], re.search(CODE, card.notice)[0]
    )


@pytest.fixture
async def room(web):
    return await open_room(web.bot)


@pytest.fixture
async def with_telegram(tmp_path, fake_telegram, http):
    async with running(InProcess(tmp_path / "matchbox.db", fake_telegram, http=http)) as bot:
        yield bot


def code_in(seen):
    return re.search(CODE, seen.text)[0]


async def signed_in(bot, code):
    browser = WebPerson(bot, "")
    assert (await browser.sign_in(code)).ok
    await browser.connect()
    return browser


async def works(bot, code):
    return (await WebPerson(bot, "").sign_in(code)).ok


async def get(bot, path, **headers):
    async with bot.http.get(bot.url + path, headers=headers) as response:
        await response.read()
    return response


async def soup_of(bot, path):
    return BeautifulSoup(await (await get(bot, path)).text(), "html.parser")


async def handshake(bot, path, headers):
    """The status that a socket gets: 101 if it is opened."""
    try:
        async with bot.http.ws_connect(bot.url + path, headers=headers):
            return 101
    except aiohttp.WSServerHandshakeError as refusal:
        return refusal.status


async def opens_with(bot, cookie):
    headers = {"Origin": bot.url, "Cookie": f"matchbox={cookie}"}
    return await handshake(bot, "/live", headers) == 101


async def closing_code(person):
    await until(lambda: person.socket.closed and person.socket.close_code, seconds=10)
    return person.socket.close_code
