"""The community challenge, from a student's first tap to the reveal."""

import asyncio
import json
import re
from random import Random

import pytest

from bot.school.classes.rules.names import aliases
from bot.school.classes.rules.teams import team_names
from bot.school.community.commands import running as community_run
from bot.school.community.rules import bots, history
from bot.school.community.rules.bots import Course, Place
from bot.school.community.rules.timetable import TIMETABLE, Scene
from bot.school.community.screens import charts, live, results
from engine.jobs import finish
from engine.social.census import Order
from storage.communities import Chosen
from tests.school.demo.test_demo import marks, start, student_pages
from tests.school.postbag import Postbag
from tests.school.rooms import open_room
from tests.support.community_student import bot_in, take_part


@pytest.fixture
async def room(chat):
    return await open_room(chat)


async def forget(person):
    await person.press((await person.say("/forget")).buttons[0])


async def test_a_small_class_from_opening_to_reveal_across_restarts(school):
    teacher, bot = school.teacher, school.world.bot
    ann, bob, idle = [await school.student(name) for name in ("Annika", "Bobby", "Idris")]
    await teacher.say("/challenge community")
    assert "Will you help, or shirk?" in (await ann.say("/challenge")).text
    assert "You draw" in (await ann.press("Help")).text
    await ann.press("Teach my bot")
    taught = await ann.press("Taking turns")
    assert "If it owes the most favours, it helps." in taught.text

    await bot.restart()
    assert (await ann.say("/challenge")).text == taught.text
    await ann.press("Predict")
    assert "You are done" in (await ann.press("They take turns")).text
    await take_part(bob, "A caste", "A caste")
    assert "on the class's card" in (await teacher.say("/challenge end")).text
    bot.skipped += 5
    assert "Results" not in (await ann.say("/challenge")).buttons
    card = await school.shows(" of 600\nHow often some of the bots have won lately:\n")
    assert "Results" not in card.buttons
    await bot.restart()
    bot.skipped += 35
    assert "Newcomer " in (await school.shows("With the newcomer: game")).text
    assert not teacher.showing("the reveal", school.group)
    bot.skipped += 10
    reveal = await school.shows("the reveal")
    assert "Results" in (await school.shows("Over.")).buttons
    assert "9 bots, 600 games. I added 7 untaught bots" in reveal.text
    assert "They take turns: 1\nA caste: 1\nNeither: 0" in reveal.text
    for each in ("Annika", "Bobby", ann.alias, bob.alias, idle.alias):
        assert each not in reveal.text
    first = await ann.say("/challenge results")

    await bot.restart()
    await forget(bob)
    again = await ann.say("/challenge results")
    assert (again.text, again.file.data) == (first.text, first.file.data)
    assert f"Your bot is {bot_in(taught)}." in (await ann.press("My bot")).text
    await idle.say("/challenge results")
    assert "You have no bot" in (await idle.press("My bot")).said
    marked = {row["name"]: (row["score"], row["medal"]) for row in await school.rows()}
    assert marked == {"Annika": ("100", "bronze"), "Idris": ("", "")}


async def test_the_mark_is_for_taking_part_whatever_was_chosen(room):
    await room.teacher.say("/challenge community 20m")
    *done, tried, looked, absent = await room.students(7)
    for pupil, course in zip(
        done, ("Taking turns", "A caste", "Half of each", "Nothing"), strict=True
    ):
        await take_part(pupil, course, "Neither" if course == "Nothing" else "A caste")
    for pupil in (tried, looked):
        await pupil.say("/challenge")
    for _ in range(4):
        await tried.press("Shirk")
    await room.teacher.say("/class")
    await room.teacher.press("Students")
    assert "A caste: 3\nNeither: 1" in (await room.teacher.press("Choices so far")).text
    await room.teacher.say(f"/class student {done[2].name}")
    assert "Lessons: Half of each" in (await room.teacher.press("Choices")).text
    bag = Postbag(room.chat)
    assert "New challenge: Community" in (await bag.deliver())[absent.name][0].text
    room.chat.now += 16 * 60
    assert set(await bag.deliver()) == {tried.name, looked.name, absent.name}
    room.chat.now += 4 * 60 + 30
    assert await bag.deliver() == {}, "A result would give away the run that the class is watching"
    room.chat.now += 60
    told = await bag.deliver()
    assert "The score is for taking part" in told[done[0].name][0].text
    assert "you have no score" in told[looked.name][0].text
    scores = {row["name"]: row["score"] for row in await room.rows()}
    in_order = [scores[each.name] for each in (*done, tried, looked, absent)]
    assert in_order == ["100"] * 4 + ["33", "", ""]


