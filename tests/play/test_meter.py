"""The meter after each game is true, and a stall comes with its cure."""

import re
from random import Random

import pytest

import engine
from engine.learners import load_learner
from engine.match import Match
from engine.meter import watching_rule
from engine.players import perfect_player
from engine.players.slipping import slipping
from engine.strength import exact_strength, strength
from tests.play.nim import beat_it
from tests.support.audit import audit

NIM = engine.GAMES["nim"]
METER = re.compile(r"Strength ([▰▱]{10}) (\d+) \(([+−±]\d+|no clear change)\)")


def exact(learner, moves_first=False):
    start = learner.graph.locate(learner.game.start()).node
    return exact_strength(learner.game, learner.beads, start, moves_first)


@pytest.mark.long
@pytest.mark.parametrize("game", ["nim", "hexapawn", "tictactoe"])
def test_the_exact_strength_agrees_with_playing(game):
    learner, rng = engine.new_learner(game, "cups"), Random(1)
    game, seat = learner.game, learner.usual_seat
    players = {seat: learner.choose, seat.other: slipping(game, perfect_player(game))}
    played = [Match.begin(game, game.start()).played_on(players, rng) for _ in range(2000)]
    points = sum(1 + match.result_for(seat) for match in played) / 4000
    assert exact(learner, seat == engine.Seat.FIRST) == pytest.approx(points, abs=0.025)


async def test_it_shows_the_exact_strength_and_its_change(chat):
    ann = chat.person()
    await ann.say("/rule nim watch")
    shown = first = strength(engine.new_learner("nim", "watch")).points
    for _ in range(8):
        seen = await beat_it(ann)
        bar, now, change = METER.search(seen.text).groups()
        figure = strength(load_learner(await ann.learner("nim")))
        assert int(now) == figure.points
        assert int(now) == shown + int(change.replace("−", "-").lstrip("±"))
        assert bar.count("▰") == round(10 * figure.value)
        shown = int(now)
    assert shown > first
    assert "It added beads for the moves that you won with" in seen.text
    assert "The best possible is 100." in (await ann.press("Why?")).text
    audit(chat.path)


async def test_a_stall_offers_its_cures(chat):
    ann = chat.person()
    assert "Learn from my moves too" not in (await beat_it(ann, "/nim cups")).buttons
    results = [await beat_it(ann) for _ in range(6)]
    assert sum("It has gained less than a point" in each.text for each in results) == 1
    stalled, why = results[-1], await ann.press("Why?")
    assert "It has lost 7 in a row" in why.text
    assert "Watcher" in (await ann.press("Learn from my moves too", on=stalled)).text
    assert "Keep" in (await ann.press("Fast-forward", on=why)).buttons
    assert "Your machine opened cup 10" in (await ann.press("Let it go first", on=stalled)).text


async def test_menace_says_why_it_has_stalled(chat):
    ann = chat.person()
    for _ in range(3):
        seen = await ann.say("/play tictactoe menace")
        while not seen.is_over:
            seen = await ann.press(next(b for b in seen.buttons if re.fullmatch("[a-c][1-3]", b)))
    assert "It has gained less than a point in 3 games." in seen.text
    assert "Fast-forward" in (await ann.press("Why?")).buttons


@pytest.mark.parametrize(("game", "rule"), [("nim", "watch"), ("tictactoe", "goal")])
def test_the_cure_is_a_rule_that_gains_from_watching_at_that_game(game, rule):
    assert watching_rule(engine.GAMES[game]) == rule


async def test_a_learner_without_cups_takes_the_same_test_each_time(chat):
    ann, readings = chat.person(), []
    for learning in ("on", "off"):
        await ann.say("/play 3on15line")
        await ann.say(f"/bot set learning {learning}")
        seen = await ann.say("/play 3on15line")
        while not seen.is_over:
            seen = await ann.press(next(label for label in seen.buttons if label.isdecimal()))
        readings.append(METER.search(seen.text).groups())
    assert "test games" in (await ann.press("Why?")).text
    assert readings[1][1:] == (readings[0][1], "no clear change")


def test_watch_rewards_the_winners_moves_and_blames_the_losers():
    learner = engine.new_learner("nim", "watch")
    match = Match.begin(NIM, NIM.start()).with_moves(["3", "1", "3", "1", "1", "1"])
    lesson = learner.learn(match, engine.Seat.SECOND)
    changes = {(each.cup, each.move): each.after - each.before for each in lesson.changes}
    assert changes == {("10", "3"): 2, ("7", "1"): -1, ("6", "3"): 2, ("3", "1"): -1, ("2", "1"): 2}


async def test_in_a_lost_seat_it_asks_to_go_first(chat):
    ann = chat.person()
    await ann.say("/rule nim menace")
    stalled = await beat_it(ann)
    while "less than a point" not in stalled.text:
        assert "has died" not in stalled.text
        stalled = await beat_it(ann)
    assert "it can win only if you slip" in (await ann.press("Why?")).text
    assert "Your machine opened cup 10" in (await ann.press("Let it go first")).text
