"""A teacher's week through each chat library. They type only the class's name."""

import io
import re

from openpyxl import load_workbook

from tests.school.rooms import play_out
from tests.support.bots import until

NAMES = ("Ann", "Bo", "Cy", "Di")
DAY = 24 * 3600


async def tap(person, *starts):
    """Presses the one button that each of these is, or else begins."""
    for start in starts:
        labels = person.last.buttons
        found = [start] if start in labels else [x for x in labels if x.startswith(start)]
        assert len(found) == 1, (start, labels, person.last.text)
        seen = await person.press(found[0])
        assert seen.text, (start, seen.notice)
    return seen


async def test_a_week_by_taps(world):
    teacher, bot = world.person("Ms Teacher"), world.bot
    await teacher.say("/start")
    asked = await tap(teacher, "I'm a teacher", "New class")
    # Discord lets a bot hear only its own forms, so there the name goes in the one that is linked.
    home = await teacher.say("/class new Year 9" if "/class new" in asked.text else "Year 9")
    ann, *_ = students = [world.person(name) for name in NAMES]
    for each in students:
        await each.say("/join " + re.search(r"Code: (\w+)", home.text)[1])

    await tap(teacher, "Teams", "2 teams")
    [(team,)] = bot.query(
        "SELECT teams.name FROM teams JOIN members ON teams.id = team_id WHERE members.name = 'Ann'"
    )
    await until(lambda: ann.showing(team))

    await tap(teacher, "Class", "Set work", "Bug hunt", "Deadline", "Fri 15", "Start")
    await tap(teacher, "Set another", "Coach", "Teams", "2 teams", "Games", "40")
    await tap(teacher, "Deadline", "20 min")
    assert bot.query("SELECT count(*) FROM challenges") == [(1,)]
    await tap(teacher, "Start")
    homework, lesson = bot.query(
        "SELECT format, games, in_teams, deadline - opened_at FROM challenges ORDER BY id"
    )
    assert homework[:3] == ("bughunt", 30, 0)
    assert 2 * DAY < homework[3] < 3 * DAY
    assert lesson == ("coach", 40, 1, 20 * 60)

    await ann.say("/challenge")
    board = await tap(ann, "Coach")
    await tap(teacher, "Pause")
    assert "paused" in (await ann.press(board.moves[0], on=board)).said.lower()
    await tap(teacher, "Resume")
    await ann.say("/challenge")
    await tap(ann, "Coach")
    await play_out(ann)

    await tap(teacher, "Class", "Bug hunt", "Extend", "One student", "Bo", "+1 day")
    assert bot.query(
        "SELECT name, format, entries.deadline - challenges.deadline FROM entries"
        " JOIN members ON members.id = member_id JOIN challenges ON challenges.id = challenge_id"
        " WHERE entries.deadline"
    ) == [("Bo", "bughunt", DAY)]

    await tap(teacher, "Class", "Coach", "End", "End")
    marks = await tap(teacher, "Marks")
    [(score,)] = bot.query("SELECT score FROM entries WHERE finished")
    assert f"Ann: {score} (unfinished: 1 of 20 games)\nBo: not started" in marks.text
    assert marks.private

    file = (await teacher.press("Workbook")).file
    rows = list(load_workbook(io.BytesIO(file.data)).worksheets[0].values)
    assert [row[0] for row in rows if row[0] in NAMES] == list(NAMES)
    assert [row[0] for row in rows if score in row and row[0] in NAMES] == ["Ann"]
