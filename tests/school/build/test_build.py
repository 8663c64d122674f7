"""/build, as students and their teacher meet it."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.school.build.format import FORMAT
from bot.school.build.rules.cases import CASES, PILE, Result, Unlisted, should, sightings
from bot.school.build.rules.diagnosis import OtherFault, diagnose
from bot.school.build.rules.log import MOST_VERSIONS, Detail, Log, dumps, loads
from bot.school.build.screens import phrases
from bot.school.tester.rules.faults import Fault, variants
from bot.school.tester.rules.inputs import Area, choices
from bot.school.tester.screens.phrases import FAULTS
from tests.privacy.test_forgetting import forget, found_in
from tests.school.pages.test_marks import Reader
from tests.school.rooms import open_room
from tests.support.build_student import (
    FINISH,
    GAPS,
    REQUEST,
    build,
    case_on,
    run_test,
    run_tests,
    write_prompt,
)
from tests.support.tester_student import score_on, understand

BAD_13 = {"The computer moves from a pile of 13.": "It left 8"}
PAGE = b"<html>\n<script src='https://cdn.example.com/a.js'></script>\n<p>Unkept words</p>"


@pytest.fixture
async def ann(chat):
    ann = chat.person("Ann")
    await ann.say("/build")
    return ann


@pytest.fixture
async def room(chat):
    room = await open_room(chat)
    await room.teacher.say("/challenge build")
    return room


async def seated(room, name="Ann"):
    student = await room.student(name)
    await student.say("/challenge")
    return student


def told(seen):
    return re.findall(r"Likely fault: ([^.]+)\.", seen.text)


@pytest.mark.parametrize(
    ("fault", "slips"), [(fault, slips) for fault in Fault for slips in variants(fault, PILE)]
)
async def test_a_page_with_one_of_the_testers_faults_is_told_that_fault(ann, fault, slips):
    page = {phrases.situation(each.given): phrases.sighting(each.actual) for each in slips}
    await write_prompt(ann)
    assert told(await run_tests(ann, page)) == [str(FAULTS[fault].name)]
    assert str(phrases.ADVICE[fault].fix) in (await ann.press(REQUEST)).message.copies


async def test_a_sound_page_is_told_of_none(ann):
    await write_prompt(ann)
    verdict = await run_tests(ann)
    assert not told(verdict)
    assert "No fault found in 32 tests." in verdict.text
    assert "Right expectations: 32 of 32." in (await ann.press(FINISH)).text


def test_every_pile_and_edge_is_tested():
    values = {area: [each.value for each in CASES if each.area == area] for area in Area}
    assert values[Area.MOVE] == [str(pile) for pile in range(1, 21)]
    assert values[Area.START] == ["9", "10", "20", "21"]
    assert values[Area.TYPING] == ["0", "1", "6", "7", "x", ""]


def aiming_for(*targets):
    return lambda pile: next((t for t in targets if pile / 2 <= t < pile), pile - 1)


@pytest.mark.parametrize(
    ("leave", "fault"),
    [
        (aiming_for(2, 5, 11), Fault.OTHER_VERSION),
        (aiming_for(2, 6, 14), Fault.OTHER_VERSION),
        (aiming_for(), OtherFault.MANY_PILES),
        (lambda pile: 11 if pile == 13 else aiming_for(1, 3, 7, 15)(pile), Fault.ONE_PILE),
    ],
)
def test_wrong_targets_are_told_from_weak_play_and_from_one_slip(leave, fault):
    moves = [Result(each, leave(int(each.value))) for each in CASES if each.area == Area.MOVE]
    assert list(diagnose(moves)) == [fault]


async def test_the_prompt_is_put_together_and_can_be_copied(ann):
    assert "Make me a Nim game." in ann.last.text
    for label in reversed(GAPS):
        seen = await ann.press(label)
    for needed in ("at most half", "last piece loses", "who starts", "no network requests"):
        assert needed in seen.message.copies
        assert needed in seen.text


async def test_the_log_keeps_each_version_what_was_asked_and_what_failed(ann):
    await ann.upload("Nim1.html", PAGE)
    await ann.press("Check my prompt")
    request = (await build(ann, BAD_13)).message.copies
    assert "from 13. It left 8. It should leave 7." in request
    assert "outside the page: cdn.example.com." in request
    await ann.upload("Nim2.html", b"<html><script></script>")
    assert case_on(await ann.press("Test my page")) == "The computer moves from a pile of 13."
    assert "Stop testing" not in ann.last.buttons
    await run_test(ann)
    first, second = (await ann.press("Stop testing")).text.split("Version 2")
    assert "Nim1.html" in first
    assert "Failed: 1 (One bad pile)." in first
    assert "Asked to fix: One bad pile, Reaches outside." in second
    assert "Tried: 1 of 32 tests. None failed." in second


async def test_a_page_that_cannot_be_tried_is_not_passed(ann):
    await write_prompt(ann)
    verdict = await run_tests(ann, {phrases.situation(each): "I can't try it" for each in CASES})
    assert "No fault" not in verdict.text
    assert "Add a test box" in (await ann.press(REQUEST)).text


async def test_the_worst_page_fits_every_screen_and_costs_no_mark(room):
    page = {phrases.situation(each): "Something else" for each in CASES}
    assert score_on(seen := await build(await seated(room), page)) == 100
    assert "🥇" in seen.text


async def test_a_slip_can_be_mended_but_not_once_the_answer_is_shown(room):
    ann = await seated(room)
    await write_prompt(ann)
    await ann.press("Quits")
    asked = await ann.press("Change what I expect")
    assert "✗" not in (await ann.press("Accepts it")).text
    assert "✗ You expected: Accepts it" in (await ann.press("It quit")).text
    again = await ann.press("Fix last result")
    assert "Change what I expect" not in again.buttons
    _, challenge, revision, _ = again.message.buttons[0][0].action.encode().split(":")
    await ann.forge(f"bexpect:{challenge}:{revision}:again")
    await ann.press("Asks again", on=asked)
    assert "No fault found" in (await run_tests(ann)).text
    assert score_on(await ann.press(FINISH)) == 97


async def test_failed_tests_can_be_tried_again(ann):
    await write_prompt(ann)
    await run_tests(ann, BAD_13)
    assert case_on(await ann.press("Retry failed tests")) == "The computer moves from a pile of 13."
    assert "No fault found in 32 tests." in (await run_tests(ann)).text


async def test_one_move_from_a_lost_pile_is_too_narrow_an_expectation(ann):
    await write_prompt(ann)
    while case_on(ann.last) != "The computer moves from a pile of 7.":
        await run_test(ann)
    seen = await run_test(ann, expect=lambda case: "Leaves 6")
    assert "No move wins from 7, so a test can't demand just one." in seen.text
    assert "Your page passed" in seen.text


async def test_the_teachers_pages_show_the_log_and_the_faults(web):
    room = await open_room(web)
    await room.teacher.say("/challenge build")
    await build(await seated(room), BAD_13)
    reader = Reader(room)
    await reader.student("Ann")
    work = await reader.open(reader.soup.select_one("tbody a")["href"])
    assert "Failed: 1 (One bad pile)." in work
    assert "own word" in work
    assert "One bad pile 1 of 1" in await reader.open(f"{reader.home}/marks")


async def test_progress_is_saved_and_build_means_the_classs(room):
    ann = await seated(room)
    await write_prompt(ann)
    before = await run_test(ann)
    assert (await ann.say("/build")).text == before.text
    await room.teacher.say("/challenge pause")
    assert "paused" in (await ann.press("Accepts it")).notice


def test_random_tapping_earns_no_medal():
    rng, scores = Random(1), []
    for _ in range(300):
        log = Log(details=tuple(Detail), has_page=True)
        for given in CASES:
            expecting = replace(log, expecting=rng.choice(choices(given)))
            log = expecting.after(given, rng.choice(sightings(given)))
        scores.append(log.logged().score)
    assert max(scores) < FORMAT.medals[1]


def test_a_log_opens_whole_and_keeps_its_first_version():
    log = Log(has_page=True)
    for given, seen in zip(CASES[8:], [*Unlisted, 0, 1], strict=False):
        log = replace(log, expecting=should(given)).after(given, seen)
    for _ in range(MOST_VERSIONS + 1):
        log = log.logged().with_new_version()
    assert loads(dumps(log)) == log
    assert [each.number for each in log.versions] == [1, *range(4, MOST_VERSIONS + 3)]


async def test_it_gives_no_answers_to_someone_with_a_tester_open(chat):
    room = await open_room(chat)
    ann = await room.student("Ann")
    await ann.say("/build")
    own = await write_prompt(ann)
    await room.teacher.say("/challenge tester 3")
    assert "Tester open" in (await ann.press("Quits", on=own)).notice
    await room.teacher.say("/challenge build")
    assert "Tester open" in (await ann.say("/build")).notice
    await ann.say("/challenge")
    await ann.press("Tester")
    await understand(ann)
    assert "Build open" in (await ann.press("Quits", on=own)).notice
    assert "Your prompt" in (await ann.say("/build")).text


async def test_a_teacher_sees_the_log_and_whose_word_it_is(room):
    for name in ("Ann", "Bob", "Cy", "Di", "Ed"):
        await build(ann := await seated(room, name), BAD_13)
    await room.teacher.say("/class")
    await room.teacher.press("Students")
    found = await room.teacher.press("Faults found")
    assert "5 of 5 · One bad pile" in found.text
    assert "own word" in found.text
    assert "Failed: 1 (One bad pile)." in (await room.teacher.forge("bstudent:2:1")).text
    assert not (await ann.forge("bstudent:2:1")).text
    await room.teacher.say("/challenge end")
    assert "Found most: One bad pile" in (await ann.say("/challenge results")).text


async def test_only_the_name_and_the_list_are_kept_and_they_go_with_forget(chat, ann):
    seen = await ann.upload("Zephyr.html", PAGE)
    assert "Line 2, an address: https://cdn.example.com/a.js" in seen.text
    assert not found_in(chat.path.parent, "Unkept")
    await forget(ann)
    assert not chat.query("SELECT 1 FROM build_logs")
    assert not found_in(chat.path.parent, "Zephyr")


async def test_forgetting_buys_no_second_try(chat, room):
    ann = await seated(room)
    await build(ann, expect=lambda case: ann.last.buttons[0])
    await forget(ann)
    assert not chat.query("SELECT 1 FROM build_logs")
    assert score_on(await build(await seated(room))) == 20
