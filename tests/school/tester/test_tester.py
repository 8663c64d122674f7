"""The tester challenge, as students and their teacher meet it."""

import re
from random import Random
from statistics import fmean

import pytest

from bot.school.tester.rules import programs
from bot.school.tester.rules.faults import Fault
from bot.school.tester.screens.phrases import verdict
from tests.privacy.test_forgetting import forget
from tests.school.rooms import open_room
from tests.support.people import MOVE_LABEL
from tests.support.tester_student import (
    NEXT,
    PASS,
    PLANS,
    VERDICT,
    expectation,
    judge,
    run,
    score_on,
    solve_program,
    tap_at_random,
    understand,
)


@pytest.fixture
async def room(chat):
    room = await open_room(chat)
    await room.teacher.say("/challenge tester")
    return room


async def seated(room, name="Ann"):
    student = await room.student(name)
    await student.say("/challenge")
    return student


@pytest.fixture
async def ann(room):
    return await seated(room)


def stored(chat):
    query = "SELECT content FROM tester_programs ORDER BY entry_id, number"
    return [programs.loads(content) for (content,) in chat.query(query)]


def everything(chat):
    return stored(chat), chat.query("SELECT * FROM entries")


async def asked_about(student, area="Its move", given="From 9"):
    await student.press(area)
    return await student.press(given)


async def revealed(room):
    await room.teacher.say("/challenge end")
    return await room.teacher.press("Results")


def wrongly(text):
    """An expectation that is on offer, and is not right."""
    if found := re.search(r"It moves from a pile of (\d+)", text):
        return f"Leaves {found[1]}"
    return "A draw" if "announce" in text else "Quits"


async def test_students_who_understand_get_gold(chat, room):
    for student in [await seated(room, name) for name in ("Ann", "Bob", "Cy", "Di")]:
        end = await understand(student)
        assert score_on(end) == 100
        assert "Gold!" in end.text
        assert "all 5 programs" in (await student.say("/challenge")).text
    assert {(row["games"], row["score"]) for row in await room.rows()} == {("5", "100")}
    assert len(set(chat.query("SELECT seed FROM tester_seeds"))) == 4
    assert "The class caught every fault!" in (await revealed(room)).text


async def test_random_tappers_score_little_and_no_button_is_like_a_move(chat, room):
    rng, labels, scores = Random(1), set(), []

    class Noting:
        def choice(self, buttons):
            labels.update(buttons)
            return rng.choice(buttons)

    for student in await room.students(4):
        await student.say("/challenge")
        scores.append(score_on(await tap_at_random(student, Noting())))
    assert fmean(scores) < 40
    assert not [each for each in labels if MOVE_LABEL.search(each) or len(each) > 15]
    assert "Play again" not in labels


async def test_the_result_comes_only_with_the_expectation(chat, ann):
    asked = await asked_about(ann)
    assert "The program:" not in asked.text
    assert not stored(chat)[0].runs
    shown = await ann.press("Leaves 8")
    assert "You expected: Leaves 8 ✗\nThe rules say: Leaves 7" in shown.text
    assert "The program: Leaves" in shown.text
    assert "6 runs left" in shown.text
    assert "From 9" not in (await ann.press("Its move")).buttons


async def test_screens_and_buttons_are_the_same_whatever_the_fault(chat, ann):
    async def all_before_a_run():
        bench = await ann.say("/challenge")
        screens = [bench.message, (await ann.press(VERDICT)).message]
        for area in bench.buttons[:-1]:
            listing = await ann.press(area, on=bench)
            screens += [(await ann.press(each, on=listing)).message for each in listing.buttons]
        return screens

    faulty = 0
    while not stored(chat)[faulty].fault:
        await judge(ann, PASS)
        await ann.press(NEXT)
        faulty += 1
    before = await all_before_a_run()
    await chat.change(
        "UPDATE tester_programs SET content ="
        " json_set(content, '$.fault', NULL, '$.proof', NULL, '$.slips', json('[]'))"
    )
    assert await all_before_a_run() == before


async def test_no_runs_and_easy_runs_earn_nothing_for_expectations(chat, room, ann):
    async def knows_the_answer(student):
        return await judge(student, verdict(stored(chat)[-1].fault))

    async def runs_what_is_easy(student):
        for pile in (11, 15, 19):
            await run(student, "The start", f"Start {pile}")
        return await knows_the_answer(student)

    assert score_on(await understand(ann, knows_the_answer)) == 40
    assert score_on(await understand(await seated(room, "Bob"), runs_what_is_easy)) == 40


async def test_good_tests_with_wrong_expectations_earn_only_the_verdicts(ann):
    end = await understand(ann, lambda student: solve_program(student, wrongly))
    assert score_on(end) == 40
    assert end.text.count("a wrong expectation") == 3


