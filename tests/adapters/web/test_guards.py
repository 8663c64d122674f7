"""The cookie, the headers, other sites, and what never reaches the disk or the log."""

import asyncio
import logging
from hashlib import sha256

import pytest

from tests.adapters.web.conftest import code_in, get, handshake, opens_with, soup_of
from tests.conftest import running
from tests.privacy.test_forgetting import found_in
from tests.support.bots import InProcess
from tests.support.visitors import WebPerson


async def test_the_cookie_is_hidden_from_scripts_and_from_other_sites(web):
    [cookie] = (await web.person().post("/hello")).cookies.values()
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Strict", "")
    assert len(cookie.value) >= 43


async def test_behind_https_the_cookie_is_secure_and_links_are_public(tmp_path, http):
    bot, public = InProcess(tmp_path / "matchbox.db", http=http), "https://matchbox.example"
    bot.settings["web"]["public_url"] = public
    async with running(bot):
        ann = WebPerson(bot, "Ann", headers={"Origin": public, "Host": "matchbox.example"})
        [cookie] = (await ann.post("/hello")).cookies.values()
        assert cookie["secure"]
        assert f"{public}/join/" in (await ann.say("/class new Year 9")).text


async def test_a_cookie_of_the_visitors_own_choosing_is_not_taken_up(web):
    ann = WebPerson(web.bot, "Ann", cookie="chosen")
    await ann.connect()
    assert await opens_with(web.bot, ann.cookie)
    assert not await opens_with(web.bot, "chosen")


async def test_cookies_and_codes_are_stored_only_as_hashes(room):
    ann = await room.pupil()
    codes = [code_in(await ann.say("/code")), code_in(await room.teacher.say("/class seat Ann"))]
    await room.bot.settle()
    assert (sha256(ann.cookie.encode()).digest(),) in room.bot.query("SELECT digest FROM browsers")
    plain = [code.replace("-", "") for code in codes]
    assert not found_in(room.bot.database.parent, ann.cookie, *codes, *plain)


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null", None])
async def test_another_origin_can_neither_act_nor_listen(room, origin):
    bot, screen = room.bot, await room.projector()
    headers = {"Cookie": f"matchbox={room.teacher.cookie}"} | ({"Origin": origin} if origin else {})
    for path in ("/hello", "/signin", f"/upload?tab={room.teacher.tab}"):
        async with bot.http.post(bot.url + path, headers=headers) as response:
            assert (response.status, response.cookies) == (403, {})
            assert "only from its own page" in await response.text()
    for path in ("/live", f"{screen}/live"):
        assert await handshake(bot, path, headers) == 403
        assert await handshake(bot, path, headers | {"Origin": bot.url}) == 101


async def test_it_answers_only_to_its_own_names(web):
    assert (await get(web.bot, "/", Host="localhost:8000")).status == 200
    for host in ("other.example", "localhost.other.example", "[", "localhost:port"):
        response = await get(web.bot, "/", Host=host)
        assert (response.status, "web.public_url" in await response.text()) == (421, True), host


async def test_every_response_has_the_strict_policies(room):
    paths = ["/", f"/join/{room.code}", await room.projector(), "/static/page.js", "/no", "/live"]
    responses = [await get(room.bot, path) for path in paths]
    assert [each.status for each in responses] == [200, 200, 200, 200, 404, 401]
    for response in responses:
        policy = response.headers["Content-Security-Policy"]
        sources = {name: rest for name, *rest in map(str.split, policy.split("; "))}
        assert sources["default-src"] == sources["frame-ancestors"] == ["'none'"]
        assert sources["script-src"] == sources["style-src"] == ["'self'"]
        # Safari 15 does not count a socket as 'self'.
        host = room.bot.url.removeprefix("http://")
        assert sources["connect-src"] == ["'self'", f"ws://{host}", f"wss://{host}"]
        assert response.headers["Referrer-Policy"] == "no-referrer"
        assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert responses[2].headers["Cache-Control"] == "no-store"


async def test_an_address_is_never_markup(web):
    page = await soup_of(web.bot, "/join/%22%3E%3Cblink%3E")
    assert page.select("script[src]")
    assert not page.select("blink")


async def test_secrets_and_broken_requests_stay_out_of_the_log(room, caplog):
    caplog.set_level(logging.DEBUG)
    bot, ann, screen = room.bot, await room.pupil("Annabel"), await room.projector()
    code = code_in(await ann.say("/code"))
    assert (await WebPerson(bot, "").sign_in(code)).ok
    for path in (screen, f"{screen}/nowhere", f"/join/{room.code}"):
        await get(bot, path)
    reader, writer = await asyncio.open_connection("127.0.0.1", bot.settings["web"]["port"])
    writer.write(f"GET {screen} HTTP/1.1\r\nCookie matchbox={ann.cookie}\r\n\r\n".encode())
    assert b" 400 " in await reader.readline()
    writer.close()
    for secret in (ann.cookie, ann.id, code, screen.rpartition("/")[2], room.code, "Annabel"):
        assert secret not in caplog.text
    assert not [each for each in caplog.records if each.name.endswith("listener")]
