"""One class on every front end, and what its pupils are owed."""

import asyncio
from io import BytesIO

import segno
from PIL import Image

from bot.chat.request import Typed
from tests.adapters.web.conftest import get, open_room
from tests.conftest import running
from tests.support.bots import InProcess, until
from tests.support.people import DiscordPerson, TelegramPerson
from tests.support.visitors import Page, WebPerson

OWED = "SELECT 1 FROM owed_messages"


def news_of(person):
    return [Page(each["screen"]).text for each in person.heard if each.get("news")]


def is_qr_for(png, link):
    modules = [[bool(m) for m in row] for row in segno.make_qr(link, error="m").matrix_iter()]
    size = range(len(modules))
    image = Image.open(BytesIO(png)).convert("L").resize((len(size),) * 2, Image.Resampling.NEAREST)
    return modules == [[image.getpixel((x, y)) < 128 for x in size] for y in size]


async def test_the_card_leads_to_a_page_that_asks_only_for_a_name(room):
    card, link = await room.teacher.say("/class card"), f"{room.bot.url}/join/{room.code}"
    assert card.message.soup.select_one(f'a[href="{link}"]')
    assert is_qr_for(card.file.data, link)
    assert room.code in await (await get(room.bot, f"/join/{room.code}")).text()
    assert "type the name" in (await WebPerson(room.bot, "").say(f"/join {room.code}")).said
    assert room.bot.query("SELECT role FROM members") == [("teacher",)]


async def test_a_teacher_with_no_chat_account_runs_a_mixed_class(
    tmp_path, fake_telegram, fake_discord, http
):
    bot = InProcess(tmp_path / "matchbox.db", fake_telegram, fake_discord, http)
    kinds = {"<b>Zq</b> O'Hara": WebPerson, "Tom": TelegramPerson, "Dee": DiscordPerson}
    async with running(bot):
        room = await open_room(bot)
        pupils = [await room.pupil(*each) for each in (*kinds.items(), ("Wes", WebPerson))]
        await room.teacher.say("/class teams 2")
        await room.teacher.say("/challenge coach 8 teams")
        for pupil in pupils:
            await until(lambda pupil=pupil: pupil.showing("Coach"))
            await pupil.say("/challenge")
            await pupil.finish()
        roster = await room.teacher.say("/class")
        assert not roster.message.soup.find("b", string="Zq")
        await room.teacher.say("/challenge end")
        assert "the reveal" in (await room.teacher.say("/challenge results")).text
        rows = await room.rows()
    assert {row["name"]: row["games"] for row in rows} == dict.fromkeys([*kinds, "Wes"], "1")
    assert len({(row["team"], row["score"]) for row in rows}) == 2


async def test_a_card_in_a_chat_has_the_link_and_its_qr_code(tmp_path, fake_telegram, http):
    async with running(InProcess(tmp_path / "matchbox.db", fake_telegram, http=http)) as bot:
        teacher, group = TelegramPerson(bot, "Ms Teacher"), TelegramPerson.group(bot)
        teacher.make_admin(group)
        await teacher.say("/class new Year 9", group)
        [(code,)], card = bot.query("SELECT code FROM classes"), teacher.showing("Code: ", group)
        assert (link := f"{bot.url}/join/{code}") in card.text
        assert is_qr_for(card.file.data, link)


async def test_a_notice_waits_for_its_pupil_across_a_restart(room):
    ann = await room.pupil()
    await ann.disconnect()
    await room.teacher.say("/challenge coach")
    await room.bot.restart()
    await ann.connect()
    await until(lambda: news_of(ann) and not room.bot.query(OWED))
    [notice] = news_of(ann)
    assert "Coach" in notice


async def test_a_silent_tab_keeps_its_notice_and_holds_up_nobody(room):
    silent = [await room.pupil(f"Shut {n}") for n in range(6)]
    ann = await room.pupil()
    for each in silent:
        each.sends_receipts = False
    await room.teacher.say("/challenge coach")
    await until(lambda: all(map(news_of, (*silent, ann))))
    assert not any(each.socket.closed for each in silent)
    await room.bot.restart()
    await (back := WebPerson(room.bot, "", cookie=silent[0].cookie)).connect()
    assert "Coach" in (await until(lambda: news_of(back)))[0]


async def test_a_reply_is_owed_until_a_tab_says_that_it_has_it(web):
    ann = web.person()
    await ann.say("/nim 20")
    ann.sends_receipts = False
    board = await ann.press("Take 1")
    await web.bot.restart()
    await (back := WebPerson(web.bot, "", cookie=ann.cookie)).connect()
    assert back.showing("Pile: ").buttons == board.buttons
    await until(lambda: not web.bot.query(OWED))


async def test_a_notice_is_taken_while_a_slow_answer_is_worked_out(room, monkeypatch):
    ann, conversation, may_answer = await room.pupil(), room.bot.conversation, asyncio.Event()
    answer = conversation.answer

    async def slow_for_help(request):
        if request.input == Typed("/help"):
            await may_answer.wait()
        return await answer(request)

    monkeypatch.setattr(conversation, "answer", slow_for_help)
    asking = asyncio.create_task(ann.say("/help"))
    await room.teacher.say("/challenge coach")
    await until(lambda: news_of(ann) and not room.bot.query(OWED))
    may_answer.set()
    assert "/play" in (await asking).text
