"""A pasted list makes seats, and a seat's card opens that seat alone until it is ended."""

from bs4 import BeautifulSoup

from storage import backups, classes, handover, people
from tests.adapters.web.conftest import code_in, get, open_room, opens_with, signed_in, works
from tests.privacy.test_forgetting import forget
from tests.program.test_restoring import BACKUP, restore_under
from tests.support.bots import until
from tests.support.visitors import WebPerson


async def send(room, path, **fields):
    """The page that one of the first class's forms leads to."""
    headers = {"Origin": room.bot.url, "Cookie": f"matchbox={room.teacher.cookie}"}
    url, fields = f"{room.bot.url}/classes/1{path}", {"back": "/classes/1/list", **fields}
    async with room.bot.http.post(url, data=fields, headers=headers, allow_redirects=False) as sent:
        page = await sent.text()
    if sent.status == 303:
        page = await (await get(room.bot, sent.headers["Location"], **headers)).text()
    return BeautifulSoup(page, "html.parser")


async def printed(room):
    sheet = (await send(room, "/cards")).select(".sign-in-card")
    return {each.h3.text: each.select_one(".code").text for each in sheet}


async def listed(room, *names):
    await send(room, "/list", names="\n".join(names))
    return await printed(room)


def students(room):
    return [name for (name,) in room.bot.query("SELECT name FROM members WHERE role = 'student'")]


def seat_of(room, name):
    return room.bot.query("SELECT id FROM members WHERE name = ?", name)[0][0]


async def classes_of(person):
    await person.connect()
    return [
        name
        for (name,) in person.bot.query(
            "SELECT classes.name FROM classes JOIN members ON class_id = classes.id"
            " JOIN people ON people.id = person_id WHERE account = ? ORDER BY 1",
            person.id,
        )
    ]


async def test_names_are_shown_first_and_only_the_new_are_added(room):
    await room.pupil("ann lee")
    await room.pupil("Cy Fox")
    await room.teacher.say("/class remove Cy Fox")
    pasted = "7B\nSurname\tForename\nLee\tAnn\nLi\tBo\nLi\tBo\nFox\tCy\n<b>\tDi"
    page = await send(room, "/list/check", list=pasted)
    assert [each.text for each in page.select("ol li")] == ["Bo Li", "Bo Li", "Di <b>"]
    assert students(room) == ["ann lee"]
    for _ in range(2):
        await send(room, "/list", names=page.select_one("[name=names]")["value"])
        assert sorted(students(room)) == ["Bo Li", "Bo Li", "Di <b>", "ann lee"]
    assert not [each for each in (await room.teacher.say("/class")).buttons if "Same name" in each]


async def test_a_bad_or_long_list_adds_nobody_and_is_not_lost(room):
    page = await send(room, "/list/check", list="1\n2", form="paste")
    assert ("no names" in page.text, page.textarea.text.strip()) == (True, "1\n2")
    page = await send(room, "/list", names="\n".join(f"Student {n}" for n in range(300)))
    assert ("room for 299" in page.text, "Student 299" in page.textarea.text) == (True, True)
    assert students(room) == []


async def test_absentees_are_dealt_and_marked_and_go_with_their_class(room):
    await listed(room, "Ann", "Bo", "Cy", "Di")
    await room.teacher.say("/class teams 2")
    await room.teacher.say("/challenge coach 10")
    rows = await room.rows()
    assert [each["status"] for each in rows] == ["not started"] * 4
    assert room.bot.query("SELECT count(team_id), count(DISTINCT team_id) FROM members") == [(4, 2)]
    await forget(room.teacher)
    assert not room.bot.query("SELECT 1 FROM people")


async def test_a_card_works_again_and_again_in_a_locked_class(room):
    cards = await listed(room, "Ann")
    await room.teacher.say("/class lock")
    home, school = [await signed_in(room.bot, cards["Ann"].lower()) for _ in range(2)]
    assert (home.id, await opens_with(room.bot, home.cookie)) == (school.id, True)
    assert await classes_of(home) == ["Year 9"]
    assert await printed(room) == cards


async def test_a_link_or_the_class_code_box_says_whose_seat_it_is_and_signs_nobody_in(room):
    code = (await listed(room, "Ann"))["Ann"]
    for line in (f"/start join-{code.replace('-', '')}", f"/join {code}"):
        assert (
            "the card of Ann, in Year 9" in (await (new := WebPerson(room.bot, "")).say(line)).text
        )
        assert await classes_of(new) == []
    warned = await room.teacher.say(f"/join {code}")
    assert ("which you teach" in warned.text, warned.buttons[0]) == (True, "Sign in anyway")
    assert (await room.teacher.sign_in(code)).status == 409


