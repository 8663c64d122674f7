import asyncio
import json
import re

from engine.assessment import cannot_be_beaten
from engine.game import Seat
from engine.learners import load_learner
from tests.support.games import hunter, perfectly


async def test_perfect_play_scores_exactly_26_and_the_budget_is_final(school):
    ann = await school.student()
    await school.teacher.say("/challenge coach")
    await ann.press("Play", on=await school.shows("Open, with no deadline"))
    for number in range(1, 31):
        assert f"game {number} of 30" in ann.last.text
        while ann.last.moves:
            end = await ann.press(perfectly(ann.last))
        assert ("Score: 26" in end.text) == (number % 5 == 0)
        if number < 30:
            previous = end
            await ann.press("Play again")
    assert "Bronze!" in end.text
    assert "Play again" not in end.buttons
    assert "used all 30 games" in (await ann.press("Play again", on=previous)).said
    assert [(row["games"], row["score"], row["medal"]) for row in await school.rows()] == [
        ("30", "26", "bronze")
    ]
    assert (await ann.learner("nim"))["cups"] == {}


async def test_nothing_buys_an_extra_game_or_a_second_draw(school, world, monkeypatch):
    monkeypatch.setattr("bot.adapters.double_taps.LONGEST_SECONDS", 0)  # so every tap is heard
    ann = await school.student()
    await school.teacher.say("/challenge coach 2")
    first = await ann.say("/challenge")
    drawn = await ann.press("Take 1")
    await ann.press("Take 1", on=first)
    await ann.say("/class leave")
    await ann.say(f"/join {school.code}")
    await world.bot.restart()
    again = await ann.say("/challenge")
    assert (again.text, "New game" in again.buttons) == (drawn.text, False)
    assert "no longer does anything" in (await ann.forge("new:1:0:10")).said
    [(learner,)] = world.bot.query("SELECT id FROM learners")
    assert "someone else's" in (await ann.forge(f"reset:{learner}:0")).said

    resigned = await ann.say("/resign")
    await asyncio.gather(*(ann.press("Play again", on=resigned) for _ in range(3)))
    await ann.say("/challenge")
    await ann.say("/resign")
    assert "used all 2 games" in (await ann.say("/challenge")).text
    assert world.bot.query("SELECT count(*) FROM matches") == [(2,)]
    assert [(row["games"], row["started"], row["medal"]) for row in await school.rows()] == [
        ("0", "2", "")
    ]


async def test_best_moves_are_not_marked_until_the_reveal(school, world):
    ann = await school.student()
    await school.teacher.say("/challenge coach")
    await ann.say("/challenge")
    cups = await ann.say("/cups")
    assert ("Your Coach machine" in cups.text, "Mark best moves" in cups.buttons) == (True, False)
    [(learner,)] = world.bot.query("SELECT id FROM learners")
    assert "★" not in (await ann.forge(f"counts:{learner}:0:0:1")).said
    assert "no results yet" in (await ann.say("/challenge results")).text
    await school.teacher.say("/challenge end")
    assert "Mark best moves" not in (await ann.say("/cups")).buttons
    await school.teacher.press("Show best moves", await school.teacher.say("/challenge results"))
    assert "Mark best moves" in (await ann.say("/cups")).buttons


async def test_play_stays_private_when_started_in_the_group(school, world):
    ann = await school.student()
    await school.teacher.say("/challenge coach")
    for line in ("/challenge", "/move 1", "/why", "/cups"):
        await ann.say(line, school.group)
    onlooker = world.person("Onlooker")
    for words in ("Pile:", "Why that move?", "Coach machine"):
        assert not onlooker.showing(words, school.group)
        assert ann.showing(words) or ann.showing(words, school.group)


async def test_personal_and_challenge_games_stay_open_independently(school):
    ann = await school.student()
    await school.teacher.say("/challenge coach")
    challenge, own = await ann.say("/challenge"), await ann.say("/nim 20")
    assert "Coach" in (await ann.press("Take 1", on=challenge)).text
    assert "you v your machine" in (await ann.press("Take 1", on=own)).text


async def test_pausing(school):
    ann = await school.student()
    await school.teacher.say("/challenge coach")
    await ann.say("/challenge")
    await school.teacher.say("/challenge pause")
    assert "paused" in (await ann.say("/move 1")).text
    held = await ann.press("Take 1")
    assert ("paused" in held.notice, held.moves) == (True, [])
    await school.shows("Paused")
    await school.teacher.say("/challenge resume")
    assert "Pile: 10" in (await ann.press("Carry on")).text


async def test_a_deadline_survives_a_restart_and_then_the_result_stays_and_the_buttons_go(
    school, world
):
    ann = await school.student()
    assert "Open until" in (await school.teacher.say("/challenge bughunt 15 min 3")).text
    await ann.say("/challenge")
    await ann.finish()
    board = await ann.press("Play again")
    rows = await school.rows()
    await world.bot.stop()
    world.bot.skipped += 15 * 60
    await world.bot.start()
    assert (await school.shows("the reveal")).file.data.startswith(b"\x89PNG")
    card = await school.shows("Over.")
    assert ("Play" in card.buttons, "Results" in card.buttons) == (False, True)
    late = await ann.press("a1-a2", on=board)
    assert ("has closed" in late.notice, late.moves) == (True, [])
    assert await school.rows() == [row | {"status": "unfinished"} for row in rows]
    assert "the reveal" in (await ann.press("Results", on=card)).text


