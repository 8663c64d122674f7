"""Setting, running and deleting work with buttons alone."""

import re
from dataclasses import fields, replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.chat.actions import MAX_BYTES
from bot.chat.screen import Tone
from bot.school.classes.commands import controls, form
from bot.school.classes.rules import plans
from bot.school.classes.rules.format import FORMATS
from bot.school.classes.rules.medals import thresholds
from bot.school.classes.screens.work_actions import Extend, StartWork
from tests.school.rooms import open_room, play_all

DAY = 24 * 3600
# It is Friday 15 January 2027, 08:00 UTC.
STORED = "SELECT format, games, in_teams, opened_at, deadline FROM challenges"


@pytest.fixture
async def room(chat):
    return await open_room(chat)


async def tap(person, *labels):
    for label in labels:
        seen = await person.press(label)
    return seen


async def set_work(room, *labels):
    await room.teacher.say("/challenge")
    return await tap(room.teacher, *labels)


def action_of(seen, label):
    return next(each.action for row in seen.message.buttons for each in row if each.label == label)


def row_from_bottom(seen, label):
    rows = [[each.label for each in row] for row in reversed(seen.message.buttons)]
    return next(number for number, row in enumerate(rows) if label in row)


async def test_a_lesson_by_taps_on_each_platform(school):
    ann, teacher = await school.student("Ann"), school.teacher
    await teacher.say("/challenge")
    assert "closes after 15 minutes" in (await teacher.press("Coach")).text
    assert "Open until" in (await tap(teacher, "Deadline: 15 min", "30 min", "Start")).text
    assert "Paused" in (await teacher.press("Pause")).text
    assert "paused" in (await ann.say("/challenge")).text.lower()
    extended = await tap(teacher, "Resume", "Extend", "One student", "Ann", "+5 games")
    assert f"Ann ({ann.alias}) has 35 games" in extended.text
    assert "Over" in (await tap(teacher, "End", "End")).text
    assert "the reveal" in (await teacher.press("Results")).text


async def test_the_menu_is_short_and_nothing_opens_before_start(room):
    menu = await room.teacher.say("/challenge")
    assert menu.buttons == [*(str(each.title) for each in FORMATS.values()), "Class"]
    assert len(menu.text.split()) < 65
    for each in FORMATS.values():
        assert f"{each.title}: {each.summary}" in menu.text
        shown = await room.teacher.press(str(each.title), menu)
        assert f"{each.title} opens now for Year 9" in shown.text
        assert "⚠" not in shown.text
        assert "Only" not in shown.text
        assert row_from_bottom(menu, str(each.title)) != row_from_bottom(shown, "Start")
    assert not room.chat.query(STORED)


@pytest.mark.parametrize("name", ["coach", "ladder", "together", "quiz", "community"])
async def test_every_choice_in_a_form_can_be_started(room, name):
    shown = await set_work(room, str(FORMATS[name].title))
    for field in (label for label in shown.buttons if ":" in label):
        asked = await room.teacher.press(field, shown)
        assert [label.startswith("✓") for label in asked.buttons].count(True) == 1
        for choice in asked.buttons[:-1]:
            chosen = await room.teacher.press(choice, asked)
            assert row_from_bottom(asked, choice) != row_from_bottom(chosen, "Start")
        assert "Delete" in (await room.teacher.press("Start")).buttons
        await tap(room.teacher, "Delete", "Delete")


def test_every_budget_on_offer_has_fair_medals(chat):
    for rules in FORMATS.values():
        assert rules.games in plans.budgets(rules)
        assert not any(thresholds(rules, games).doubt for games in plans.budgets(rules))


def test_homework_is_due_at_the_end_of_a_day_when_the_clocks_change(chat):
    zone = ZoneInfo("Europe/London")
    now = datetime(2027, 3, 26, 9, tzinfo=zone).timestamp()
    plan = plans.usual(FORMATS["ladder"], now, zone)
    assert plan.due == datetime(2027, 4, 2, 23, 59, tzinfo=zone).timestamp()


