"""Each limit refuses clearly, and a school behind one address is not locked out."""

import asyncio
import json

import pytest

from bot.adapters.web.lines import CROWDED_OUT, LARGEST_MESSAGE
from bot.adapters.web.tabs import MOST_FOR_A_PERSON
from bot.limits import Guesses
from tests.adapters.web.conftest import closing_code, code_in, handshake, open_room, opens_with
from tests.conftest import running
from tests.support.bots import InProcess, until
from tests.support.visitors import WebPerson


@pytest.fixture
async def strict(tmp_path, http, monkeypatch, _warm_workers):
    """Behind a proxy, with allowances that a test can use up."""
    for name, limit in {"NEWCOMERS": 4, "INVITED": 6, "WRONG_CODES": 3}.items():
        monkeypatch.setattr(f"bot.adapters.web.sessions.{name}", limit)
    bot = InProcess(tmp_path / "matchbox.db", http=http)
    bot.settings["web"]["behind_proxy"] = True
    async with running(bot):
        yield bot


def visitor(bot, forwarded=None):
    return WebPerson(bot, "Ann", headers=forwarded and {"X-Forwarded-For": forwarded})


async def hellos(bot, times, code="", forwarded=None):
    people = (visitor(bot, forwarded) for _ in range(times))
    return [(await each.post("/hello", code.encode())).status for each in people]


async def test_a_class_on_one_address_joins_at_once_with_typing_slips(room):
    async def arrive(name):
        pupil = WebPerson(room.bot, name)
        for slip in ("AAAAAA", "BBBBBB"):
            await pupil.say(f"/join {slip}")
        return await pupil.say(f"/join {room.code}")

    await asyncio.gather(*(arrive(f"Pupil {n}") for n in range(32)))
    assert "32 students" in (await room.teacher.say("/class")).text


async def test_too_many_newcomers_shut_out_neither_a_class_nor_those_it_knows(strict):
    room = await open_room(strict)
    assert await hellos(strict, 4) == [200, 200, 200, 429]
    refusal = await visitor(strict).post("/hello", b"AAAAAA")
    assert "Use your class's link, or try again in 10 min" in await refusal.text()
    assert 0 < int(refusal.headers["Retry-After"]) <= 600
    assert (await room.teacher.post("/hello")).ok
    assert await hellos(strict, 5, room.code.lower()) == [200] * 4 + [429]


async def test_making_classes_buys_only_so_many_newcomers(strict):
    first, second = await open_room(strict), await open_room(strict)
    assert await hellos(strict, 4, first.code) == [200] * 4
    assert await hellos(strict, 3, second.code) == [200, 200, 429]


async def test_behind_a_proxy_the_address_that_it_saw_is_counted(strict):
    assert await hellos(strict, 5, forwarded="192.0.2.1") == [200] * 4 + [429]
    assert await hellos(strict, 1, forwarded="192.0.2.9, 192.0.2.1") == [429]
    assert await hellos(strict, 4, forwarded="2001:db8::1") == [200] * 4
    assert await hellos(strict, 1, forwarded="2001:db8::2") == [429]


async def test_with_no_proxy_a_forwarded_address_is_not_believed(tmp_path, http, monkeypatch):
    monkeypatch.setattr("bot.adapters.web.sessions.NEWCOMERS", 1)
    async with running(InProcess(tmp_path / "matchbox.db", http=http)) as bot:
        assert await hellos(bot, 1, forwarded="192.0.2.1") == [200]
        assert await hellos(bot, 1, forwarded="192.0.2.2") == [429]


async def test_guessing_class_codes_stops_the_guesser_and_not_the_class(web):
    web.bot.conversation.services.guesses._wrong = Guesses(limit=6)._wrong
    room, guesser, accomplice = await open_room(web.bot), web.person(), web.person()
    answers = [(await guesser.say("/join AAAAAA")).said for _ in range(6)]
    assert ["wrong codes" in each for each in answers] == [False] * 5 + [True]
    answers = [(await accomplice.say("/join AAAAAA")).said for _ in range(2)]
    assert ["wrong codes" in each for each in answers] == [False, True]
    assert (await room.pupil()).alias


