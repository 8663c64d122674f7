"""A teacher runs a class from /start, typing nothing but names."""

import pytest

from bot.chat.awaited import SECONDS, AwaitedLines
from bot.chat.typed import DESTROYING, correction
from bot.features import ROUTER
from tests.school.postbag import Postbag

LONG_NAME = "Maria Fernanda de los Ángeles Villanueva-Ortega"


async def new_class(chat, teacher, name="Year 9", students=()):
    await teacher.say(f"/class new {name}")
    code = chat.query("SELECT code FROM classes ORDER BY id")[-1][0]
    for each in students:
        await chat.person(each).say(f"/join {code}")
    return teacher.last


async def tap(person, *labels):
    for label in labels:
        seen = await person.press(label)
    return seen


def names(chat):
    return [name for (name,) in chat.query("SELECT name FROM members WHERE role = 'student'")]


@pytest.fixture
async def teacher(chat):
    teacher = chat.person("Ms Teacher")
    await new_class(chat, teacher, students=["Zoe", "Émile", "ann", LONG_NAME])
    await teacher.say("/class")
    return teacher


@pytest.mark.parametrize("name", ["Year 9", "Nim club", "7", "a1-a2"])
async def test_a_class_is_made_from_start_by_typing_its_name(chat, name):
    teacher = chat.person()
    await teacher.say("/start")
    await tap(teacher, "I'm a teacher", "New class")
    home = await teacher.say(name)
    assert home.buttons == [
        "Teach a lesson",
        "Set work",
        "Ask the room",
        "Room v machine",
        "Bead Lab",
        "Lock",
        "Settings",
        "Students",
        "Teams",
        "Marks",
    ]
    await teacher.say("hello")
    assert chat.query("SELECT name FROM classes") == [(name,)]
    await teacher.say("/start")
    assert (await teacher.press("My class")).text == home.text


async def test_a_name_is_asked_for_and_given_on_each_platform(world):
    teacher = world.person("Ms Teacher")
    await teacher.say("/help teacher")
    asked = await teacher.press("New class")
    is_form = "and type it there" in asked.text
    await teacher.say("/class new Year 9" if is_form else "Year 9")
    [(code,)] = world.bot.query("SELECT code FROM classes")
    await world.person("Anne").say(f"/join {code}")
    await teacher.say("/class")
    await tap(teacher, "Students", "Anne", "Rename")
    await teacher.say("/class rename Ann Lee" if is_form else "Ann Lee")
    assert names(world.bot) == ["Ann Lee"]


async def test_the_roster_has_whole_names_in_order(teacher):
    roster = await teacher.press("Students")
    listed = [line.partition(" (")[0] for line in roster.text.splitlines() if " (" in line]
    assert listed == ["ann", "Émile", LONG_NAME, "Zoe"]
    assert roster.private


async def test_a_large_class_with_much_work_fits_every_screen(chat):
    teacher = chat.person("Ms Teacher")
    await new_class(chat, teacher, students=[f"{'*_' * 30}{n % 29}" for n in range(30)])
    await teacher.say("/class teams 16")
    for line in ("coach", "end", "coach", "coach teams", "bughunt", "ladder", "tester", "quiz"):
        await teacher.say(f"/challenge {line}")
    await teacher.say("/class")
    picker = await tap(teacher, "Students", "Next", "Pick a student", "Next")
    assert len((await tap(teacher, picker.buttons[0], "Move")).buttons) == 16
    await tap(teacher, "Back", "Merge", "Next")


async def test_a_button_never_asks_which_class(chat, teacher):
    home = teacher.last
    await new_class(chat, teacher, "Year 10")
    chat.conversation.services.site.url = "http://localhost"
    await teacher.press("Lock", home)
    assert "Year 9" in (await teacher.press("Projector")).text
    settings = await teacher.press("Settings", home)
    assert "teacher of Year 9" in (await teacher.press("Add a colleague")).text
    await teacher.press("Time zone", settings)
    await teacher.say("USA")
    await teacher.press(next(each for each in teacher.last.buttons if "Denver" in each))
    await teacher.press("Rename class", settings)
    await teacher.say("9B")
    assert chat.query("SELECT name, locked, time_zone FROM classes ORDER BY id") == [
        ("9B", 1, "America/Denver"),
        ("Year 10", 0, "UTC"),
    ]
    await teacher.press("Delete class", settings)
    await teacher.press("Yes, delete it")
    assert chat.query("SELECT name FROM classes") == [("Year 10",)]