async def test_a_wrong_expectation_is_never_free(ann):
    await run(ann, "The start", "Start 15", wrongly)
    assert "could not have shown any of the suspects" in ann.last.text
    end = (await solve_program(ann)).text
    assert "★★★★☆ 4 of 5 stars" in end
    assert end.count("★") == 4


async def test_a_wrong_expectation_gets_no_tick(ann):
    await run(ann, "The start", "Start 15", wrongly)
    for seen in (ann.last, await ann.press("Give verdict")):
        assert "✗" in seen.text
        assert not {"✅", "✓"} & set(seen.text)


async def test_asking_about_a_pile_does_not_tell_whether_it_is_lost(ann):
    async def solve(student):
        bench, texts = student.last, set()
        listing = await student.press("Its move")
        for pile in (7, 8, 13):
            asked = await student.press(f"From {pile}", on=listing)
            texts.add(asked.text.replace(f"pile of {pile}", ""))
        assert len(texts) == 1
        await student.press(VERDICT, on=bench)
        return await student.press(PASS)

    await understand(ann, solve)


async def test_a_wrong_verdict_is_told_the_truth_with_a_test_that_shows_it(chat, ann):
    while not stored(chat)[-1].fault:
        await judge(ann, PASS)
        await ann.press(NEXT)
    told = (await judge(ann, PASS)).text
    assert f"Its fault: {verdict(stored(chat)[-1].fault)}." in told
    should, actual = re.search("The rules say: (.+)\nThe program: (.+)", told).groups()
    assert should == expectation(told.partition("would have shown it:")[2]) != actual


async def test_the_runs_run_out(chat, ann):
    for pile in range(4, 11):
        await run(ann, "Its move", f"From {pile}")
    assert ann.last.buttons == [VERDICT]
    before = everything(chat)
    await ann.forge("trun:1:1:7:move:13:7")
    assert everything(chat) == before


async def test_stale_and_double_taps_change_nothing(chat, ann):
    other = await asked_about(ann, given="From 10")
    await ann.press("Back")
    asked = await ann.press("From 9")
    await ann.press("Leaves 8")
    before = everything(chat)
    for label, screen in (("Leaves 8", asked), ("Leaves 7", asked), ("Leaves 7", other)):
        assert "You expected: Leaves 8 ✗" in (await ann.press(label, on=screen)).text
    assert everything(chat) == before

    verdicts = await ann.press(VERDICT)
    told = await ann.press(PASS)
    before = everything(chat)
    for label in verdicts.buttons:
        assert (await ann.press(label, on=verdicts)).text == told.text
    assert everything(chat) == before

    second = await ann.press(NEXT)
    before = everything(chat)
    assert (await ann.press(NEXT, on=told)).text == second.text
    assert (await ann.press(PASS, on=verdicts)).text == second.text
    assert everything(chat) == before


async def test_invented_codes_change_nothing_and_show_nothing(chat, room, ann):
    await run(ann, "Its move", "From 9")
    await room.teacher.say("/challenge coach")
    unsuspected = next(each for each in Fault if verdict(each) not in ann.last.text)
    bench, before = ann.last.text, everything(chat)
    for code in (
        *(f"trun:1:1:1:{rest}" for rest in ("move:9:7", "move:99:7", "move:13:", "move:13:again")),
        *("trun:1:1:1:nowhere:1:0", "trun:1:2:0:move:13:7", "tinput:1:1:1:move:x"),
        *("tarea:1:1:1:nowhere", "tbench:1:2:0", "tverdict:1:2:0:"),
        f"tverdict:1:1:1:{unsuspected}",
        "ch:1:4",
    ):
        assert (await ann.forge(code)).text == bench
    for code in ("tprograms:2:1:1", "tfindings:1", "tbench:2:1:0", "tbench:9:1:0", "trun:1"):
        seen = await ann.forge(code)
        assert seen.notice
        assert not seen.text
    for stranger in (await room.student("Bob"), chat.person("Eve"), room.teacher):
        assert not (await stranger.forge("tverdict:1:1:1:")).text
    other = chat.person("Mr Other")
    await other.say("/class new Another")
    assert not (await other.forge("tprograms:2:1:1")).text
    assert everything(chat) == before


async def test_nothing_counts_while_paused_or_after_the_deadline(chat, room, ann):
    bench, asked = ann.last, await asked_about(ann)
    verdicts, before = await ann.press(VERDICT, on=bench), everything(chat)

    async def is_refused(why):
        for label, screen in (("Leaves 7", asked), (PASS, verdicts)):
            assert why in (await ann.press(label, on=screen)).notice
        assert why in (await ann.say("/challenge")).text
        assert everything(chat) == before

    await room.teacher.say("/challenge pause")
    await is_refused("paused")
    await room.teacher.say("/challenge resume")
    await room.teacher.say("/challenge extend 10m")
    chat.now += 600
    await is_refused("closed")
    await room.teacher.say("/challenge extend 10m")
    assert "Leaves 7 ✓" in (await ann.press("Leaves 7", on=asked)).text


