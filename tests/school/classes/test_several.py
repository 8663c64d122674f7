"""Several challenges at once, challenges set for later, and repeats."""

import pytest

from tests.school.rooms import open_room, play_all, play_out

HOUR = 3600


@pytest.fixture
async def room(chat):
    # It is Friday 15 January 2027, 08:00 UTC.
    return await open_room(chat)


async def test_a_lesson_runs_while_homework_is_open(room):
    ann, teacher = await room.student("Ann"), room.teacher
    await teacher.say("/challenge ladder 5d")
    await teacher.say("/challenge coach 2")
    assert (await ann.say("/challenge")).buttons == ["Ladder", "Coach"]
    await ann.press("Coach")
    await play_all(ann)
    card = str((await room.card()).text)
    assert "Ladder · Open until" in card
    assert "Coach · Open, with no deadline" in card

    assert "Which challenge?" in (await ann.say("/leaderboard")).text
    assert "1 bronze" in (await ann.press("Coach")).text
    await teacher.say("/class")
    assert f"Ann ({ann.alias}): 2/2" in (await teacher.press("Students")).text
    assert f"Ann ({ann.alias}): not started" in (await teacher.press("Ladder")).text
    await teacher.say("/challenge pause")
    assert "Paused" in (await teacher.press("Ladder")).text
    await teacher.say("/challenge end")
    await teacher.press("Coach")
    assert "Coach · Year 9: the reveal" in (await teacher.press("Results")).text
    assert "Coach · Over" in str((await room.card()).text)

    assert "Coach has already closed" in (await teacher.say("/challenge end coach")).notice
    assert "no Quiz challenge" in (await teacher.say("/challenge pause quiz")).notice

    # With one open again, nothing is asked.
    assert "Ladder · Year 9\nOpen" in (await teacher.say("/challenge resume")).text
    assert "which pile" in (await ann.say("/challenge")).text
    assert "Coach · Year 9\nOpen" in (await teacher.say("/challenge extend coach 10m")).text


async def test_the_same_command_twice_opens_one_and_a_full_card_fits(room):
    await room.students(3)
    await room.teacher.say("/challenge coach 15m")
    assert "still open" in (await room.teacher.say("/challenge coach 15m")).notice
    await room.teacher.say("/class teams 3")
    for days in range(1, 6):
        await room.teacher.say(f"/challenge ladder teams {days}d")
    assert "can have 6" in (await room.teacher.say("/challenge bughunt")).notice
    assert len((await room.card()).text) < 2000
    assert len(set((await room.teacher.say("/challenge end")).buttons)) == 7
    assert "Ladder in teams" in (await room.teacher.say("/challenge")).text


@pytest.mark.parametrize(
    ("typed", "state"),
    [
        (
            "from monday 9am until friday",
            "Mon 18 Jan 2027, 09:00 UTC, until Fri 22 Jan 2027, 23:59",
        ),
        ("30 opens tomorrow for 2h", "Sat 16 Jan 2027, 08:00 UTC, until Sat 16 Jan 2027, 10:00"),
        ("starting in 1h", "Fri 15 Jan 2027, 09:00 UTC."),
        ("from 14:00 to 14:45 30 games", "14:00 UTC, until Fri 15 Jan 2027, 14:45"),
    ],
)
async def test_times_to_open(room, typed, state):
    assert state in (await room.teacher.say(f"/challenge coach {typed}")).text


async def test_a_challenge_set_for_later_waits_and_can_be_called_off(room):
    ann, teacher = await room.student("Ann"), room.teacher
    assert "won't do as a time to open" in (await teacher.say("/challenge coach from soon")).notice
    early = await teacher.say("/challenge coach from monday until 2027-01-16")
    assert "before the challenge opens" in early.notice
    await teacher.say("/challenge coach 2 opens in 2h")
    await teacher.say("/challenge bughunt opens in 3h")
    assert "Coach · Opens" in (await ann.say("/challenge")).text
    assert [button.label for button in (await room.card()).buttons[0]] == ["Join", "Refresh"]
    assert [row["challenge"] for row in await room.rows()] == [""]
    assert "No challenge is open" in (await teacher.say("/challenge end")).notice
    assert "called off" in (await teacher.say("/challenge end bughunt")).text
    room.chat.now += 4 * HOUR
    assert "game 1 of 2" in (await ann.say("/challenge")).text


async def test_a_repeat_gives_another_class_the_same_terms(room, chat):
    await room.teacher.say("/challenge coach 30")
    await room.teacher.say("/challenge medals 60 40")
    await open_room(chat, "Year 10")
    repeated = await room.teacher.say("/challenge repeat from monday 9am for 20m")
    assert "Coach · Year 10\nOpens Mon 18 Jan 2027, 09:00" in repeated.text
    assert "30 games each. Gold from a score of 60, silver from 40" in repeated.text


async def test_medals_are_counted_once_whenever_challenges_close(room):
    ann, teacher = await room.student("Ann"), room.teacher

    async def bronzes():
        return (await ann.say("/leaderboard")).text.rpartition("🥉 ")[2]

    for games in (1, 2):
        await teacher.say(f"/challenge coach {games}")
        await ann.say("/challenge")
        await play_all(ann)
        await teacher.say("/challenge end")
    assert await bronzes() == "2 bronze"
    await room.announce()
    assert await bronzes() == "2 bronze"
    await teacher.say("/challenge extend 10m")
    assert await bronzes() == "2 bronze"
    room.chat.now += HOUR
    await room.announce()
    await teacher.say("/challenge medals 20 10")
    assert await bronzes() == "1 bronze"


async def test_forgetting_buys_no_games_in_any_open_challenge(room):
    ann = await room.student("Ann")
    for line in ("/challenge coach 1", "/challenge coach 2"):
        await room.teacher.say(line)
    for label in ("Coach", "Coach 2"):
        await ann.say("/challenge")
        await ann.press(label)
        await play_out(ann)
    await ann.say("/forget")
    await ann.press(ann.last.buttons[0])
    await ann.say(f"/join {room.code}")
    assert [row["started"] for row in await room.rows()] == ["1", "1"]
