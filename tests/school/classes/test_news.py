"""What a class is told of pauses, teams and departures, and how a student finds what is due."""

import pytest

from bot.chat.screen import Tone
from bot.school.classes.operations import challenges
from tests.school.classes.test_notices import at, both, headings
from tests.school.classes.test_notices import room as room
from tests.school.rooms import open_room, play_all


def stands_out(seen):
    return [each.label for row in seen.message.buttons for each in row if each.tone == Tone.PRIMARY]


async def set_work(room, *lines):
    for line in lines:
        await room.teacher.say(f"/challenge {line}")
    return await room.bag.deliver()


async def test_a_pause_and_its_end_are_told_with_a_way_back_to_the_same_game(room):
    await set_work(room, "coach 12m")
    await room.ann.say("/challenge")
    board = await room.ann.press("Take 1")
    [paused] = (await set_work(room, "pause"))["Ann"]
    assert paused.text.startswith("Paused: Coach · Year 9")
    assert not await set_work(room, "pause")
    [resumed] = (await set_work(room, "resume"))["Ann"]
    assert resumed.text.startswith("The pause is over: Coach")
    again = await room.ann.press("Carry on", resumed)
    assert (again.message.subject, again.moves) == (board.message.subject, board.moves)


async def test_a_pause_that_has_ended_is_one_message_and_later_none(room):
    await set_work(room, "coach 6d")
    for line in ("pause", "resume"):
        await room.teacher.say(f"/challenge {line}")
    assert await headings(room) == both("The pause is over")
    for line in ("pause", "resume"):
        await room.teacher.say(f"/challenge {line}")
    assert not await headings(room, at(11, 11))


async def test_a_pause_is_no_news_to_those_who_have_finished_or_switched_off(room):
    await room.student("Cy")
    await set_work(room, "coach 1 12m")
    await room.ann.say("/challenge")
    await play_all(room.ann)
    await room.bob.say("/notices off")
    assert [*await set_work(room, "pause")] == ["Cy"]


async def test_a_class_with_notices_off_hears_nothing(room):
    await set_work(room, "coach 12m")
    for line in ("/class notices off", "/class teams 2", "/challenge pause"):
        await room.teacher.say(line)
    await room.ann.say("/class leave")
    assert not await room.bag.deliver()


async def test_news_at_night_is_silent(room):
    await set_work(room, "coach 6d")
    room.chat.now = at(11, 23)
    await room.teacher.say("/class teams 2")
    await room.bob.say("/class leave")
    got = await set_work(room, "pause")
    assert [each.message.hushed for each in got["Ann"] + got["Ms Teacher"]] == [True] * 3


async def test_each_student_hears_their_newest_team_once(room):
    everyone = [room.ann, room.bob, await room.student("Cy"), await room.student("Di")]
    await room.teacher.say("/class teams 2")
    await room.teacher.say("/class teams shuffle")
    got = await room.bag.deliver()
    teams = dict(
        room.chat.query("SELECT alias, teams.name FROM members JOIN teams ON teams.id = team_id")
    )
    for each in everyone:
        [told] = got[each.name]
        [mate] = [a for a, team in teams.items() if team == teams[each.alias] and a != each.alias]
        team = f"Your team in Year 9 is the {teams[each.alias]}."
        assert told.text == f"{team}\nYour alias is {each.alias}.\nWith you: {mate}."
    other = next(team for team in teams.values() if team != teams[room.ann.alias])
    await room.teacher.say(f"/class move Ann {other}")
    [(name, [moved])] = (await room.bag.deliver()).items()
    assert (name, other in moved.text) == ("Ann", True)


async def test_a_teacher_hears_who_left_unless_they_undid_it(room):
    await room.ann.say("/class leave")
    await room.bob.say("/class leave")
    await room.bob.press("Undo")
    [(name, [told])] = (await room.bag.deliver()).items()
    assert name == "Ms Teacher"
    assert told.text.startswith(f"{room.ann.alias} has left Year 9.")
    assert told.text.endswith("The class has 1 student.")


async def forget(person):
    asked = await person.say("/forget")
    [sure] = [b for row in asked.message.buttons for b in row if b.tone == Tone.DANGER]
    await person.press(sure.label)


async def test_a_teacher_hears_that_someone_was_forgotten_but_not_who(room):
    await forget(room.ann)
    [told] = (await room.bag.deliver())["Ms Teacher"]
    assert told.text.startswith("Someone has left Year 9")
    assert room.ann.alias not in told.text


async def test_students_hear_that_their_class_went_with_its_only_teacher(room):
    await forget(room.teacher)
    got = await room.bag.deliver()
    assert [*got] == ["Ann", "Bob"]
    assert got["Ann"][0].text.startswith("Your class has gone")


@pytest.mark.parametrize("line", ["/start", "/challenge", "/class"])
async def test_the_soonest_deadline_leads_and_is_the_one_button_that_stands_out(room, line):
    await set_work(room, "ladder 6d", "coach 1 5m", "bughunt 2d")
    await room.ann.say("/challenge")
    await room.ann.press("Coach")
    await play_all(room.ann)
    home = await room.ann.say(line)
    assert home.text.startswith("Bug hunt · Open until")
    assert home.buttons[:2] == ["Bug hunt", "Ladder"]
    assert stands_out(home) == ["Bug hunt"]


async def test_an_old_result_stands_below_open_homework(room):
    await set_work(room, "bughunt 6d", "coach 12m")
    room.chat.now = at(12, 10)
    [result] = (await room.bag.deliver())["Ann"]
    assert result.text.startswith("Still to do:\nBug hunt")
    assert "Your result: Coach" in result.text
    assert (result.buttons[0], stands_out(result)) == ("Play", ["Play"])


async def test_the_most_work_that_there_can_be_fits_every_message(room):
    other = await open_room(room.chat, "Year 10")
    await other.student("Ann")
    for each in (room, other):
        for name in ("coach", "bughunt", "ladder", "quiz", "tester", "together"):
            await room.teacher.say(f"/challenge {name} 6d")
            await room.teacher.press("Year 9" if each is room else "Year 10")
    assert len((await room.bag.deliver())["Ann"]) == 12
    assert (await room.ann.say("/start")).text.count("Open until") == 6


async def test_deleted_work_is_taken_back_from_those_who_heard_of_it(room):
    await set_work(room, "coach 12m")
    await room.student("Cy")
    [(teacher_id,)] = room.chat.query("SELECT person_id FROM members WHERE role = 'teacher'")
    [(challenge_id,)] = room.chat.query("SELECT id FROM challenges")
    await room.chat.conversation.services.database.write(
        lambda tx: challenges.delete(tx, teacher_id, challenge_id, room.chat.now)
    )
    got = await room.bag.deliver()
    assert [*got] == ["Ann", "Bob"]
    assert "taken back a challenge" in got["Ann"][0].text
