"""A restore brings back the work, and nothing that was forgotten, revoked or signed out since."""

import asyncio
import contextlib
import re
import shutil
import sqlite3
from dataclasses import fields
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.bots.screens.actions import Lineup
from bot.chat.actions import MAX_BYTES
from bot.cli.root import app
from bot.features import ROUTER
from storage import backups, people, restoring, traces, uptime
from storage.database import open_database
from storage.restoring import Obstacle
from tests.adapters.web.conftest import code_in, get, open_room, opens_with, signed_in, works
from tests.adapters.web.test_seats import play
from tests.privacy.test_forgetting import forget, found_in
from tests.program.test_backups import DATABASE, from_release
from tests.program.test_cli import chat as in_terminal
from tests.support.ageing import run_for
from tests.support.audit import audit
from tests.support.bots import Bot

BACKUP = Path("monday.db")
NINE_DIGITS = 9 * restoring.LONG_LEAPS.stop
STAYS_SO = "since the backup stays so"
MAY_BE_BACK = "may be back"


def restore(file=BACKUP, **options):
    result = CliRunner().invoke(app, ["restore", str(file)], **options)
    assert result.exit_code == 0, result.output
    return result.output


async def restore_under(bot, ruined=False):
    await bot.stop()
    if ruined:
        bot.database.write_bytes(b"ruined")
    said = restore()
    await bot.start()
    return said


async def write(work):
    async with open_database(DATABASE) as database:
        return await database.write(work)


async def come(*accounts):
    await write(lambda tx: [people.ensure(tx, "test", each) for each in accounts])


async def go(account, platform="test"):
    def delete(tx):
        traces.note_forgotten(tx, person_id := people.find(tx, platform, account).id)
        people.forget(tx, person_id)

    await write(delete)


def accounts():
    return {account for (account,) in Bot(DATABASE).query("SELECT account FROM people")}


async def test_what_was_ended_since_stays_ended(web):
    bot, room = web.bot, await open_room(web.bot)
    teacher, zed, ann, _ = room.teacher, *[await room.pupil(n) for n in ("Zebulon", "Ann", "Bob")]
    link, cookie, old_code = await room.projector(), ann.cookie, code_in(await ann.say("/code"))
    teachers_code = re.search(r"/join (\w+)", (await teacher.say("/class teacher")).text)[1]
    duel_code = re.search(r"/join (\w+)", (await teacher.say("/duel nim")).text)[1]
    await zed.say("/nim")
    marks = ["Zebulon", zed.id]
    teacher.sends_receipts = False
    await teacher.say("/class remove Zebulon")
    backups.back_up(bot.database, BACKUP)

    await forget(zed)
    await ann.say("/code")
    new_code = code_in(await ann.press("Get a new code"))
    await bot.conversation.services.database.write(
        lambda tx: [
            tx.execute("UPDATE browsers SET digest = NULL WHERE account = ?", (ann.id,)).rowcount,
            tx.execute("UPDATE members SET role = 'removed' WHERE name = 'Bob'").rowcount,
            tx.execute("UPDATE classes SET teacher_code = NULL, locked = 1").rowcount,
            tx.execute("DELETE FROM projectors").rowcount,
            tx.execute("DELETE FROM invitations").rowcount,
        ]
    )
    said = await restore_under(bot)

    assert (STAYS_SO in said, "left out: 1." in said) == (True, True)
    assert {BACKUP.name} == {name for name, _ in found_in(Path(), *marks) if "before" not in name}
    assert (await get(bot, link)).status == 404
    assert (await opens_with(bot, cookie), await opens_with(bot, teacher.cookie)) == (False, True)
    assert (await works(bot, old_code), await works(bot, new_code)) == (False, True)
    for code in (teachers_code, duel_code, room.code):
        await web.person("Eve").say(f"/join {code}")
    assert not bot.query("SELECT 1 FROM matches")
    students = bot.query("SELECT name, role FROM members WHERE id > 1 ORDER BY name")
    assert students == [("Ann", "student"), ("Bob", "removed")]


