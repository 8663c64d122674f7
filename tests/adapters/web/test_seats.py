"""The right student gets the mark: shared computers, wiped browsers, and joining twice."""

import re

from bot.adapters.web.lines import SIGNED_OUT
from tests.adapters.web.conftest import closing_code, code_in, open_room, signed_in
from tests.privacy.test_forgetting import assert_gone, forget
from tests.support.bots import until
from tests.support.people import TelegramPerson
from tests.support.visitors import WebPerson

WORD = r"[A-Z]+ \d\d"


async def play(pupil, games=1):
    for _ in range(games):
        await pupil.say("/challenge")
        while pupil.last.moves:
            await pupil.press(pupil.last.moves[0])


async def ask_for_seat(room, name, asker=None):
    asker = asker or WebPerson(room.bot, "")
    asker.name = ""
    await asker.say(f"/start join-{room.code}")
    asker.name = name
    return asker, await asker.press("I was here before")


async def teacher_sees(room, words):
    return await until(lambda: room.teacher.showing(words))


async def test_the_link_says_whose_seat_it_is_and_one_tap_frees_it(room):
    ann = await room.pupil("Ann Lee")
    await room.teacher.say("/challenge coach")
    assert "Signed in here: Ann Lee" in (await ann.say("/start home")).text
    assert "Signed in here: Ann Lee" in (await ann.say(f"/start join-{room.code}")).text
    await ann.press("Not you?")
    assert ann.heard[-1]["leadsTo"] == f"/join/{room.code}"

    ann.name = "Bob"
    await ann.say(f"/start join-{room.code}")
    await play(ann)
    assert {row["name"]: row["games"] for row in await room.rows()} == {"Ann Lee": "0", "Bob": "1"}


async def test_the_next_student_is_asked_even_if_the_last_was_in_another_class(room):
    ann, other = await room.pupil("Ann Lee"), await open_room(room.bot, "Year 10")
    ann.name = ""
    seen = await ann.say(f"/start join-{other.code}")
    assert "Signed in here: Ann Lee" in seen.said
    assert "Not you?" in seen.buttons


async def test_not_you_first_says_what_a_teacher_would_leave(room):
    await room.teacher.say(f"/start join-{room.code}")
    assert "Year 9, which you teach" in (await room.teacher.press("Not you?")).text
    assert room.code in (await room.teacher.say("/class")).text


async def test_a_teacher_checks_a_word_and_gives_the_seat_back_with_one_tap(room):
    ann, _ = await room.pupil("Ann Lee"), await room.pupil("Bob")
    await room.teacher.say("/challenge coach")
    await room.teacher.say("/class lock")
    await play(ann)
    asker, waiting = await ask_for_seat(room, "lee, ann")
    await room.bot.restart()
    await room.teacher.connect()
    assert (await asker.say("/start home")).text == waiting.text

    await room.teacher.say("/class")
    asked = await room.teacher.press("Asking for a seat: 1")
    assert re.search(WORD, waiting.text)[0] in asked.text
    assert "has their seat back" in (await room.teacher.press("Give the seat back")).text
    assert await closing_code(asker) == SIGNED_OUT
    await play(asker)
    assert {row["name"]: row["games"] for row in await room.rows()} == {"Ann Lee": "2", "Bob": "0"}
    assert "no class" in (await ann.say("/class")).said
    assert "has been answered" in (await room.teacher.press("Give the seat back", asked)).said


async def test_the_asker_learns_nothing_and_only_a_teacher_can_answer(room, caplog):
    ann = await room.pupil("Ann")
    (known, one), (unknown, other) = [await ask_for_seat(room, n) for n in ("Ann", "Zebulon")]
    assert re.sub(WORD, "", one.text) == re.sub(WORD, "", other.text)
    assert one.text != other.text

    asked = await teacher_sees(room, "as “Ann”")
    for person in (known, ann, (await open_room(room.bot)).teacher):
        assert "Only a class's teachers" in (await person.press("Give the seat back", asked)).said
    await room.teacher.press("Refuse", asked)
    await until(lambda: known.showing("You have no seat in Year 9"))
    await teacher_sees(room, "Nobody in a browser has that name")
    await forget(unknown)
    await assert_gone(room.bot, caplog, ["Zebulon"])