async def test_homework_that_opens_later_keeps_its_days(room):
    shown = await set_work(room, "Ladder", "Opens: now", "Mon 18 Jan")
    assert "on Mon 18 Jan 2027, 08:00 UTC, and closes on Mon 25 Jan 2027, 23:59 UTC" in shown.text
    assert (
        "Only 40 of those" in (await tap(room.teacher, "Deadline: Mon 25 Jan", "Tue 19 Jan")).text
    )
    waiting = await room.teacher.press("Start")
    assert "Opens Mon 18 Jan 2027, 08:00 UTC, until Tue 19 Jan 2027, 23:59 UTC" in waiting.text
    assert waiting.buttons == ["Extend", "Delete", "Set another", "Class"]


async def test_choosing_teams_deals_them_at_start(room):
    await room.students(6)
    shown = await set_work(room, "Coach", "Teams: none", "3 teams", "Games: 30", "40")
    assert "dealt into 3 teams. Each team has one machine, and shares 40 games." in shown.text
    assert not room.chat.query("SELECT * FROM teams")
    assert "Coach in teams" in (await room.teacher.press("Start")).text
    assert room.chat.query("SELECT share, count(*) FROM entries GROUP BY share") == [(20, 6)]
    asked = await tap(room.teacher, "Set another", "Bug hunt", "Teams: none")
    assert asked.buttons == ["✓ No teams", "3 teams", "Start"]


@pytest.mark.parametrize("since", ["started", "days", "teams"])
async def test_a_form_that_is_out_of_date_is_shown_again(room, since):
    shown = await set_work(room, "Ladder", "Teams: none", "2 teams")
    if since == "started":
        await room.teacher.press("Start")
    if since == "teams":
        await room.teacher.say("/class teams 5")
    room.chat.now += 9 * DAY if since == "days" else 300
    before = room.chat.query(STORED), room.chat.query("SELECT * FROM teams")
    assert "out of date" in (await room.teacher.press("Start", shown)).text
    assert (room.chat.query(STORED), room.chat.query("SELECT * FROM teams")) == before


async def test_extending_adds_to_the_deadline_and_reopens(room):
    await room.student("Ann")
    await set_work(room, "Quiz", "Start")
    asked = await tap(room.teacher, "Extend", "Everyone")
    assert not any("question" in label for label in asked.buttons)
    assert "08:20 UTC" in (await room.teacher.press("+10 min")).text
    own = await tap(room.teacher, "Extend", "One student", "Ann", "+5 min")
    assert "until Fri 15 Jan 2027, 08:25 UTC" in own.text
    assert own.private
    room.chat.now += 21 * 60
    assert "someone has more time" in (await room.teacher.say("/challenge results")).notice
    room.chat.now += 39 * 60
    closed = await set_work(room, "Past work", "Quiz, Fri 15 Jan")
    assert "the reveal" in (await room.teacher.press("Results")).text
    await room.teacher.press("Reopen", closed)
    assert "until Fri 15 Jan 2027, 09:05" in (await tap(room.teacher, "Everyone", "+5 min")).text


async def test_any_student_of_a_large_class_can_be_picked(room):
    students = await room.students(18)
    await set_work(room, "Coach", "Start", "Extend", "One student", "Next", students[-1].name)
    assert f"({students[-1].alias}) has 40 games" in (await room.teacher.press("+10 games")).text


async def test_ending_and_deleting_ask_first_away_from_a_double_tap(room):
    running = await set_work(room, "Coach", "Start")
    for label, keep in (("End", "Keep it open"), ("Delete", "Keep it")):
        asked = await room.teacher.press(label, running)
        assert asked.message.buttons[-1][-1].tone == Tone.DANGER
        assert row_from_bottom(running, label) != row_from_bottom(asked, label)
        assert "Open until" in (await room.teacher.press(keep)).text


async def test_old_controls_only_show_how_it_stands(room):
    running = await set_work(room, "Coach", "Start")
    sure = await room.teacher.press("End")
    room.chat.now += DAY
    before = room.chat.query("SELECT * FROM challenges")
    for label, on in (("Pause", running), ("End", running), ("End", sure)):
        assert "Results" in (await room.teacher.press(label, on)).buttons
    assert room.chat.query("SELECT * FROM challenges") == before
    await tap(room.teacher, "Delete", "Delete")
    assert "has been deleted" in (await room.teacher.press("Pause", running)).notice


