import sqlite3
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.school.classes.rules.reminders import reminder_time
from storage import schema
from tests.school.postbag import Postbag
from tests.school.rooms import open_room, play_all, play_out

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
LONDON = ZoneInfo("Europe/London")


def at(day, hour, minute=0):
    """In January 2027, whose 11th is a Monday."""
    return datetime(2027, 1, day, hour, minute, tzinfo=UTC).timestamp()


@pytest.fixture
async def room(chat):
    chat.now = at(11, 10)
    room = await open_room(chat)
    room.ann, room.bob, room.bag = (
        await room.student("Ann"),
        await room.student("Bob"),
        Postbag(chat),
    )
    return room


async def headings(room, when=None):
    room.chat.now = when or room.chat.now
    got = await room.bag.deliver()
    return {name: [each.text.split(":")[0] for each in seen] for name, seen in got.items()}


def both(heading):
    return {"Ann": [heading], "Bob": [heading]}


async def test_a_lesson_from_opening_to_summary(room):
    await room.teacher.say("/challenge coach 2 12m")
    [opening] = (await room.bag.deliver())["Ann"]
    assert opening.text.startswith("New challenge: Coach · Year 9")
    assert "Pile: 10" in (await room.ann.press("Play", opening)).text
    await play_all(room.ann)

    assert not await headings(room, at(11, 10, 8))
    room.chat.now = at(11, 10, 9)
    [(name, [reminder])] = (await room.bag.deliver()).items()
    assert (name, reminder.buttons) == ("Bob", ["Play"])
    assert "It closes in 3 minutes" in reminder.text
    assert not await headings(room, at(11, 10, 11))

    room.chat.now = at(11, 10, 12)
    got = await room.bag.deliver()
    [ann], [bob], [summary] = got["Ann"], got["Bob"], got["Ms Teacher"]
    [row] = await room.rows(name="Ann")
    assert f"Score: {row['score']}" in ann.text
    assert "no score" in bob.text
    assert f"Did not start: {room.bob.alias} (Bob)" in summary.text
    assert "Every student has been sent" in summary.text
    assert all("/notices off" in each.text for each in (opening, reminder, ann, summary))
    assert "Coach · Year 9: the reveal" in (await room.ann.press("Results", ann)).text
    assert "Results" in (await room.ann.press("Play", ann)).buttons
    assert not room.chat.query("SELECT * FROM owed_messages")


async def test_a_results_play_button_leads_to_a_challenge_that_is_still_open(room):
    await room.teacher.say("/challenge bughunt 6d")
    await room.teacher.say("/challenge coach 12m")
    await room.bag.deliver()
    room.chat.now = at(11, 10, 12)
    [result] = (await room.bag.deliver())["Ann"]
    assert "Bug hunt" in (await room.ann.press("Play", result)).text


async def test_one_set_for_later_is_told_when_it_opens(room):
    await room.teacher.say("/challenge coach from tuesday 9am")
    assert not await headings(room)
    assert await headings(room, at(12, 9)) == both("New challenge")


async def test_what_is_no_longer_true_is_not_sent(room):
    cy = await room.student("Cy")
    await room.teacher.say("/challenge coach 12m")
    room.bag.is_down = True
    await room.bag.deliver()
    await room.ann.say("/challenge")
    await cy.say("/class leave")
    room.bag.is_down = False
    got = await headings(room)
    assert "has left" in got.pop("Ms Teacher")[0]
    assert got == {"Bob": ["New challenge"]}

    room.bag.is_down = True
    await headings(room, at(11, 10, 10))
    room.bag.is_down = False
    assert await headings(room, at(11, 11)) == both("Your result") | {"Ms Teacher": ["Closed"]}


async def test_a_team_hears_its_own_result(room):
    await room.student("Cy")
    await room.student("Di")
    await room.teacher.say("/class teams 2")
    await room.bag.deliver()
    await room.teacher.say("/challenge coach 4 teams")
    [opening] = (await room.bag.deliver())["Ann"]
    assert "your share is 2 games" in opening.text
    await room.ann.press("Play", opening)
    await play_all(room.ann)
    await room.teacher.say("/challenge end")
    got = await room.bag.deliver()
    assert "Team score: 26" in got["Ann"][0].text
    assert sum("scored 26" in got[name][0].text for name in ("Bob", "Cy", "Di")) == 1


async def test_a_reminder_follows_extensions_and_waits_for_a_pause(room):
    await room.teacher.say("/challenge coach 12m")
    await room.teacher.say("/challenge extend 28m Bob")
    await room.teacher.say("/challenge pause")
    await room.bag.deliver()
    assert not await headings(room, at(11, 10, 10))
    await room.teacher.say("/challenge resume")
    over = "The pause is over"
    assert await headings(room) == {"Ann": [over, "Reminder"], "Bob": [over]}
    assert not await headings(room, at(11, 10, 29))
    assert await headings(room, at(11, 10, 30)) == {"Bob": ["Reminder"]}
    await room.teacher.say("/challenge extend 1h")
    assert not await headings(room, at(11, 11, 5))


