"""A teacher always has a way back to their class."""

import re
import subprocess
import time

import aiohttp

from bot.adapters.web.lines import SIGNED_OUT
from tests.adapters.web.conftest import CODE, closing_code, code_in, open_room, signed_in, works
from tests.conftest import running
from tests.support.bots import MATCHBOX, InProcess
from tests.support.visitors import WebPerson


def is_reminded(person):
    return next(each["atRisk"] for each in reversed(person.heard) if "atRisk" in each)


async def test_a_new_teacher_is_shown_a_code_and_reminded_until_it_is_safe(web):
    teacher = web.person()
    made = await teacher.say("/class new Year 9")
    assert is_reminded(teacher)
    assert await works(web.bot, re.search(CODE, made.notice)[0])

    await teacher.say("/code")
    await teacher.press("Get a new code")
    await web.bot.restart()
    await teacher.connect()
    assert is_reminded(teacher)
    await teacher.press("My code is safe")
    assert not is_reminded(teacher)
    assert not re.search(CODE, (await teacher.say("/class new Year 10")).said)


async def test_so_is_a_colleague_who_joins_as_a_teacher(room):
    invitation = re.search(r"/join (\w+)", (await room.teacher.say("/class teacher")).text)
    colleague = WebPerson(room.bot, "Mr Other")
    assert await works(room.bot, re.search(CODE, (await colleague.say(invitation[0])).notice)[0])


async def test_someone_who_already_teaches_with_no_code_is_reminded(room):
    database = room.bot.conversation.services.database
    await database.write(lambda tx: tx.execute("DELETE FROM personal_codes").fetchall())
    await room.teacher.disconnect()
    await room.teacher.connect()
    assert is_reminded(room.teacher)
    assert not is_reminded(await room.pupil())


async def test_signing_out_everywhere_keeps_the_code_that_brings_them_back(room):
    other = await signed_in(room.bot, room.teachers_code)
    asked = await room.teacher.say("/signout")
    assert "The class Year 9, which you teach, and all its marks" in asked.text
    await room.teacher.press("Sign out everywhere")
    assert await closing_code(other) == SIGNED_OUT
    back = await signed_in(room.bot, room.teachers_code)
    assert "Year 9" in (await back.say("/class")).text


async def test_signing_in_as_someone_else_first_says_what_would_be_left(room):
    await room.pupil()
    seat = code_in(await room.teacher.say("/class seat Ann"))
    refusal = await room.teacher.sign_in(seat)
    assert refusal.status == 409
    assert "The class Year 9, which you teach" in await refusal.text()
    assert "Ann" in (await room.teacher.say("/class")).text

    player = WebPerson(room.bot, "")
    await player.say("/nim")
    await player.finish()
    assert "you will lose:\n• The 1 machine" in await (await player.sign_in(seat)).text()
    assert (await player.sign_in(seat, sure=True)).ok


async def test_the_operator_gives_a_class_back_once(room):
    def recover(*arguments):
        return subprocess.run([MATCHBOX, "recover", *arguments], capture_output=True, text=True)

    await room.pupil()
    await room.teacher.say("/class demo")
    assert recover().stdout.splitlines()[:-1] == [f"{room.code}  Year 9: 1 student"]
    assert recover("AAAAAA").returncode == 2

    room.bot.skipped -= room.bot.now() - time.time()
    code = re.search(CODE, recover(room.code.lower()).stdout)[0]
    back = await signed_in(room.bot, code)
    fresh = re.search(CODE, (await back.say("/start back")).notice)[0]
    assert "Ann" in (await back.say("/class")).text
    assert await closing_code(room.teacher) == SIGNED_OUT
    assert [await works(room.bot, each) for each in (code, room.teachers_code, fresh)] == [
        False,
        False,
        True,
    ]


async def test_two_servers_on_one_host_keep_their_own_cookies(room, tmp_path, http, monkeypatch):
    monkeypatch.delenv("MATCHBOX_DATABASE")

    async def hello(session, bot):
        async with session.post(f"{bot.url}/hello", headers={"Origin": bot.url}) as response:
            return (await response.json())["browser"]

    jar = aiohttp.CookieJar(unsafe=True)
    # As the cookie was named before each database had its own.
    jar.update_cookies({"matchbox": room.teacher.cookie})
    async with (
        running(InProcess(tmp_path / "other.db", http=http)) as other,
        aiohttp.ClientSession(cookie_jar=jar) as session,
    ):
        await open_room(other)
        first = [await hello(session, each) for each in (room.bot, other)]
        assert first[0] == room.teacher.browser
        assert [await hello(session, each) for each in (room.bot, other)] == first
