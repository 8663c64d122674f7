"""/forget, judged by the bytes of the files, so that a table added later is covered too."""

import re

import pytest

from tests.friends.test_duels import challenge_bob
from tests.program.test_cli import chat as in_terminal
from tests.school.conftest import open_school
from tests.support.bots import until


def found_in(folder, *marks):
    """Each mark that is in the name or the bytes of a file, in any case. Backups have a life."""
    paths = [path for path in folder.rglob("*") if path.parent != folder / "backups"]
    files = {path: path.read_bytes() for path in paths if path.is_file()}
    return [
        (path.name, mark)
        for path, content in files.items()
        for mark in marks
        if mark.lower().encode() in (path.name.encode() + content).lower()
    ]


def marks_of(person, name):
    return [name, str(person.id), str(getattr(person.private_chat, "id", person.id))]


async def forget(person, where=None):
    await person.say("/forget", where)
    assert "deleted" in (await person.press("Yes, delete everything")).text


async def assert_gone(bot, caplog, marks):
    def is_gone():
        bot.skipped += 0.1
        return not found_in(bot.database.parent, *marks)

    try:
        await until(is_gone, seconds=20, every=0.05)
    except TimeoutError:
        rows = [row for row in bot.dump() if any(m.lower() in row.lower() for m in marks)]
        raise AssertionError((found_in(bot.database.parent, *marks), rows)) from None
    assert not [mark for mark in marks if mark in caplog.text]


async def test_nothing_is_left_of_a_student(world, caplog):
    school = await open_school(world)
    zed, bob = await school.student("Zephyrine"), await school.student("Bob")
    teacher, marks = school.teacher, marks_of(zed, "Zephyr")
    await teacher.say("/challenge coach")
    await zed.say("/challenge play")
    await zed.finish()
    await zed.say("/bot new tictactoe")
    await zed.say("/bot share")
    await zed.press("They can teach it too")
    await bob.say("/bot")
    await bob.press("Classmates' bots")
    for line in ("/nim", "/why", "/stats", "/duel nim", "/duel nim machine"):
        await zed.say(line)
    await zed.say("/train nim 50")
    await zed.upload("Zephyrine.json", (await zed.say("/export nim")).file.data)
    code = re.search(r"/join (\w+)", (await zed.say("/duel hexapawn")).text)[1]
    await bob.say(f"/join {code}")

    zed.where = bob.where = school.group
    await zed.say("/nim")
    await zed.finish()
    await zed.say("/bot")
    await bob.press("Accept", on=await zed.say("/duel nim"))
    await challenge_bob(world, bob, zed)
    await teacher.say("/class student Zephyrine")
    assert "Cancel" in (await teacher.say("/class remove zephyr")).buttons
    assert found_in(world.bot.database.parent, *marks)

    await forget(zed, zed.private_chat)
    await assert_gone(world.bot, caplog, marks)
    assert not world.bot.query("SELECT * FROM invitations WHERE friend IS NOT NULL")
    await teacher.say("/class")
    assert "Bob" in (await teacher.press("Students")).text


async def test_nothing_is_left_of_a_teacher(world, caplog):
    zed, other = world.person("Zephyrine"), world.person("Ms Other")
    await zed.say("/class new Handed on")
    code = re.search(r"/join (\w+)", (await zed.say("/class teacher")).text)[1]
    await other.say(f"/join {code}")
    await zed.say("/challenge coach")
    await zed.say("/class new Closed")
    school = await open_school(world, "In a group", zed)
    await school.student()

    await forget(zed, school.group if world.bot.discord else None)
    await assert_gone(world.bot, caplog, marks_of(zed, "Zephyr"))
    assert "Handed on" in (await other.say("/class")).text


async def test_an_invitation_to_someone_who_never_played_goes_too(world):
    group = world.group()
    ann, bob = world.person("Ann", group), world.person("Bob", group)
    await challenge_bob(world, ann, bob)
    assert "deleted the duel invitations" in (await bob.say("/forget", bob.private_chat)).text
    assert not world.bot.query("SELECT * FROM invitations")


@pytest.mark.long
def test_nothing_is_left_in_the_terminal(tmp_path):
    lines = ["/nim", "1", "/cups", "/class new Home", "/forget", "yes"]
    assert "Done" in in_terminal(*lines, options=["chat", "--user", "Zephyrine"])
    assert list(tmp_path.rglob("*.png"))
    assert not found_in(tmp_path, "Zephyrine")