async def test_nothing_is_dealt_before_it_opens(chat):
    room = await open_room(chat)
    assert "3 programs" in (await room.teacher.say("/challenge tester 3 programs from 2h")).text
    ann = await room.student("Ann")
    for code in ("ch:1", "tbench:1:1:0", "tverdict:1:1:0:"):
        assert "not opened yet" in (await ann.forge(code)).said
    assert not stored(chat)
    chat.now += 2 * 3600
    assert "program 1 of 3" in (await ann.say("/challenge")).text


async def test_leaving_and_rejoining_carries_on(room, ann):
    await run(ann, "Its move", "From 9")
    bench = ann.last
    verdicts = await ann.press(VERDICT)
    await ann.say("/class leave")
    assert not (await ann.press(PASS, on=verdicts)).text
    await ann.say(f"/join {room.code}")
    assert (await ann.say("/challenge")).text == bench.text


async def test_being_forgotten_buys_no_second_try(chat, room, ann):
    await judge(ann, PASS)
    await ann.press(NEXT)
    verdicts = await ann.press(VERDICT)
    await forget(ann)
    assert not stored(chat)
    assert not chat.query("SELECT * FROM tester_seeds")
    await ann.say(f"/join {room.code}")
    assert not (await ann.press(PASS, on=verdicts)).text
    assert "program 3 of 5" in (await ann.say("/challenge")).text
    assert score_on(await understand(ann)) == 60
    await forget(ann)
    assert "all 5 programs" in (await (await room.student("Ann")).say("/challenge")).text


async def test_what_was_dealt_outlives_a_change_in_the_dealing(chat, room, ann, monkeypatch):
    await solve_program(ann)
    await ann.press(NEXT)
    await room.teacher.say("/class student Ann")
    await room.teacher.press("Programs")
    listing, first = room.teacher.last, await room.teacher.press("Program 1")
    monkeypatch.setattr("bot.school.tester.rules.dealing.Random", lambda seed: Random(seed + 1))
    assert "5 of 5 stars" in (await solve_program(ann)).text
    assert (await room.teacher.press("Program 1", on=listing)).text == first.text


async def test_the_teacher_and_the_reveal_show_what_was_missed(chat, room):
    students = [await seated(room, name) for name in ("Annabel", "Bobby", "Cyrus", "Dinah")]
    await understand(students[0])
    for student in students[1:]:
        await understand(student, lambda each: judge(each, PASS))
    dealt = stored(chat)
    counts = {
        verdict(fault): (sum(each.fault == fault for each in dealt[5:]), total)
        for fault in Fault
        if (total := sum(each.fault == fault for each in dealt))
    }

    await room.teacher.say("/class")
    await room.teacher.press("Students")
    private = await room.teacher.press("Faults missed")
    await room.teacher.say("/class student Bobby")
    work = await room.teacher.press("Programs")
    reveal = await revealed(room)
    for name, (missed, total) in counts.items():
        assert f"{name}: {missed} of {total}" in private.text
        assert f"{name}: {missed} of {total}" in reveal.text
    assert private.private
    assert work.private
    assert work.text.count("✗ They said: No fault") == sum(bool(each.fault) for each in dealt[5:10])
    assert not re.search("Annabel|Bobby|Cyrus|Dinah", reveal.text)


async def test_a_tiny_class_is_not_told_who_missed_what(room, ann):
    await understand(ann, lambda each: judge(each, PASS))
    reveal = await revealed(room)
    assert "the reveal" in reveal.text
    assert not [name for name in PLANS if name in reveal.text]


async def test_the_teacher_sees_no_truth_before_the_verdict(room, ann):
    await run(ann, "Its move", "From 9")
    await room.teacher.say("/class student Ann")
    await room.teacher.press("Programs")
    shown = (await room.teacher.press("Program 1")).text
    assert "They expected: Leaves 7 ✓" in shown
    assert "fault" not in shown


async def test_budgets_and_teams_are_refused_with_the_reason(chat):
    teacher = (await open_room(chat)).teacher
    assert "from 3 to 8 programs" in (await teacher.say("/challenge tester 2")).said
    assert (await teacher.say("/challenge tester teams")).notice
    assert "8 programs each" in (await teacher.say("/challenge tester 8 15m")).text
    assert "same length" in (await teacher.say("/challenge extend 2")).said


async def test_on_each_platform_with_a_restart_midway(school):
    await school.teacher.say("/challenge tester 3")
    ann = await school.student()
    await ann.say("/challenge")
    await solve_program(ann)
    await ann.press(NEXT)
    assert (await asked_about(ann)).private
    await school.world.bot.restart()
    assert "Leaves 7 ✓" in (await ann.press("Leaves 7")).text
    score = re.search(r"Score so far: (\d+)", (await judge(ann, PASS)).text)[1]
    assert int(score) >= 33
    assert f"2/3, score {score}" in (await school.teacher.say("/class student Ann")).text