async def test_a_deleted_class_comes_back_unless_it_went_with_its_teacher(web):
    bot = web.bot
    mistake, closed, handed_on = [await open_room(bot, name) for name in ("Oops", "Closed", "On")]
    for room in (mistake, closed, handed_on):
        await room.pupil()
    link = await mistake.projector()
    backups.back_up(bot.database, BACKUP)

    await mistake.teacher.press((await mistake.teacher.say("/class delete")).buttons[0])
    code = re.search(r"/join (\w+)", (await handed_on.teacher.say("/class teacher")).text)[1]
    await (heir := web.person("Mr Heir")).say(f"/join {code}")
    for room in (closed, handed_on):
        await forget(room.teacher)
    assert "are back: 1." in await restore_under(bot)

    assert bot.query("SELECT name FROM classes ORDER BY id") == [("Oops",), ("On",)]
    for teacher in (mistake.teacher, heir):
        await teacher.connect()
        assert b"Ann" in (await teacher.say("/class export")).file.data
    assert (await get(bot, link)).status == 404


async def test_seats_stay_with_whoever_got_them_and_a_merge_costs_no_marks(web):
    bot, room = web.bot, await open_room(web.bot)
    ann, zed, _, bob_again = [await room.pupil(n) for n in ("Ann", "Zebulon", "Bob", "Bob")]
    await room.teacher.say("/challenge coach")
    for pupil in (ann, zed, bob_again):
        await play(pupil)
    # With a class of their own, each is given back the seat alone, as a new person.
    for pupil in (ann, zed):
        await pupil.say("/class new Mine")
    backups.back_up(bot.database, BACKUP)

    new_ann, new_zed = [
        await signed_in(bot, code_in(await room.teacher.say(f"/class seat {name}")))
        for name in ("Ann", "Zebulon")
    ]
    for pupil in (ann, new_zed):
        await forget(pupil)
    await room.teacher.press("Yes, merge them", await room.teacher.say("/class merge Bob"))
    assert len(await room.rows()) == 2
    await restore_under(bot)

    for person in (room.teacher, new_ann):
        await person.connect()
    marks = sorted((row["name"], row["games"]) for row in await room.rows())
    assert marks == [("Ann", "1"), ("Bob", "0"), ("Bob", "1")]
    assert ann.alias in (await new_ann.say("/class")).text


@pytest.mark.parametrize("ruined", [False, True])
async def test_no_button_from_before_acts_on_something_else(web, ruined):
    teacher = web.person("Ms Teacher")
    await teacher.say("/nim")
    backups.back_up(web.bot.database, BACKUP)
    for _ in range(2):  # the second time, the ids that are lost are those after a restore
        await teacher.say("/class new Scratch")
        question = await teacher.say("/class delete")
        said = await restore_under(web.bot, ruined)
        assert (STAYS_SO in said, MAY_BE_BACK in said) == (not ruined, ruined)
        await teacher.connect()
        await teacher.say("/class new Year 9")
        real = await teacher.say("/class delete")
        await teacher.press(question.buttons[0], on=question)
        assert web.bot.query("SELECT name FROM classes") == [("Year 9",)]
        await teacher.press(real.buttons[0], on=real)


async def test_every_table_with_ids_skips_those_that_may_have_been_given():
    await come("a")
    backups.back_up(DATABASE, BACKUP)
    DATABASE.unlink()
    assert "There was no database" in restore()
    query = Bot(DATABASE).query
    with_ids = query(
        "SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND columns.name = 'id'"
    )
    skipping = query("SELECT name FROM sqlite_sequence WHERE seq >= ?", restoring.LONG_LEAPS[0])
    # No button carries one of these.
    assert set(with_ids) - set(skipping) == {("gone",), ("guests",), ("identity",), ("uptime",)}


def test_buttons_have_room_for_the_ids_of_many_restores():
    for kind in ROUTER.buttons:
        values = [NINE_DIGITS if each.name.endswith("_id") else "x" * 6 for each in fields(kind)]
        assert len(":".join(map(str, [kind.code, *values]))) <= MAX_BYTES, kind