async def test_buttons_know_their_class_and_challenge(room):
    menu = await room.teacher.say("/challenge")
    await room.teacher.say("/class new Year 10")
    await room.teacher.press("Ladder", menu)
    await tap(room.teacher, "Start", "Set another", "Quiz", "Start", "Pause")
    assert room.chat.query("SELECT class_id, format, paused FROM challenges") == [
        (1, "ladder", 0),
        (1, "quiz", 1),
    ]
    await room.teacher.say("/challenge")
    assert "Resume" in (await tap(room.teacher, "Year 9", "Quiz")).buttons


@pytest.mark.parametrize("closed", [False, True])
async def test_deleted_work_leaves_nothing(room, closed):
    ann, teacher = await room.student("Ann"), room.teacher
    await teacher.say("/challenge coach 1")
    unstarted = await teacher.press("Delete")
    assert "Nobody has started" in unstarted.text
    await ann.say("/challenge")
    board = ann.last
    await play_all(ann)
    await teacher.say("/challenge pause")
    if closed:
        await teacher.say("/challenge end")
        await room.announce()
        assert room.chat.query("SELECT complete FROM tallies") == [(1,)]
    # More would go than the teacher was told.
    assert "marks of 1 student go" in (await teacher.press("Delete", unstarted)).text
    assert "It is deleted" in (await teacher.press("Delete")).text

    for table in ("challenges", "entries", "matches", "learners", "reveals"):
        assert not room.chat.query(f"SELECT * FROM {table}"), table
    pending = room.chat.query("SELECT topic FROM owed_messages")
    assert pending == ([] if closed else [("withdrawn",)])
    assert not room.chat.query("SELECT * FROM tallies WHERE gold + silver + complete + partial")
    assert "Coach" not in str((await room.card()).text)
    assert b"coach" not in (await teacher.say("/class export students")).file.data.lower()
    assert "wrong" not in (await ann.press(board.moves[0], board)).notice


def every_button():
    """One of each, for class 1, challenge 1 and its student."""
    values = {"format": "coach", "games": 30, "member_id": 2, "minutes": 5}
    values |= {"teams": 0, "opens": 0, "due": 0}
    kinds = (*form.router.buttons, *controls.router.buttons)
    return [kind(*(values.get(each.name, 1) for each in fields(kind))) for kind in kinds]


async def test_only_the_classs_teacher_can_press_any(room):
    ann = await room.student("Ann")
    other = room.chat.person("Mr Other")
    await other.say("/class new Year 10")
    await set_work(room, "Coach", "Start")
    before = room.chat.query("SELECT * FROM challenges")
    for person in (ann, other, room.chat.person("Stranger")):
        for action in every_button():
            assert "Only a class's teachers" in (await person.forge(action.encode())).notice
    assert room.chat.query("SELECT * FROM challenges") == before


async def test_values_that_no_screen_offers_are_refused(room):
    await set_work(room, "Coach", "Start")
    start = action_of(await tap(room.teacher, "Set another", "Quiz"), "Start")
    huge, before = 10**17, room.chat.query(STORED)
    for action in (
        *(replace(start, **{name: huge}) for name in ("games", "teams", "opens", "minutes", "due")),
        replace(start, format="chess"),
        replace(start, teams=1),
        Extend(1, 0, huge, 0),
        Extend(1, 0, 0, huge),
        Extend(1, huge, 5, 0),
    ):
        seen = await room.teacher.forge(action.encode())
        assert seen.notice
        assert not re.search("wrong|failed", seen.notice)
    assert room.chat.query(STORED) == before


def test_the_longest_buttons_fit(chat):
    id_, moment = 999_999_999, 4_000_000_000
    longest = StartWork(id_, max(FORMATS, key=len), 500, 16, moment, 0, moment, 200)
    assert len(longest.encode()) <= MAX_BYTES
    assert len(Extend(id_, id_, 10_080, 20).encode()) <= MAX_BYTES


async def test_a_browsers_card_has_no_figure_to_go_stale_and_knows_its_class(web):
    teacher = web.person("Ms Teacher")
    await teacher.say("/class new Year 9")
    card = await teacher.say("/class card")
    assert "joined" not in card.text
    assert card.buttons == ["Open the class", "Set a challenge", "Projector"]
    await teacher.say("/class new Year 10")
    assert "link for Year 9" in (await teacher.press("Projector", card)).text
    assert "Set work for Year 9" in (await teacher.press("Set a challenge", card)).text
    await teacher.press("Quiz")
    assert "Quiz · Year 9" in (await teacher.press("Start")).text
