"""Counts from real cups: as people type them, their strength, and the class's chart."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.i18n import reading_in
from bot.school.paper.rules.real_cups import COLOURS, coach_score, read_counts, strength
from bot.views.errors import sentence
from tests.languages.english import COMPLETE
from tests.privacy.test_forgetting import forget
from tests.school.rooms import open_room

TWO_CUPS = {(4, 1): 7, (4, 2): 1, (5, 1): 2, (5, 2): 9}
# Only the winning bead is left, wherever there is one.
PERFECT = "4: 1 0; 5: 0 1; 6: 0 0 1; 8: 1 0 0 0; 9: 0 1 0 0"
# The cups for the piles that the kit lacks are still new.
PERFECT_STRENGTH = 47


@pytest.mark.parametrize(
    "typed",
    [
        "4: 7 1; 5: 2 9",
        "4:7,1 5:2,9",
        "4: 7, 1, 5: 2, 9.",
        "4 7 1\n5 2 9",
        "4 7 1 5 2 9",
        "4\t7\t1\r\n5\t2\t9",
        "4=7/1 5=2/9",
        "4 - 7 1\n5-2-9",
        "4. 7 1\n5) 2 9",
        "Cup 4 has 7 and 1, cup 5 has 2 and 9 beads",
        "cup4: take 1: 7, take 2: 1 cup5: take 2 = 9, take 1 = 2",
        "4: take 1: 7 take 2: 1 5: t1 2 t2 9",
        "Cup 4\nTake 1: 7\nTake 2: 1\nCup 5\nTake 1 - 2\nTake 2 x9",
        "cup 4:\n7 1\ncup 5:\n2\n9",
        "4: 1=7 2=1 | 5: 1=2 2=9",
        "cup 4: 1:7 2:1, cup 5: 1:2 2:9",
        "4,Take 1,7\n4,Take 2,1\n5,Take 1,2\n5,Take 2,9",
        "cup,move,beads\n4,1,7\n4,2,1\n5,1,2\n5,2,9",
        "４：７　１；٥: ٢ ٩",
    ],
)
def test_counts_as_people_type_them(typed):
    reading = read_counts(typed)
    assert (reading.counts, reading.errors) == (TWO_CUPS, [])


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("es", "El vaso 4 tiene 7 y 1, el vaso 5 tiene 2 y 9 canicas"),
        ("es", "Monton 4: quitar 1: 7 · quitar 2: 1\nVaso 5: 2y9"),
        ("pt_BR", "copo 4 tem 7 e 1 micangas; COPO 5: tirar 2 = 9, tirar 1 = 2"),
        ("de", "Becher 4\nNimm 1: 7\nNimm 2: 1\nBecher 5 hat 2 und 9 Perlen"),
        ("ru", "В стаканчике 4: 7 и 1\nСтаканчик 5: взять 1 — 2, взять 2 — 9"),
        ("de", "im 4. Becher 7 und 1\n5. Becher: 2 9"),
        ("en", "4th cup 7 1; 5th cup has 2 and 9"),
        ("de", "cup 4 has 7 and 1; 5: 2 9"),
    ],
)
def test_counts_in_the_readers_own_words(language, typed):
    with reading_in(language):
        reading = read_counts(typed)
    assert (reading.counts, reading.errors) == (TWO_CUPS, [])


@pytest.mark.parametrize("language", ["en", *COMPLETE])
async def test_the_counts_that_are_shown_can_be_sent_back(chat, language):
    ann = chat.person("Ann", language)
    shown = (await ann.say(f"/counts {PERFECT}; 7: 1 2 3")).text
    rows = re.findall(r"(?m)^\w+ \d: [\d ]+$", shown)
    assert len(rows) == 6
    assert (await ann.say("\n".join(rows))).text == shown


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("6: 1 2", "Cup 6 needs 3 counts"),
        ("6: 1 2 3 4", "you gave 4"),
        ("6:", "you gave 0"),
        ("3: 1 2", "only one colour"),
        ("6: 1 -2 3", "“-2” is not a count"),
        ("6: 1 2.5", "“2.5” is not a count"),
        ("6: 1 lots 3", "“lots” is not a count"),
        ("6: 1 2 3000", "999 beads at most"),
        ("6: take 4 = 2", "no take 4"),
        ("6: 3 take 2 = 2", "before every count"),
        ("6: 1 2 3; 6: 3 2 1", "two counts for one colour"),
        ("6: 1 2 3; 6: 3 2 1; 6: 1 1 1", "two counts for one colour"),
        ("12: 1 2", "no cup 12"),
        ("hello", "“hello” doesn't start"),
    ],
)
def test_a_bad_cup_is_named_and_costs_no_other(typed, cause):
    reading = read_counts(f"4: 7 1; {typed}; 5: 2 9")
    assert reading.counts == TWO_CUPS
    assert cause in sentence(reading.errors[0])


@given(st.text("0123456789 :;=,.-\ncuptake²"))
def test_nothing_but_real_colours_is_ever_read(typed):
    reading = read_counts(typed)
    assert reading.counts.keys() <= {(2, 1), (3, 1), *COLOURS}
    assert all(map(sentence, reading.errors))


def test_the_coach_score_is_exact():
    assert coach_score({}) == 26
    assert coach_score(read_counts(PERFECT).counts) == 100
    # It is now sure to win from 5, 6 and 9, and resigns at 8.
    assert coach_score(read_counts(PERFECT).counts | {(8, 1): 0}) == 75


def test_the_strength_is_that_of_a_whole_machine():
    assert strength({}) == 21
    assert strength(read_counts(PERFECT).counts) == PERFECT_STRENGTH


async def test_team_mates_type_and_tap_into_one_set(chat):
    room = await open_room(chat)
    students = await room.students(4)
    await room.teacher.say("/class teams 2")
    [(ann, bo), (rival, _)] = (
        [s for s in students if (s.alias, team) in chat.query("SELECT alias, team_id FROM members")]
        for (team,) in chat.query("SELECT id FROM teams")
    )
    partly = await ann.say("/counts 4: 7 1\n6: 1 2")
    assert "Cup 6 needs 3 counts" in partly.text
    assert "Cup 4: 7  1\nCup 5: 3*  3*" in partly.text
    await bo.say("/counts")
    for label in ("Cup 5", "2", "More", "27", "Done"):
        await bo.press(label)
    assert "Cup 4: 7  1\nCup 5: 2  27" in bo.last.text
    assert f"Strength {PERFECT_STRENGTH}" in (await ann.say(PERFECT)).text
    assert "Strength" not in (await rival.say("/counts")).text
    assert await room.rows(score="100") == []

    keypad = await bo.press("Cup 4")
    await room.teacher.say(f"/class move {bo.name}")
    await room.teacher.press(room.teacher.last.buttons[0])
    assert "teams have changed" in (await bo.press("9", on=keypad)).notice
    assert "Cup 4: 1  0" in (await ann.say("/counts")).text


async def test_the_chart_names_only_the_leaders(chat):
    room = await open_room(chat)
    students = await room.students(4)
    for beads, student in enumerate(students):
        await student.say(f"/counts 5: 3 {beads * 3}")
        chart = await student.press("Class chart")
        assert bool(chart.file) == (beads >= 2)
        assert [each.alias in chart.text for each in students] == [0, 0, beads == 3, beads == 3]
        assert "Pupil" not in chart.text
    await forget(students[0])
    await students[1].say("/class leave")
    assert "for 2 sets of cups" in (await room.teacher.say("/counts")).text


@pytest.mark.parametrize(("size", "is_charted"), [(5, True), (3, False)])
async def test_two_teams_are_charted_unless_one_is_a_single_student(chat, size, is_charted):
    room = await open_room(chat)
    students = await room.students(size)
    await room.teacher.say("/class teams 2")
    for student in students:
        await student.say("/counts 5: 3 9")
    chart = await room.teacher.say("/counts")
    assert "for 2 sets of cups" in chart.text
    assert (bool(chart.file), "The chart needs" not in chart.text) == (is_charted, is_charted)


async def test_a_teacher_types_for_a_team_and_alone_can_clear(chat):
    room = await open_room(chat)
    [student], teacher = await room.students(1), room.teacher
    await teacher.say("/class teams 2")
    team = (await teacher.say(f"/counts {PERFECT}")).buttons[0]
    assert f"The real cups of the {team}" in (await teacher.press(team)).text
    await teacher.say("/class teams shuffle")
    await student.say("/counts clear")
    assert "for 1 set of cups" in (await teacher.say("/counts")).text
    await teacher.say("/counts clear")
    await teacher.press("Yes, clear them")
    assert chat.query("SELECT * FROM cup_counts") == []


async def test_someone_with_no_class_still_sees_the_strength(chat):
    assert (
        f"Strength {PERFECT_STRENGTH}" in (await chat.person("Al").say(f"/counts {PERFECT}")).text
    )
    assert chat.query("SELECT * FROM cup_sets") == []


async def test_counts_on_both_platforms(school):
    ann = await school.student()
    assert "Cup 5: 2  9" in (await ann.say("/counts 4: 7 1; 5: 2 9")).text
    for label in ("Cup 9", "More", "25", "Done"):
        await ann.press(label)
    assert "Cup 9: 25" in ann.last.text
