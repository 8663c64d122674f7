"""Personal codes, signing out, a seat given back, expiry and /forget."""

from bot.adapters.web.lines import SIGNED_OUT
from storage.browsers import IDLE_DAYS, UNUSED_DAYS
from storage.uptime import DAY
from tests.adapters.web.conftest import (
    closing_code,
    code_in,
    open_room,
    opens_with,
    signed_in,
    works,
)
from tests.privacy.test_forgetting import assert_gone, forget
from tests.support.ageing import run_for
from tests.support.people import TelegramPerson
from tests.support.visitors import WebPerson


async def after(bot, days):
    bot.skipped += days * DAY
    await run_for(bot, days)


async def test_a_code_carries_a_game_to_another_computer_however_it_is_typed(web):
    ann, home = web.person(), web.person()
    board = await ann.say("/nim 20")
    code = code_in(await ann.say("/code"))
    await home.connect()
    before = home.cookie
    assert (await home.sign_in(f" {code.lower().replace('-', ' ')} ")).ok
    assert "You took 1." in (await home.press("Take 1", on=board)).text
    assert len({before, home.cookie, ann.cookie}) == 3
    assert not await opens_with(web.bot, before)
    assert await opens_with(web.bot, ann.cookie)


async def test_a_new_code_ends_the_old_one(web):
    ann = web.person()
    old = code_in(await ann.say("/code"))
    assert "can't show it again" in (await ann.say("/code")).text
    new = code_in(await ann.press("Get a new code"))
    assert (await works(web.bot, old), await works(web.bot, new)) == (False, True)


async def test_whoever_may_have_missed_their_code_is_told_what_to_do(web):
    ann = web.person()
    ann.sends_receipts = False
    await ann.say("/code")
    await web.bot.restart()
    await ann.connect()
    assert ann.showing("ask for a new one")


async def test_a_chat_accounts_code_opens_its_learners_until_it_signs_out(with_telegram):
    ann = TelegramPerson(with_telegram, "Ann")
    await ann.say("/nim")
    await ann.finish()
    browser = await signed_in(with_telegram, code := code_in(await ann.say("/code")))
    before = await ann.learner("nim")
    await browser.say("/nim")
    await browser.finish()
    assert before != await browser.learner("nim") == await ann.learner("nim")
    await ann.say("/signout")
    assert await closing_code(browser) == SIGNED_OUT
    assert not await works(with_telegram, code)


async def test_signing_out_leaves_a_shared_computer_to_the_next_pupil(web):
    ann = web.person()
    await ann.say("/nim")
    await ann.finish()
    learner, cookie = await ann.learner("nim"), ann.cookie
    await (other_tab := WebPerson(web.bot, "", cookie=cookie)).connect()
    assert "Get your personal code before" in (await ann.say("/signout")).text
    home = await signed_in(web.bot, code_in(await ann.press("Get my code")))
    assert "You are signed out" in (await ann.press("Sign out now")).text
    assert await closing_code(other_tab) == SIGNED_OUT
    assert not await opens_with(web.bot, cookie)
    assert await ann.learner("nim") != learner == await home.learner("nim")


async def test_a_teacher_gives_a_seat_back_once(room):
    ann = await room.pupil()
    own = code_in(await ann.say("/code"))
    seat = code_in(await room.teacher.say("/class seat Ann"))
    back = await signed_in(room.bot, seat)
    assert ann.alias in (await back.say("/class")).text
    assert await closing_code(ann) == SIGNED_OUT
    assert not await works(room.bot, seat)
    assert not await works(room.bot, own)


async def test_a_pupil_is_told_once_to_get_a_code(room):
    ann = WebPerson(room.bot, "Ann")
    assert "Get my code" in (await ann.say(f"/join {room.code}")).buttons
    for line in (f"/join {room.code}", "/start home"):
        assert "Get my code" not in (await ann.say(line)).buttons


async def test_signing_in_welcomes_a_pupil_back_to_what_is_open(room):
    ann = await room.pupil()
    await room.teacher.say("/challenge coach")
    home = await signed_in(room.bot, code_in(await ann.say("/code")))
    seen = await home.say("/start back")
    assert f"Welcome back!\nYou are in Year 9 as {ann.alias}." in seen.text
    assert seen.buttons == ["Play", "Pick a game"]

    await home.say("/nim 20")
    spare = await signed_in(room.bot, code_in(await room.teacher.say("/class seat Ann")))
    seen = await spare.say("/start back")
    assert "Pile: 20" in seen.text
    for words in (ann.alias, "Coach", "a personal code of your own"):
        assert words in seen.notice


async def test_trying_the_demo_does_not_cost_a_pupil_their_seat(room):
    ann = await room.pupil()
    await ann.say("/class demo")
    assert room.bot.query("SELECT count(*) FROM classes") == [(2,)]
    assert "The code for" in (await room.teacher.say("/class seat Ann")).said


async def test_a_seats_code_lasts_a_day(room):
    await room.pupil()
    seat = code_in(await room.teacher.say("/class seat Ann"))
    room.bot.skipped += DAY + 1
    assert not await works(room.bot, seat)


async def test_a_chat_account_is_its_own_way_back(with_telegram):
    room = await open_room(with_telegram)
    ann, _ = await room.pupil("Ann"), await room.pupil("Tom", TelegramPerson)
    await ann.say("/class seat Tom")
    assert "from a chat account" in (await room.teacher.say("/class seat Tom")).said
    assert not with_telegram.query("SELECT 1 FROM personal_codes WHERE from_teacher")


async def test_unused_browsers_expire_and_a_visit_puts_that_off(web):
    bot, (passer_by, gone, regular) = web.bot, (web.person() for _ in range(3))
    await passer_by.post("/hello")
    for person in (gone, regular):
        await person.say("/nim")
        await person.disconnect()
    await after(bot, UNUSED_DAYS + 1)
    assert not await opens_with(bot, passer_by.cookie)
    assert await opens_with(bot, regular.cookie)
    assert len(bot.query("SELECT 1 FROM people")) == 2
    await after(bot, IDLE_DAYS - UNUSED_DAYS)
    assert bot.query("SELECT account FROM people") == [(regular.id,)]
    assert not await opens_with(bot, gone.cookie)
    assert "You took 1." in (await regular.press("Take 1")).text


async def test_a_chat_account_outlasts_its_browser(with_telegram):
    ann = TelegramPerson(with_telegram, "Ann")
    board = await ann.say("/nim")
    browser = await signed_in(with_telegram, code_in(await ann.say("/code")))
    await after(with_telegram, IDLE_DAYS + 1)
    assert await closing_code(browser) == SIGNED_OUT
    assert "You took 1." in (await ann.press("Take 1", on=board)).text


async def test_forgetting_leaves_no_name_cookie_or_code(room, caplog):
    zed = await room.pupil("Zebulon Quux")
    await zed.say("/nim")
    code, account = code_in(await zed.say("/code")), zed.id
    home = await signed_in(room.bot, code)
    await forget(zed)
    assert await closing_code(home) == SIGNED_OUT
    assert not await opens_with(room.bot, zed.cookie)
    assert not await works(room.bot, code)
    await assert_gone(room.bot, caplog, ["Zebulon", account])