async def test_extending_for_one_student_and_for_everyone(school, world):
    teacher, ann, bob = school.teacher, await school.student("Ann"), await school.student("Bob")
    await teacher.say("/challenge coach 2 10m")
    assert "has 5 games, until" in (await teacher.say(f"/challenge extend 1h 3 {ann.alias}")).text
    world.bot.skipped += 20 * 60
    assert "has closed" in (await bob.say("/challenge")).text
    assert "game 1 of 5" in (await ann.say("/challenge")).text
    await school.shows("when the last extension ends")
    assert not teacher.showing("the reveal", school.group)
    world.bot.skipped += 3600
    await school.shows("the reveal")

    assert "give more time first" in (await teacher.say("/challenge extend 1")).text
    await teacher.say("/challenge extend 5m 1")
    assert "game 1 of 3" in (await bob.say("/challenge")).text


async def test_deadlines_are_echoed_in_class_time_and_ambiguous_ones_asked_about(school):
    teacher = school.teacher
    assert "don't know the time zone" in (await teacher.say("/class zone Narnia")).text
    await teacher.say("/class zone new york")
    assert "can't read that" in (await teacher.say("/challenge coach whenever")).text
    question = await teacher.say("/challenge coach tomorrow 5:00")
    assert [re.search(r"\d\d:00", label)[0] for label in question.buttons[:2]] == ["05:00", "17:00"]
    assert re.search(r"Open until .* 17:00 E[SD]T", (await teacher.press(question.buttons[1])).text)
    assert (
        "Gold from a score of 60, silver from 30"
        in (await teacher.say("/challenge medals 60 30")).text
    )


async def test_the_ladder_releases_twenty_games_a_day_across_a_restart(school, world):
    ann = await school.student()
    await school.teacher.say("/challenge ladder")
    for _ in range(20):
        assert len((await ann.say("/challenge")).buttons) == 16
        assert "opened cup 4" in (await ann.press("Pile 4")).text
        while ann.last.moves:
            end = await ann.press("Take 1")
    assert "all for today" in end.text
    assert "all for today" in (await ann.forge("ch:1:1")).said
    world.bot.skipped += 24 * 3600
    await world.bot.restart()
    assert "Game 21" in (await ann.say("/challenge")).text
    assert "opened cup 19" in (await ann.press("Pile 19")).text


async def test_together_removes_each_bead_once_and_ends_when_it_is_unbeatable(school, world):
    people = [await school.student(f"P{n}") for n in range(6)]
    await school.teacher.say("/challenge together")
    while True:
        boards = [await person.say("/challenge") for person in people]
        if not boards[0].moves:
            break
        [(state,)] = world.bot.query("SELECT state FROM learners")
        choose = hunter(json.loads(state))
        # All six draw their beads before any game ends.
        while playing := [person for person in people if person.last.moves]:
            for person in playing:
                await person.press(choose(person.last))
    learner = load_learner(json.loads(*world.bot.query("SELECT state FROM learners")[0]))
    assert cannot_be_beaten(learner, learner.game.start(), Seat.SECOND)
    knocked_out = 45 - sum(sum(cup.beads.values()) for cup in learner.describe() if cup.depth % 2)
    # Everyone has the class's 100, and a point for each bead of their own.
    extra_credit = sum(int(row["score"]) - 100 for row in await school.rows())
    assert extra_credit == knocked_out < learner.record.losses
    assert (
        f"unbeatable after {learner.record.games} games" in (await school.shows("the reveal")).text
    )


async def test_extending_takes_nothing_away(school):
    teacher, ann = school.teacher, await school.student("Sun Li")
    await teacher.say("/challenge coach 1 20d")
    await ann.say("/challenge")
    assert "used all" not in (await ann.say("/class")).text
    await ann.say("/challenge")
    while ann.last.moves:
        await ann.press(perfectly(ann.last))
    assert "both a time and a student" in (await teacher.say("/challenge extend 5 Sun")).text
    assert "bring the deadline forward" in (await teacher.say("/challenge extend tomorrow")).text
    assert "6 games each" in (await teacher.say("/challenge extend 5")).text
    await teacher.say("/challenge end")
    await ann.say("/class leave")
    assert [row["medal"] for row in await school.rows()] == ["bronze"]


async def test_a_removed_students_extension_holds_up_no_reveal(school, world):
    await school.student("Bob")
    assert "Only" in (await school.teacher.say("/challenge ladder 10m")).text
    await school.teacher.say("/challenge extend 2d for Bob")
    world.bot.skipped += 3600
    await school.shows("when the last extension ends")
    await school.teacher.say("/class remove Bob")
    assert (await school.shows("the reveal")).file