async def test_so_have_the_buttons_that_name_several_bots(chat):
    await chat.conversation.services.database.write(
        lambda tx: restoring.skip_ids(tx, {}, NINE_DIGITS + 50_000)
    )
    ann, names = chat.person(), [f"Bot{number}" for number in range(8)]
    for name in names:
        await ann.say(f"/bot new tictactoe {name}")
    [(bot_id,), (rival_id,), *_] = chat.query("SELECT id FROM learners")
    # Each screen is checked against the platforms' limits.
    seen = await ann.forge(Lineup(bot_id, "t", "p", 100, 1).encode())
    for label in [each for each in seen.buttons if each[-4:] in names[1:7]]:
        seen = await ann.press(label)
    assert sum(label.startswith("✓") for label in seen.buttons) == 6
    await ann.say(f"/bot review vs:{rival_id} second id:{bot_id}")
    assert "Play again" in (await ann.say("/resign")).buttons


@pytest.mark.parametrize("version", [4, 23])
@pytest.mark.parametrize("is_upgraded", [False, True])
async def test_a_backup_of_an_older_schema(version, is_upgraded):
    from_release(version)
    shutil.copyfile(DATABASE, BACKUP)
    with contextlib.closing(sqlite3.connect(DATABASE, isolation_level=None)) as old:
        old.execute("PRAGMA foreign_keys = ON")
        people.forget(old, people.find(old, "telegram", "2").id)
    left = accounts()
    token = is_upgraded and await write(lambda tx: tx.execute("SELECT * FROM identity").fetchall())
    assert STAYS_SO in restore()
    assert accounts() == left
    assert not token or Bot(DATABASE).query("SELECT * FROM identity") == token
    audit(DATABASE)


@pytest.mark.parametrize("version", [None, 4])
async def test_a_database_begun_after_a_loss_deletes_nobody_from_the_backup(version):
    await (come("a", "b") if version is None else asyncio.to_thread(from_release, version))
    backups.back_up(DATABASE, BACKUP)
    everyone = accounts()
    DATABASE.unlink()
    await come("c")
    await go("c")
    assert backups.restore(BACKUP, DATABASE).carried.obstacle == Obstacle.ANOTHER_DATABASE
    assert accounts() == everyone


@pytest.mark.parametrize("ruined", [False, True])
async def test_a_later_backup_can_be_restored_after_too_early_a_one(ruined):
    await come("a", "b")
    backups.back_up(DATABASE, BACKUP)
    await come("c", "d")
    await write(lambda tx: uptime.advance_to(tx, 3 * uptime.DAY))
    backups.back_up(DATABASE, thursday := Path("thursday.db"))
    await go("d")
    if ruined:
        DATABASE.write_bytes(b"ruined")
    restore()
    await go("b")
    said = restore(thursday)
    assert accounts() == ({"a", "c", "d"} if ruined else {"a", "c"})
    assert ("is older than the backup" in said) == ruined


@pytest.mark.parametrize(("table", "expected"), [("turns", STAYS_SO), ("browsers", MAY_BE_BACK)])
async def test_a_damaged_file_gives_what_it_still_can(table, expected):
    await come("a", "b")
    backups.back_up(DATABASE, BACKUP)
    await go("b")
    [(page,)] = Bot(DATABASE).query("SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    data = bytearray(DATABASE.read_bytes())
    data[(page - 1) * 4096 : page * 4096] = b"\xff" * 4096
    DATABASE.write_bytes(data)
    assert expected in restore()
    assert accounts() == {"a"}
    assert Path("matchbox.db.before-restore-1").read_bytes() == data  # noqa: ASYNC240


async def test_an_old_backup_loses_nothing_for_its_age(web):
    ann = web.person()
    await ann.say("/nim")
    await run_for(web.bot, days=399)
    backups.back_up(web.bot.database, BACKUP)
    await run_for(web.bot, days=1000)
    assert not accounts()
    await restore_under(web.bot)
    await run_for(web.bot, days=300)
    assert await opens_with(web.bot, ann.cookie)
    assert accounts() == {ann.id}


def test_a_backup_that_this_user_may_not_read_can_be_piped_in(monkeypatch):
    in_terminal("/nim")
    backups.back_up(DATABASE, BACKUP)
    DATABASE.unlink()
    # As in Docker, where a file copied in is root's. The tests may be run by root, who reads all.
    monkeypatch.setattr("os.access", lambda path, mode: path != BACKUP)
    assert "use `restore - < FILE`" in CliRunner().invoke(app, ["restore", str(BACKUP)]).output
    restore("-", input=BACKUP.read_bytes())
    assert accounts() == {"me"}