async def test_a_teachers_buttons_do_nothing_for_anyone_else(chat, teacher):
    chat.conversation.services.site.url = "http://localhost"
    screens = [await teacher.say("/class teams 2"), await teacher.say("/class student Zoe")]
    screens += [await teacher.say("/class"), await teacher.press("Settings")]
    await new_class(chat, rival := chat.person("Mr Rival"), "Other")
    tables = "classes", "members", "teams", "page_links", "awaited_lines", "projectors"
    before = [chat.query(f"SELECT * FROM {each}") for each in tables]
    for person in (chat.person("ann"), rival, chat.person("Stranger")):
        for screen in screens:
            for label in set(screen.buttons) - {"New class"}:
                assert not (await person.press(label, screen)).text, label
        assert not (await person.say("/class rename member_id:2 Hacked")).text
    assert [chat.query(f"SELECT * FROM {each}") for each in tables] == before


@pytest.mark.parametrize(
    ("typed", "name"),
    [(["/class rename zoe to Zoë To Lam"], "Zoë To Lam"), (["/class rename Zoe", "Zoë"], "Zoë")],
)
async def test_a_typed_rename_corrects_a_name(chat, teacher, typed, name):
    for line in typed:
        await teacher.say(line)
    assert name in names(chat)
    assert "Zoe" not in names(chat)


async def test_a_name_that_is_no_students_may_be_the_classs(chat, teacher):
    await teacher.say("/class rename Year 9B")
    await teacher.press("Yes, rename the class")
    assert chat.query("SELECT name FROM classes") == [("Year 9B",)]


async def test_the_wait_for_a_name_outlasts_a_refusal_and_a_restart(chat, teacher):
    await tap(teacher, "Students", "Zoe", "Rename")
    assert "1 to 64" in (await teacher.say("x" * 65)).notice
    chat.conversation._awaited = AwaitedLines(ROUTER, chat.conversation.voice)
    await teacher.say("Zoë")
    assert "Zoë" in names(chat)


@pytest.mark.parametrize("ending", ["Cancel", "/nim", "time"])
async def test_a_later_line_is_no_name(chat, teacher, ending):
    await tap(teacher, "Students", "Zoe", "Rename")
    if ending == "time":
        chat.now += SECONDS
    else:
        await (teacher.say if ending.startswith("/") else teacher.press)(ending)
    await teacher.say("1")
    assert "Zoe" in names(chat)


@pytest.mark.parametrize("command", sorted(DESTROYING))
def test_a_typo_is_never_corrected_into_a_command_that_destroys(command):
    assert command in ROUTER.commands
    for typo in (f"/{command[:-1]}", f"/{command}x Ann", f"/x{command}"):
        near = correction(ROUTER, typo)
        assert near is None or near.command not in DESTROYING


async def test_a_deal_and_a_move_by_tap_are_told_to_the_students(chat, teacher):
    await tap(teacher, "Teams", "2 teams")
    told = await Postbag(chat).deliver()
    teams = chat.query("SELECT m.name, t.name FROM members m JOIN teams t ON t.id = team_id")
    assert len(teams) == 4
    assert all(team in told[name][0].text for name, team in teams)

    other = (await tap(teacher, "Move someone", "Zoe", "Move")).buttons[0]
    await teacher.press(other)
    told = await Postbag(chat).deliver()
    assert list(told) == ["Zoe"]
    assert other.partition(" (")[0] in told["Zoe"][0].text


async def test_the_group_is_told_the_teams_by_alias(school):
    ann, bob = await school.student("Ann Lee"), await school.student("Bob Ray")
    await school.teacher.say("/class teams 2")
    listed = await school.shows("The teams in Year 9")
    assert ann.alias in listed.text
    assert bob.alias in listed.text
    assert "Ann Lee" not in listed.text

    [(team,)] = school.world.bot.query(
        "SELECT t.name FROM teams t JOIN members m ON t.id = team_id WHERE m.name = 'Bob Ray'"
    )
    await school.teacher.say(f"/class move Ann Lee to {team}")
    await school.shows(f"{team}: {', '.join(sorted([ann.alias, bob.alias]))}")
    assert not school.teacher.showing(listed.text, school.group)


async def test_help_is_the_teachers_or_the_students(chat, teacher):
    assert "Set work" in (await teacher.say("/help teacher")).text
    for_student = await chat.person("Zoe").say("/help classes")
    assert "/class leave" in for_student.text
    assert "/class remove" not in for_student.text
    assert "For teachers" not in for_student.buttons