async def test_guessing_personal_codes_is_limited_even_all_at_once(web):
    ann, guesser = web.person(), web.person()
    code = code_in(await ann.say("/code"))
    await guesser.connect()
    tries = await asyncio.gather(*(guesser.post("/signin", b"AAAAA-AAAAA") for _ in range(8)))
    assert sorted(each.status for each in tries) == [403] * 5 + [429] * 3
    assert "too many wrong codes" in await (await guesser.sign_in(code)).text()
    assert (await web.person().sign_in(code)).ok


async def test_new_cookies_buy_no_more_guesses(strict):
    tries = [await visitor(strict).sign_in("AAAAA-AAAAA") for _ in range(4)]
    assert [each.status for each in tries] == [403, 403, 403, 429]


async def test_a_full_network_is_told_so_until_a_page_closes(strict, monkeypatch):
    monkeypatch.setattr(strict.adapters[0]._room, "_most_on_a_network", 1)
    await (first := visitor(strict)).connect()
    refusal = await visitor(strict).post("/hello")
    assert (refusal.status, "Too many pages" in await refusal.text()) == (503, True)
    assert not await opens_with(strict, first.cookie)
    assert await hellos(strict, 1, forwarded="192.0.2.1") == [200]
    await first.disconnect()
    await until(lambda: not list(strict.adapters[0]._tabs))
    assert await hellos(strict, 1) == [200]


async def test_one_tab_too_many_closes_the_oldest(web):
    await (first := web.person()).connect()
    others = [WebPerson(web.bot, "Ann", cookie=first.cookie) for _ in range(MOST_FOR_A_PERSON)]
    for tab in others:
        await tab.connect()
    assert await closing_code(first) == CROWDED_OUT
    assert not any(tab.socket.closed for tab in others)


async def test_a_projectors_audience_is_limited(room, monkeypatch):
    monkeypatch.setattr("bot.adapters.web.projectors.MOST_WATCHING", 1)
    bot, path = room.bot, f"{await room.projector()}/live"
    async with bot.http.ws_connect(bot.url + path, origin=bot.url) as watching:
        await watching.receive_json()
        assert await handshake(bot, path, {"Origin": bot.url}) == 503


async def test_what_the_page_would_never_send_closes_the_socket_and_loses_nothing(web):
    ann = web.person()
    await ann.say("/nim 20")
    too_long = json.dumps({"say": "x" * LARGEST_MESSAGE})
    for frame in ("{", "[]", '{"say": 1}', '{"ref": -1}', r'{"say": "\ud800"}', too_long):
        await ann.connect()
        await ann.socket.send_str(frame)
        assert await closing_code(ann) in (1008, 1009)
    assert "You took 1." in (await ann.press("Take 1")).text


async def test_a_body_that_is_too_large_is_refused(web, monkeypatch):
    monkeypatch.setattr("bot.adapters.web.uploads.LARGEST_UPLOAD", 1_000_000)
    ann = web.person()
    assert (await ann.post("/hello", b"x" * 2 * LARGEST_MESSAGE)).status == 413
    assert "can take is 1 MB" in (await ann.upload("nim.json", b" " * 1_000_001)).text


async def test_an_upload_must_be_from_the_senders_own_tab(web):
    ann, bob = web.person(), web.person()
    await asyncio.gather(ann.connect(), bob.connect())
    assert (await bob.post(f"/upload?tab={ann.tab}", b"{}")).status == 401


async def test_a_stalled_upload_holds_up_only_its_sender(web):
    ann, bob, stall = web.person(), web.person(), asyncio.Event()
    await asyncio.gather(ann.connect(), bob.connect())

    async def slowly():
        yield b"{"
        await stall.wait()
        yield b"}"

    slow = WebPerson(web.bot, "Ann", cookie=ann.cookie, headers={"Content-Length": "2"})
    first = asyncio.create_task(slow.post(f"/upload?tab={ann.tab}", slowly()))
    await until(lambda: web.bot.adapters[0]._uploads.under_way)
    assert "still coming in" in (await ann.upload("nim.json", b"{}")).text
    assert (await bob.post(f"/upload?tab={bob.tab}", b"{}")).ok
    stall.set()
    assert (await first).ok
