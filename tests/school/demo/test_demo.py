import asyncio
import re

import pytest

from bot.features import FORMATS
from bot.play.commands import flow
from bot.school.demo.commands import scripted
from tests.school.conftest import open_school, rows_of
from tests.school.postbag import Postbag
from tests.school.rooms import open_room
from tests.support.ageing import run_for
from tests.support.bots import until
from tests.support.pseudo import pseudo as translated

SCRIPTED = "SELECT count(*) FROM people WHERE platform = 'script'"


@pytest.fixture(autouse=True)
def _few_games(monkeypatch):
    monkeypatch.setattr("bot.school.classes.rules.habits.MOST_GAMES", 1)


async def start(teacher, label="Coach"):
    await teacher.say("/class demo")
    return await teacher.press(label)


async def marks(teacher, menu):
    return {row["alias"]: row for row in rows_of((await teacher.press("CSV", menu)).file)}


async def student_pages(teacher, menu):
    pages = [await teacher.press("As a student", menu)]
    while "Next" in pages[-1].buttons:
        pages.append(await teacher.press("Next"))
    return "\n".join(each.text for each in pages)


async def test_a_whole_challenge(chat, monkeypatch):
    monkeypatch.setattr("bot.school.classes.rules.habits.MOST_GAMES", 6)
    teacher, bag = chat.person("Ms Teacher"), Postbag(chat)
    menu = await start(teacher)
    assert "8 students joined" in (await teacher.press("Card", menu)).text
    roster = (await teacher.press("Roster", menu)).text
    assert "Plays to Win: 5/30, score 26 ⚠ wins every game" in roster
    assert re.search(r"Stops Early: 2/30, score \d+ ⚠ idle", roster)
    assert "Absent: not started" in roster
    pages = await student_pages(teacher, menu)
    assert all(each in pages for each in ("New challenge", "game 3 of 30", "Reminder"))
    assert not await bag.deliver()

    assert "the reveal" in (await teacher.press("End and reveal", menu)).text
    assert "Your result" in await student_pages(teacher, menu)
    rows = await marks(teacher, menu)
    assert rows["Absent"]["score"] == ""
    played = chat.query("SELECT count(*) FROM matches WHERE status = 'finished'")
    assert played == [(sum(int(row["games"]) for row in rows.values()),)]
    [(name, [summary])] = (await bag.deliver()).items()
    assert (name, "Scripted students are sent nothing" in summary.text) == ("Ms Teacher", True)


async def test_every_format_can_be_toured(chat):
    teacher = chat.person()
    await teacher.say("/class demo")
    for label in (str(each.title) for each in FORMATS.values()):
        menu = await teacher.press(label)
        assert menu.text.startswith(f"{label} · Demo class")
        # Finishing one of Build's steps starts the next, so a script goes on to the end.
        done = FORMATS["build"].games if label == str(FORMATS["build"].title) else 1
        assert int((await marks(teacher, menu))["Random Tapper 1"]["games"]) == done
        assert "partway through" in await student_pages(teacher, menu)
        assert "Demo menu" in (await teacher.press("End and reveal", menu)).buttons
        assert "Your result" in await student_pages(teacher, menu)
        await teacher.press("Try another", menu)
    assert chat.query("SELECT count(*) FROM classes") == [(1,)]
    assert chat.query(SCRIPTED) == [(8,)]


@pytest.mark.parametrize("label", ["Quiz", "Tester"])
async def test_scripts_that_answer_are_marked_as_they_are_named(chat, monkeypatch, label):
    monkeypatch.setattr("bot.school.classes.rules.habits.MOST_GAMES", 8)
    teacher = chat.person()
    rows = await marks(teacher, await start(teacher, label))
    assert (rows["Always Right 1"]["score"], rows["Always Wrong"]["score"]) == ("100", "0")