async def test_a_team_has_one_bot_and_each_member_their_own_mark(room):
    pupils = await room.students(6)
    await room.teacher.say("/class teams 2")
    assert "Each team has one bot" in (await room.teacher.say("/challenge community teams")).text
    team_of = {row["name"]: row["team"] for row in await room.rows()}
    ann, bob, idle = (each for each in pupils if team_of[each.name] == team_of[pupils[0].name])
    rival = next(each for each in pupils if each not in (ann, bob, idle))
    name = bot_in(await take_part(ann, "Taking turns"))
    shared = await take_part(bob, "A caste")
    assert bot_in(shared) == name != bot_in(await take_part(rival))
    assert "100 games of taking turns, and 100 games of a caste" in shared.text
    assert f"{bob.alias}: 3 of 3" in (await ann.say("/team")).text
    assert "nobody holds it up" in (await room.teacher.say("/challenge release")).said

    await room.teacher.say(f"/class move {bob.name} {team_of[rival.name]}")
    assert "It watched 200 games of taking turns" in (await ann.say("/challenge")).text
    await room.teacher.say("/class teams shuffle")
    assert bot_in(await ann.say("/challenge")) == name
    late = await room.student("Latecomer")
    assert bot_in(await take_part(late)) == name

    await room.teacher.say("/challenge end")
    reveal = await idle.say("/challenge results")
    assert "I added 7 untaught bots" in reveal.text
    assert f"Your team's bot is {name}" in (await idle.press("My bot")).text
    assert not [team for team in team_of.values() if team in reveal.text]
    assert name not in str((await room.card()).text)
    scores = {row["name"]: row["score"] for row in await room.rows()}
    assert (scores[bob.name], scores[late.name], scores[idle.name]) == ("100", "100", "")


async def test_reopening_it_runs_it_again_with_a_latecomers_bot(room):
    ann, teacher = await room.student("Ann"), room.teacher
    assert "always has 3 steps" in (await teacher.say("/challenge community 5")).said
    await teacher.say("/challenge community")
    done = await take_part(ann)
    await teacher.say("/challenge end")
    assert "8 untaught" in (reveal := await ann.say("/challenge results")).text
    assert "has closed" in (await ann.forge("cteach:1:caste")).notice
    await teacher.say("/challenge extend 10m")
    assert "no results yet" in (await ann.press("My bot", reveal)).notice
    await take_part(await room.student("Bob"))
    await ann.press("Change its lessons", done)
    changed = await ann.press("Nothing")
    assert (bot_in(changed), "no idea yet" in changed.text) == (bot_in(done), True)
    await teacher.say("/challenge end")
    assert "7 untaught" in (await ann.say("/challenge results")).text


@pytest.mark.parametrize("challenge", ["community", "community teams"])
async def test_someone_who_is_forgotten_leaves_no_choice_and_can_start_again(room, challenge):
    ann = await room.student("Ann")
    await room.teacher.say("/class teams 2")
    await room.teacher.say(f"/challenge {challenge}")
    await take_part(ann)
    await forget(ann)
    assert room.chat.query("SELECT * FROM community_choices") == []
    await take_part(await room.student("Ann"))
    assert [(row["score"], row["status"]) for row in await room.rows()] == [("100", "finished")]


async def test_a_tap_after_the_close_replaces_the_screen_that_said_it_was_open(room):
    ann = await room.student("Ann")
    await room.teacher.say("/challenge community 10m")
    done = await take_part(ann)
    room.chat.now += 605
    assert "closed, and the bots are playing" in (await ann.forge("cguess:1:caste")).notice
    now = await ann.press("Change my prediction", done)
    assert "closed, and the bots are playing" in now.text
    assert ("Open until" in now.text, now.buttons) == (False, [])