async def test_an_asker_who_is_in_another_class_keeps_that_too(room):
    lost, other = await room.pupil("Ann"), await open_room(room.bot, "Year 10")
    asker, _ = await ask_for_seat(room, "Ann", await other.pupil("Ann"))
    await room.teacher.press("Give the seat back", await teacher_sees(room, "as “Ann”"))
    await until(lambda: asker.showing(f"You are in Year 9 as {lost.alias}"))
    assert "You are in Year 10" in (await asker.say("/start home")).text


async def test_a_seat_code_gives_the_seat_and_no_class_of_anyone_elses(room):
    ann = await room.pupil()
    await room.teacher.say("/challenge coach")
    await play(ann)
    board = await ann.say("/challenge")
    # Given out before there was anything else to open.
    code = code_in(await room.teacher.say("/class seat Ann"))
    await ann.say("/class new Chess club")
    await ann.say(f"/join {(await open_room(room.bot, 'Year 10')).code}")

    back = await signed_in(room.bot, code)
    await back.press("Take 1", on=board)
    await back.finish()
    assert (await room.rows())[0]["games"] == "2"
    home, left = (await back.say("/start home")).text, (await ann.say("/start home")).text
    assert [name in home for name in ("Year 9", "Chess", "Year 10")] == [True, False, False]
    assert [name in left for name in ("Year 9", "Chess", "Year 10")] == [False, True, True]


async def test_a_teacher_is_told_of_namesakes_and_a_merge_keeps_each_first_attempt(room):
    first = await room.pupil("Ann Lee")
    code = code_in(await first.say("/code"))
    await room.teacher.say("/challenge coach 2")
    await play(first, 2)
    second = await room.pupil("ann  LEE")
    await play(second)
    await room.teacher.say("/challenge end")
    await room.teacher.say("/challenge bughunt 3")
    await play(second, 3)
    await play(first)
    await room.teacher.say("/challenge end")
    await until(lambda: not room.bot.query("SELECT 1 FROM challenges WHERE wake_at"))
    await room.teacher.say("/challenge ladder")

    asked = await room.teacher.press("Merge them", await teacher_sees(room, "have one name"))
    assert f"• Coach, as {second.alias}" in asked.text
    assert f"• Bug hunt, as {first.alias}" in asked.text
    assert len(await room.rows()) == 6
    await room.teacher.press("Yes, merge them", asked)
    rows = [(row["alias"], row["challenge"], row["games"]) for row in await room.rows()]
    assert rows == [
        (first.alias, *each) for each in zip(["coach", "bughunt", "ladder"], "230", strict=True)
    ]
    assert room.bot.query("SELECT sum(gold + silver + complete + partial) FROM tallies") == [(2,)]
    assert await closing_code(second) == SIGNED_OUT
    for person in (first, second, await signed_in(room.bot, code)):
        assert first.alias in (await person.say("/class")).text


async def test_a_merge_in_teams_carries_on_the_first_attempts_open_game(with_telegram):
    room = await open_room(with_telegram)
    first, _ = await room.pupil("Ann", TelegramPerson), await room.pupil("Bob")
    await room.teacher.say("/class teams 2")
    await room.teacher.say("/challenge coach 8 teams")
    await first.say("/challenge")
    board = await first.press("Take 1")
    second = await room.pupil("Annie")
    await second.say("/challenge")
    await room.teacher.say(f"/class merge {first.alias} and Annie")
    await room.teacher.press("Yes, merge them")
    assert re.search(r"Pile: \d+", board.text)[0] in (await second.say("/challenge")).text
    await second.finish()
    assert {row["name"]: row["games"] for row in await room.rows()} == {"Ann": "1", "Bob": "0"}


async def test_two_people_can_have_one_name(room):
    for _ in range(2):
        await room.pupil("Sam")
    await room.teacher.say("/class")
    await room.teacher.press("Same name: 1")
    await room.teacher.press("They are two people")
    assert "Same name: 1" not in (await room.teacher.say("/class")).buttons
    assert len(await room.rows()) == 2


async def test_opening_a_friends_link_takes_no_seat_until_a_tap(web):
    ann, scanner, bob = (web.person() for _ in range(3))
    for game in ("nim", "volunteer"):
        code = re.search(r"Code: (\w+)", (await ann.say(f"/duel {game}")).text)[1]
        for person in (scanner, bob):
            assert (await person.say(f"/start join-{code}")).buttons == ["Accept"]
        assert not web.bot.query("SELECT 1 FROM guests")
        assert not (await bob.press("Accept")).notice
    assert not web.bot.query("SELECT 1 FROM people WHERE account = ?", scanner.id)
