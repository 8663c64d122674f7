"""The marks that a teacher takes away."""

import re
from itertools import permutations

import pytest

from bot.features import FORMATS
from bot.school.classes.screens.gradebook import MEANINGS_SHOWN, meanings
from tests.school.conftest import rows_of
from tests.school.rooms import open_room, play_all, play_out


async def roster(room):
    await room.teacher.say("/class")
    return (await room.teacher.press("Students")).text


async def results(room, *columns):
    return {row["name"]: tuple(row[each] for each in columns) for row in await room.rows()}


async def test_no_finished_game_is_no_score_anywhere(chat):
    room = await open_room(chat)
    done, halfway, begun, absent = [await room.student(n) for n in ("Do", "Half", "Begun", "Away")]
    await room.teacher.say("/challenge coach 2")
    await done.say("/challenge")
    assert str(FORMATS["coach"].meaning) in (await play_all(done)).text
    await halfway.say("/challenge")
    assert str(FORMATS["coach"].meaning) not in (await play_out(halfway)).text
    await begun.say("/challenge")
    assert "You have no score yet" in (await begun.say("/class")).text
    assert f"Begun ({begun.alias}): 0/2, no score" in await roster(room)
    assert await results(room, "games", "score", "status") == {
        "Do": ("2", "26", "finished"),
        "Half": ("1", "26", "in progress"),
        "Begun": ("0", "", "in progress"),
        "Away": ("0", "", "not started"),
    }

    await room.teacher.say("/challenge end")
    assert (await results(room, "status"))["Half"] == ("unfinished",)
    assert str(FORMATS["coach"].meaning) in (await halfway.say("/challenge")).text
    for student in (begun, absent):
        text = (await student.say("/challenge")).text
        assert "you have no score" in text
        assert "26" not in text


async def test_only_those_who_played_get_their_teams_score(chat):
    room = await open_room(chat)
    students = await room.students(4)
    await room.teacher.say("/class teams 2")
    await room.teacher.say("/challenge coach 4 teams")
    assert (await room.teacher.say("/class teams")).text.count("0/4, no score") == 2
    assert "26" not in (await students[0].say("/team")).text
    await students[0].say("/challenge")
    await play_all(students[0])
    [player] = await room.rows(name=students[0].name)
    [mate] = await room.rows(team=player["team"], games="0")
    await room.teacher.say(f"/challenge release {mate['name']}")
    marks = await results(room, "games", "score", "status")
    assert marks[player["name"]] == ("2", "26", "finished")
    assert marks[mate["name"]] == ("0", "", "excused")
    assert list(player)[-3:] == ["opened", "team", "status"]


async def test_an_absentee_has_no_share_in_what_the_class_did_together(chat):
    room = await open_room(chat)
    player, absent = await room.students(2)
    await room.teacher.say("/challenge together")
    await player.say("/challenge")
    await play_out(player)
    await room.teacher.say("/challenge end")
    marks = await results(room, "score", "status")
    assert marks[player.name][0].isdecimal()
    assert (marks[player.name][1], marks[absent.name]) == ("finished", ("", "not started"))


async def test_the_mark_book_has_a_row_for_each_student(chat):
    room = await open_room(chat)
    zoe, _, _ = [await room.student(name) for name in ("Zoe", "ann", "=1+1")]
    for _ in range(2):
        await room.teacher.say("/challenge coach 1")
        await zoe.say("/challenge")
        await play_out(zoe)
        await room.teacher.say("/challenge end")
    await zoe.say("/class leave")
    assert str(FORMATS["coach"].meaning) in (await room.teacher.say("/class export")).text
    book = await room.teacher.press("One row per student")
    rows = rows_of(book.file)
    assert [(row["name"], *list(row.values())[2:]) for row in rows] == [
        ("'=1+1", "", "not started", "", "not started", "", ""),
        ("ann", "", "not started", "", "not started", "", ""),
        ("", "26", "finished", "26", "finished", "bronze", "bronze"),
    ]
    assert (await room.teacher.say("/class export students")).file.data == book.file.data


def test_every_meaning_fits_beside_the_file():
    heading = "N" * 40 + ": one row for each student, to paste into a mark book.\n\n"
    golds = {name: [10, 100] for name, each in FORMATS.items() if each.medals}
    for first in permutations(FORMATS.values(), MEANINGS_SHOWN):
        assert all(each.meaning for each in first)
        others = [each for each in FORMATS.values() if each not in first]
        assert len(heading) + len(meanings([*first, *others], golds)) <= 1024