async def test_it_never_gets_mixed_up_with_a_real_class(chat):
    room = await open_room(chat)
    ann, teacher = await room.student("Ann"), room.teacher
    menu = await start(teacher, "Coach in teams")
    assert "goes to your real class" in menu.text
    assert (await teacher.press("Teams", menu)).buttons == ["Refresh", "Demo menu"]
    [(code,)] = chat.query("SELECT code FROM classes ORDER BY id DESC LIMIT 1")
    for label in ("Card", "Roster"):
        assert code not in (await teacher.press(label, menu)).text
    assert "nobody can join" in (await ann.say(f"/join {code}")).notice
    assert "no demo class" in (await ann.press("Throw away", menu)).notice
    assert "no challenge to repeat" in (await teacher.say("/challenge repeat")).notice
    assert "Bug hunt · Year 9" in (await teacher.say("/challenge bughunt")).text
    assert [row["name"] for row in await room.rows()] == ["Ann"]
    await teacher.press("Throw away", menu)
    assert chat.query("SELECT name FROM classes") == [("Year 9",)]


async def test_with_no_real_class_commands_reach_it_and_the_scripts_play(chat):
    teacher = chat.person()
    await teacher.say("/class demo")
    assert "stays out of chats" in (await teacher.say("/class card")).notice
    assert "nobody can join" in (await teacher.say("/class teacher")).notice
    await teacher.say("/challenge coach 1")
    [(challenge_id,)] = chat.query("SELECT id FROM challenges")
    await asyncio.gather(
        *(scripted.play_out(chat.conversation.services, challenge_id) for _ in "12")
    )
    assert "5 finished, 5 games played" in (await teacher.say("/class")).text


@pytest.mark.parametrize("how", ["button", "forgetting", "expiry"])
async def test_nothing_is_left_of_it(chat, how):
    teacher = chat.person()
    menu = await start(teacher)
    await run_for(chat, days=1.9)
    assert chat.query(SCRIPTED) == [(8,)]
    if how == "button":
        await teacher.press("Throw away")
    elif how == "forgetting":
        await teacher.say("/forget")
        await teacher.press("Yes, delete everything")
    else:
        await run_for(chat, days=0.1)
    assert chat.query(SCRIPTED) == [(0,)]
    assert not any(chat.query(f"SELECT 1 FROM {t}") for t in ("classes", "matches", "learners"))
    assert "no demo class" in (await teacher.press("Roster", menu)).notice


@pytest.mark.parametrize("moves", [1, 2, 3])
async def test_it_can_be_thrown_away_in_the_middle_of_a_game(chat, monkeypatch, moves):
    teacher, take_turn, left = chat.person(), flow.take_turn, iter(range(moves, 0, -1))
    picker = await teacher.say("/class demo")

    async def interrupted(*arguments):
        if next(left) == 1:
            await teacher.press("Throw away", picker)
        return await take_turn(*arguments)

    monkeypatch.setattr(flow, "take_turn", interrupted)
    assert "no demo class" in (await teacher.press("Coach")).notice
    assert chat.query(SCRIPTED) == [(0,)]


async def test_it_stays_private_and_a_restart_finishes_the_games(world, monkeypatch):
    school = await open_school(world)
    teacher = school.teacher
    await teacher.say("/start")
    await teacher.say("/class demo", school.group)
    picker = teacher.showing("Which challenge") or teacher.showing("Which challenge", school.group)
    await teacher.press("Coach", picker)
    assert "5 games played" in teacher.last.text
    assert "Roster" in teacher.last.buttons
    if world.bot.telegram:
        assert not teacher.showing("Demo class", school.group)
    else:
        assert picker.message.ephemeral

    await world.bot.stop()
    monkeypatch.setattr("bot.school.classes.rules.habits.MOST_GAMES", 2)
    monkeypatch.setattr(scripted, "TICK_SECONDS", 0.02)
    await world.bot.start()
    await until(lambda: world.bot.query("SELECT sum(finished) FROM entries") == [(12,)], every=0.05)
    assert "12 games played" in (await teacher.press("Roster")).text


async def test_the_demo_is_in_its_teachers_language(chat, pseudo):
    teacher = chat.person("Ms Teacher", pseudo)
    for rules in FORMATS.values():
        menu = await start(teacher, translated(rules.title.message))
        assert translated("Demo class") in menu.text
        rows = await marks(teacher, menu)
        assert not any(alias.isascii() for alias in rows)
        assert int(rows[translated("Random Tapper 1")]["games"])
        await teacher.press(translated("Throw away"), menu)
    await teacher.say("/class demo")
    assert chat.query("SELECT language FROM classes") == [(pseudo,)]