async def test_the_next_student_takes_over_from_one_who_has_a_card(room):
    cards = await listed(room, "Ann", "Bo")
    shared = await signed_in(room.bot, cards["Ann"])
    assert "signs Ann out" in (await shared.say(f"/join {cards['Bo']}")).text
    assert (await shared.sign_in(cards["Bo"])).ok


async def test_guesses_at_cards_are_limited(room):
    code, guesser = (await listed(room, "Ann"))["Ann"], WebPerson(room.bot, "")
    for _ in range(5):
        assert "No sign-in card" in (await guesser.say("/join ABCDE-23456")).text
    assert "Ann" not in (await guesser.say(f"/join {code}")).text
    assert (await guesser.sign_in(code)).status == 429


async def test_replacing_a_card_shuts_out_whoever_used_it(room):
    old = await listed(room, "Ann", "Bo")
    finder = await signed_in(room.bot, old["Ann"])
    own_code = code_in(await finder.say("/code"))
    await send(room, f"/cards/{seat_of(room, 'Ann')}/replace")
    new = await printed(room)
    assert new["Bo"] == old["Bo"]
    assert not await opens_with(room.bot, finder.cookie)
    codes = old["Ann"], own_code, new["Ann"]
    assert [await works(room.bot, each) for each in codes] == [False, False, True]
    await send(room, "/cards/replace")
    assert not set((await printed(room)).values()) & set(new.values())


async def test_a_card_never_leads_to_another_teachers_class(room):
    ann, other = await room.pupil(), await open_room(room.bot, "Chess")
    code = (await printed(room))["Ann"]
    snooper = await signed_in(room.bot, code)
    await ann.say(f"/join {other.code}")
    assert not await opens_with(room.bot, snooper.cookie)
    assert await classes_of(await signed_in(room.bot, code)) == ["Year 9"]
    assert await classes_of(ann) == ["Chess"]


async def test_nor_to_a_class_that_its_student_teaches(room):
    ann = await room.pupil()
    await ann.say("/class new Club")
    assert await classes_of(await signed_in(room.bot, (await printed(room))["Ann"])) == ["Year 9"]


async def test_joining_under_a_listed_name_is_offered_as_a_merge(room):
    code = (await listed(room, "Ann Lee"))["Ann Lee"]
    ann = await room.pupil("lee ann")
    await until(lambda: room.teacher.showing("have one name"))
    await room.teacher.say("/class merge")
    await room.teacher.press("Merge them")
    await room.teacher.press("Yes, merge them")
    await ann.disconnect()
    assert (students(room), await classes_of(ann)) == (["Ann Lee"], ["Year 9"])
    assert not await works(room.bot, code)


async def test_merging_with_a_name_listed_later_leaves_a_student_their_seat(room):
    ann = await room.pupil("Annie")
    await ann.say("/class new Club")
    await listed(room, "Ann Lee")
    await room.teacher.say("/class merge Annie and Ann Lee")
    await room.teacher.press("Yes, merge them")
    assert (students(room), await classes_of(ann)) == (["Annie"], ["Club", "Year 9"])


async def test_an_ended_card_stays_ended_after_a_restore(web):
    room = await open_room(web.bot)
    cards = await listed(room, "Ann", "Bo", "Cy", "Di")
    backups.back_up(web.bot.database, BACKUP)
    await room.teacher.say("/class remove Ann")
    await room.teacher.say("/class readmit Ann")
    await forget(await signed_in(web.bot, cards["Bo"]))
    await send(room, f"/cards/{seat_of(room, 'Cy')}/replace")
    assert [await works(web.bot, each) for each in cards.values()] == [False, False, False, True]
    await restore_under(web.bot)
    assert [await works(web.bot, each) for each in cards.values()] == [False, False, False, True]


async def test_a_newcomer_hears_that_there_are_cards_and_a_holder_needs_no_other_code(room):
    newcomer = WebPerson(room.bot, "")
    assert "cards" not in (await newcomer.say(f"/join {room.code}")).text
    cards = await listed(room, "Zoë")
    asked = (await newcomer.say(f"/join {room.code}")).text
    assert ("sign-in cards" in asked, "Zoë" in asked) == (True, False)
    greeting = await (await signed_in(room.bot, cards["Zoë"])).say("/start back")
    assert ("Year 9" in greeting.text, "personal code" in greeting.text) == (True, False)


async def test_a_seat_that_goes_to_a_chat_account_has_no_card(room):
    code = (await listed(room, "Ann"))["Ann"]

    def give(tx):
        seat = classes.member(tx, seat_id)
        handover.move(tx, seat, people.ensure(tx, "telegram", "7").id)

    seat_id = seat_of(room, "Ann")
    await room.bot.conversation.services.database.write(give)
    assert (await works(room.bot, code), await printed(room)) == (False, {})