def test_only_the_leading_bots_are_named_in_public():
    lived = finish(history.lived([Chosen(1, "Hub", "caste", "caste")], 1))
    era = lived.alone
    lower = list(era.win_rates)[charts.MOST_NAMED :]
    grid = charts.ledger("", era)
    verdict = next(n for n, (scene, _) in enumerate(TIMETABLE) if scene == Scene.VERDICT)
    public = [
        grid,
        charts.win_rates("", era),
        charts.largest_debt(era),
        live.on_card(lived, verdict),
    ]
    assert not [name for name in lower if re.search(rf"\b{name}\b", " ".join(map(str, public)))]
    for games, _ in era.curves["Hub"]:
        rates, named = era.rates_after(games), charts.win_rates("", era, games).series
        assert min(rates[name] for name in named) > min(rates.values())

    read = re.search(r", (\w+) owes (\d+) favours to (\w+)", charts.largest_debt(era))
    row, column = grid.row_names.index(read[1]), grid.column_names.index(read[3])
    assert grid.values[row][column] == int(read[2])


async def test_presses_that_no_screen_offered_change_nothing(room):
    ann, outsider = await room.student("Ann"), room.chat.person("Outsider")
    await room.teacher.say("/challenge community")
    await room.teacher.say("/challenge quiz")
    early = ("cteach:1:turns", "cguess:1:caste", "cstep:1:3", "cstep:1:9", "ctry:1:nap")
    for data in (*early, "ctry:2:help", "ctry:9:help", "cchosen:1:0", "cmine:1"):
        assert (await ann.forge(data)).notice
    assert (await outsider.forge("ctry:1:help")).notice
    await room.teacher.say("/challenge pause community")
    assert "paused" in (await ann.forge("ctry:1:help")).notice
    assert room.chat.query("SELECT * FROM entries") == []


async def test_a_whole_class_that_asks_at_once_shares_one_run(room, monkeypatch):
    pupils, runs = await room.students(4), []
    monkeypatch.setattr(
        community_run, "lived", lambda *given: runs.append(1) or history.lived(*given)
    )
    await room.teacher.say("/challenge community 10m")
    room.chat.now += 600
    seen = await asyncio.gather(*(each.say("/challenge results") for each in pupils))
    assert (len(runs), len({each.text for each in seen})) == (1, 1)


@pytest.mark.long
@pytest.mark.parametrize(("label", "extras"), [("Community", 2), ("Community in teams", 6)])
async def test_the_demo(chat, label, extras):
    teacher = chat.person()
    menu = await start(teacher, label)
    assert "step 2 of 3" in await student_pages(teacher, menu)
    assert f"I added {extras} untaught" in (await teacher.press("End and reveal", menu)).text
    rows = await marks(teacher, menu)
    assert [rows[each]["score"] for each in ("Teaches Caste", "Stops Early", "Absent")] == [
        "100",
        "67",
        "",
    ]


def test_a_bots_name_is_nobodys_alias_or_team():
    taken = {word for alias in aliases() for word in alias.split()} | set(team_names())
    assert not set(bots.NAMES.split()) & {*taken, history.NEWCOMER}
    names = set()
    while len(names) < 300:
        name = bots.new_name(names, Random(len(names)))
        assert name not in names
        names.add(name)


def test_a_lesson_shows_in_whom_a_bot_helps():
    def helps(course):
        found = [bots.leanings("Zip", [course], seed) for seed in range(10)]
        return max(Place, key=lambda place: sum(each[place] == "help" for each in found))

    assert (helps(Course.TURNS), helps(Course.CASTE)) == (Place.OWES_MOST, Place.OWED_MOST)


def test_a_crowd_is_run_the_same_from_the_same_seed(monkeypatch):
    monkeypatch.setattr(history, "MOST_GAMES", 1000)
    chosen = [Chosen(n, f"Bot{n}", "turns", "caste") for n in range(12)]
    lived = finish(history.lived(chosen, 1))
    assert history.loads(history.dumps(lived)) == finish(history.lived(chosen, 1))
    assert (lived.extras, lived.games, lived.alone.order) == (0, 1000, Order.TURN_TAKING)
    assert set(lived.with_newcomer.win_rates) == {history.NEWCOMER, *lived.alone.win_rates}


def test_a_community_in_which_every_game_is_drawn_took_no_turns():
    stored = json.loads(history.dumps(finish(history.lived([], 17))))
    # Releases stored their own verdict.
    stored["alone"]["order"] = "turn-taking"
    era = history.loads(json.dumps(stored)).alone
    assert (max(era.win_rates.values()), era.lost_by_all) == (0, 0)
    assert results.verdict(era) == "Neither turns nor a caste"
    assert "all three helped, so nobody won" in str(results._figures(era))