async def test_the_mark_book_says_what_a_score_is_out_of_and_whether_it_is_whole(chat):
    room = await open_room(chat)
    ann = await room.student("Ann")
    await room.teacher.say("/challenge coach 3")
    await ann.say("/challenge")
    await play_out(ann)
    for line in ("end", "bughunt", "quiz from monday 9am"):
        await room.teacher.say(f"/challenge {line}")
    book = await room.teacher.say("/class export students")
    [row] = rows_of(book.file)
    assert {re.sub(r" [-\d]{10}", "", heading): cell for heading, cell in row.items()} == {
        "name": "Ann",
        "alias": row["alias"],
        "Coach (out of 100)": "26",
        "Coach status": "unfinished: 1 of 3 games",
        "Bug hunt (out of 12)": "",
        "Bug hunt status": "not started",
        "Coach medal": "",
        "Bug hunt medal": "",
    }
    assert {name for name, each in FORMATS.items() if str(each.meaning) in book.text} == {"coach"}
    assert "Untaught, it scores 26. Gold is 37." in book.text


async def status_in_the_mark_book(room, student):
    rows = rows_of((await room.teacher.say("/class export students")).file)
    [row] = [each for each in rows if each["name"] == student.name]
    return next(cell for heading, cell in row.items() if heading.endswith("status"))


@pytest.mark.parametrize("challenge", ["coach 4 teams", "coach 4", "quiz", "together"])
async def test_someone_who_joins_after_the_close_has_missed_nothing(chat, challenge):
    room = await open_room(chat)
    absent, _ = await room.students(2)
    for line in ("/class teams 2", f"/challenge {challenge}"):
        await room.teacher.say(line)
    chat.now += 60
    await room.teacher.say("/challenge end")
    late = await room.student("Late")
    assert await status_in_the_mark_book(room, late) == "joined later"
    assert await status_in_the_mark_book(room, absent) == "not started"
    assert (await results(room, "score", "status"))["Late"] == ("", "joined later")
    assert f"Late ({late.alias}): joined later" in await roster(room)
    assert "0 of 2 students started" in (await room.teacher.say("/leaderboard")).text
    assert "closed before you joined" in (await late.say("/challenge")).text

    await room.teacher.say("/challenge extend 1h")
    assert await status_in_the_mark_book(room, late) == "not started"


async def test_a_team_challenge_knows_its_latecomers_with_no_date_of_joining(chat):
    room = await open_room(chat)
    await room.students(2)
    for line in ("/class teams 2", "/challenge coach 4 teams", "/challenge end"):
        await room.teacher.say(line)
    late = await room.student("Late")
    database = chat.conversation.services.database
    await database.write(lambda tx: tx.execute("UPDATE members SET joined_at = NULL").rowcount)
    assert await status_in_the_mark_book(room, late) == "joined later"


async def test_a_latecomer_takes_no_games_from_someone_with_an_extension(chat):
    room = await open_room(chat)
    students = await room.students(2)
    for line in ("/class teams 2", "/challenge coach 4 teams 10m"):
        await room.teacher.say(line)
    for each in students:
        await room.teacher.say(f"/challenge extend 2d {each.name}")
    chat.now += 3600
    await room.student("Late")
    assert await results(room, "budget", "status") == {
        **{each.name: ("4", "not started") for each in students},
        "Late": ("0", "joined later"),
    }


@pytest.mark.parametrize("change", ["/class move {name} {team}", "/challenge extend 2"])
async def test_the_roster_and_the_mark_book_count_out_of_the_same_games(chat, change):
    room = await open_room(chat)
    mover, *_ = await room.students(4)
    for line in ("/class teams 2", "/challenge coach 4 teams"):
        await room.teacher.say(line)
    await mover.say("/challenge")
    await play_out(mover)
    [own] = await room.rows(name=mover.name)
    other = next(row["team"] for row in await room.rows() if row["team"] != own["team"])
    await room.teacher.say(change.format(name=mover.name, team=other))
    budget = int((await room.rows(name=mover.name))[0]["budget"])
    assert budget == 3
    assert f"{mover.name} ({mover.alias}): 1/{budget}," in await roster(room)
    assert await status_in_the_mark_book(room, mover) == f"in progress: 1 of {budget} games"
    assert f"1 of {budget} games finished" in (await mover.say("/class")).text