async def test_a_reminder_that_an_outage_keeps_until_night_waits_for_morning(room):
    await room.teacher.say("/challenge coach friday 17:00")
    await room.bag.deliver()
    room.bag.is_down = True
    await headings(room, at(14, 17))
    assert room.chat.query("SELECT count(*) FROM owed_messages") == [(2,)]
    room.bag.is_down = False
    assert not await headings(room, at(14, 23))
    assert not await headings(room, at(15, 7, 59))
    assert await headings(room, at(15, 8)) == both("Reminder")


async def test_night_is_the_class_s_own_and_a_result_then_makes_no_sound(room):
    await room.teacher.say("/challenge coach 12m")
    await room.teacher.say("/class zone Auckland")
    assert (await room.bag.deliver())["Ann"][0].message.hushed
    assert not await headings(room, at(11, 10, 10))
    room.chat.now = at(11, 10, 12)
    assert (await room.bag.deliver())["Ann"][0].message.hushed


async def test_someone_who_has_played_today_s_games_is_reminded_when_there_are_more(room):
    await room.teacher.say("/challenge ladder wednesday 17:00")
    await room.ann.say("/challenge")
    await room.ann.press("Pile 4")
    await play_out(room.ann)
    await room.bag.deliver()
    await room.chat.change("UPDATE entries SET started = 40, finished = 40")
    assert await headings(room, at(12, 19)) == {"Bob": ["Reminder"]}
    assert await headings(room, at(13, 8)) == {"Ann": ["Reminder"]}


async def test_reopening_for_one_tells_only_the_new_result(room):
    await room.teacher.say("/challenge coach 1 12m")
    await headings(room, at(11, 10, 12))
    await room.teacher.say("/challenge extend 10m Bob")
    await room.bob.say("/challenge")
    await play_all(room.bob)
    assert await headings(room, at(11, 11)) == {"Bob": ["Your result"], "Ms Teacher": ["Closed"]}


async def test_the_switches(room):
    assert "are off" in (await room.ann.say("/notices off")).text
    assert "Only a class's teachers" in (await room.ann.say("/class notices off")).notice
    await room.teacher.say("/challenge coach")
    assert await headings(room) == {"Bob": ["New challenge"]}
    room.bag.blocked.add("Bob")
    await room.teacher.say("/challenge end")
    [[summary]] = (await room.bag.deliver()).values()
    assert f"Could not be reached: {room.bob.alias} (Bob)\n" in summary.text
    assert f"Switched notices off: {room.ann.alias} (Ann)\n" in summary.text

    await room.ann.say("/notices")
    await room.ann.press("Switch on")
    off = await room.teacher.say("/class notices off")
    await room.teacher.say("/challenge bughunt 12m")
    assert not await headings(room)
    assert "Only a class's" in (await room.ann.press("Switch on", off)).notice
    await room.teacher.press("Switch on", off)
    assert await headings(room, at(11, 10, 9)) == {"Ann": ["Reminder"]}


async def test_a_summary_of_many_unreachable_students_fits(room):
    room.bag.blocked = {each.name for each in await room.students(40)}
    await room.teacher.say("/challenge coach")
    await room.teacher.say("/challenge end")
    [summary] = (await room.bag.deliver())["Ms Teacher"]
    listed = summary.text.partition("Could not be reached: ")[2].splitlines()[0]
    assert listed.endswith(f" and {40 - listed.count('(')} more")


def test_an_upgrade_leaves_nothing_to_say_about_what_had_closed():
    connection, scripts = sqlite3.connect(":memory:"), schema.migrations()
    before = next(n for n, script in enumerate(scripts) if "CREATE TABLE notices" in script)
    connection.executescript("".join(scripts[:before]))
    announced, unannounced, still_open = (2**40, None), (1000, 1000), (2**40, 2**40)
    connection.executemany(
        "INSERT INTO challenges (class_id, format, games, opened_at, deadline, wake_at)"
        " VALUES (1, 'coach', 20, 0, ?, ?)",
        [announced, unannounced, still_open, (None, None)],
    )
    connection.executescript(scripts[before])
    found = connection.execute("SELECT unheralded, herald_at FROM challenges").fetchall()
    connection.close()
    assert found == [(1, None), (1, None), (0, None), (0, None)]


@pytest.mark.parametrize(
    ("opened", "deadline", "expected"),
    [
        (at(11, 10), at(11, 10, 12), at(11, 10, 9)),
        (at(11, 10), at(18, 9), at(17, 9)),
        (at(11, 10), at(15, 23, 59), at(14, 19)),
        (at(11, 15), at(12, 9), at(11, 19)),
        (at(11, 20), at(12, 9), at(12, 8)),
        (at(11, 22), at(11, 23), None),
    ],
)
def test_when_a_reminder_comes(opened, deadline, expected):
    assert reminder_time(opened, deadline, LONDON, opened) == expected


@given(st.integers(0, 365 * DAY), st.integers(MINUTE, 30 * DAY), st.integers(0, 30 * DAY))
def test_a_reminder_is_by_day_and_in_time(start, length, late):
    opened = at(11, 0) + start
    if moment := reminder_time(opened, opened + length, LONDON, opened + late):
        assert opened + late <= moment < opened + length
        assert 8 <= datetime.fromtimestamp(moment, LONDON).hour < 21
        assert reminder_time(opened, opened + length, LONDON, moment) == moment
