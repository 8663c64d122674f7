"""When the server is full of pages or uploads, a class keeps its share."""

import asyncio

import pytest

from bot.adapters.web.lines import MADE_ROOM
from tests.adapters.web.conftest import closing_code, open_room
from tests.support.bots import until


@pytest.fixture
def most_pages(web, monkeypatch):
    monkeypatch.setattr("bot.adapters.web.room.FAIR_PART", 1 / 1000)
    return lambda most: monkeypatch.setattr(web.bot.adapters[0]._room, "_most_on_a_network", most)


async def reload(web, person):
    """Someone else takes the place that it leaves."""
    await person.disconnect()
    await until(lambda: all(tab.name != person.tab for tab in web.bot.adapters[0]._tabs))
    await web.person().connect()
    await person.connect()


async def test_idle_strangers_give_way_to_a_member_a_joiner_and_a_projector(web, room, most_pages):
    ann, path, strangers = await room.pupil(), await room.projector(), []
    most_pages(6)
    for _ in range(4):
        strangers.append(web.person())
        await strangers[-1].connect()
    assert (await web.person().post("/hello")).status == 503

    await reload(web, ann)
    assert (await web.person().post("/hello", room.code.encode())).ok
    await web.person().connect()
    async with web.bot.http.ws_connect(f"{web.bot.url}{path}/live", origin=web.bot.url) as wall:
        assert await wall.receive_json()
    assert [await closing_code(each) for each in strangers[:3]] == [MADE_ROOM] * 3
    assert not any(each.socket.closed for each in (strangers[3], ann, room.teacher))


async def test_a_visitors_own_class_gives_way_to_a_real_one(web, room, most_pages):
    ann, theirs = await room.pupil(), await open_room(web.bot, "Mine")
    for each in (room, theirs):
        await each.teacher.say("/challenge coach")
    await ann.disconnect()
    crowd = [await theirs.pupil(f"Me {number}") for number in range(4)]
    most_pages(6)
    await ann.connect()
    await until(lambda: sum(each.socket.closed for each in (theirs.teacher, *crowd)) == 1)
    assert (await web.person().post("/hello", theirs.code.encode())).status == 503


async def test_stalled_uploads_shut_out_no_small_file_and_no_member(web, room):
    async def stalled():
        yield b"{"
        await asyncio.Future()

    async def begin(stranger):
        await stranger.connect()
        stranger.headers = {"Content-Length": "10000000"}
        return await stranger.post(f"/upload?tab={stranger.tab}", stalled())

    uploads = [asyncio.create_task(begin(web.person())) for _ in range(4)]
    await until(lambda: len(web.bot.adapters[0]._uploads.under_way) == 4)
    stranger, ann = web.person(), await room.pupil()
    file = (await stranger.say("/export nim")).file
    large = file.data + b" " * 100_000
    assert "still coming in" not in (await stranger.upload(file.name, file.data)).said
    assert "still coming in" in (await stranger.upload(file.name, large)).said
    assert "still coming in" not in (await ann.upload(file.name, large)).said
    done, rest = await asyncio.wait(uploads, return_when=asyncio.FIRST_COMPLETED)
    assert [each.result().status for each in done] == [408]
    for each in rest:
        each.cancel()
