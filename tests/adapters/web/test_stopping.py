"""Nothing outlives the server, and so nothing is left to read a database that has closed."""

import asyncio
import contextlib

import aiohttp
import pytest

from bot.adapters.web.delivery import Delivery
from bot.adapters.web.lines import Lines
from bot.adapters.web.room import Room
from tests.support.bots import until


def servers_tasks():
    names = (each.get_coro().__qualname__ for each in asyncio.all_tasks())
    return sorted(name for name in names if name.startswith(("Show", "Lines", "Deliv", "WebAd")))


async def by_polling(bot, path, headers):
    async with bot.http.post(bot.url + path, headers=headers) as response:
        await response.read()


async def by_socket(bot, path, headers):
    async with bot.http.ws_connect(bot.url + path, headers=headers) as socket:
        await socket.receive()


@pytest.mark.parametrize("connect", [by_polling, by_socket])
@pytest.mark.parametrize("page", ["projector", "player"])
async def test_a_page_that_connects_as_the_server_stops(room, page, connect, monkeypatch):
    bot, is_waiting, make_room = room.bot, asyncio.Event(), Room.make_room
    path = f"{await room.projector()}/live" if page == "projector" else "/live"
    assert "WebAdapter._shut_out_the_signed_out" in servers_tasks()

    async def once_lines_are_closed(self, claim):
        is_waiting.set()
        await until(lambda: room.teacher.socket.closed)
        await asyncio.sleep(0.05)
        return await make_room(self, claim)

    monkeypatch.setattr(Room, "make_room", once_lines_are_closed)
    headers = {"Origin": bot.url, "Cookie": f"matchbox={room.teacher.cookie}"}
    connecting = asyncio.create_task(connect(bot, path, headers))
    await is_waiting.wait()
    await bot.stop()
    assert servers_tasks() == []
    with contextlib.suppress(aiohttp.ClientError):
        await connecting


async def test_a_line_that_is_typed_as_the_server_stops(room, monkeypatch):
    close, has_begun = Lines.close, asyncio.Event()

    async def answer(*_):
        has_begun.set()
        await asyncio.Future()

    async def after_one_more_line(self):
        await room.teacher.socket.send_json({"say": "/nim"})
        await has_begun.wait()
        await close(self)

    with monkeypatch.context() as patch:
        patch.setattr(Delivery, "answer", answer)
        patch.setattr(Lines, "close", after_one_more_line)
        await room.bot.stop()
    assert servers_tasks() == []
