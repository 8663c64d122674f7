from collections import Counter
from random import Random

import pytest

from bot.views.machines import BY_RULE
from engine.assessment import Condition, cannot_be_beaten, teach
from engine.game import Seat
from engine.games import GAMES
from engine.games.nim import Pile
from engine.learner import dump_learner
from engine.learners import new_learner
from engine.match import RESIGN, Match, Turn
from engine.players import perfect_player, random_player
from engine.solver import solve

NIM, HEXAPAWN = GAMES["nim"], GAMES["hexapawn"]


def scripted(game, *moves):
    match = Match.begin(game, game.start())
    for move in moves:
        match = match.after(Turn(match.to_move, move))
    return match


def play(learner, opponent, rng, seat=Seat.SECOND):
    players = {seat: learner.choose, seat.other: opponent(learner.game)}
    return Match.begin(learner.game, learner.game.start()).played_on(players, rng)


def changes(lesson):
    return [(each.move, each.before, each.after) for each in lesson.changes]


def test_the_worked_game():
    learner = new_learner(NIM)
    learner.learn(scripted(NIM, *"2122111"), Seat.SECOND)
    assert dump_learner(learner) == {
        "format": "matchbox-learner",
        "version": 1,
        "game": "nim",
        "rule": "cups",
        "record": {"wins": 1, "losses": 0, "draws": 0},
        "cups": {"8": {"1": 5, "2": 3, "3": 3, "4": 3}, "5": {"1": 3, "2": 5}, "2": {"1": 5}},
    }


def test_nim_has_cups_2_to_20():
    assert sorted(int(cup.key) for cup in new_learner(NIM).describe()) == list(range(2, 21))


def test_beads_are_drawn_in_proportion():
    learner, rng = new_learner(NIM), Random(0)
    learner.load({"cups": {"6": {"1": 1, "3": 3}}})
    drawn = Counter(learner.choose(Pile(6), rng).move for _ in range(4000))
    assert drawn.keys() == {"1", "3"}
    assert drawn["3"] == pytest.approx(3000, abs=100)


def test_perfect_play_starves_cups():
    learner, rng, streak = new_learner(NIM), Random(0), 0
    for _ in range(100):
        report = teach(learner, play(learner, perfect_player, rng), Seat.SECOND, streak)
        streak = report.losing_streak
    assert learner.dump()["cups"] == {"7": {"1": 1, "2": 1, "3": 1}, "3": {"1": 1}}
    assert (report.condition, report.doomed, streak) == (Condition.STARVED, True, 100)


@pytest.mark.parametrize("rule", ["gardner", "prune"])
def test_a_loss_removes_only_the_last_bead(rule):
    match = scripted(HEXAPAWN, "b1-b2", "a3-a2", "c1-c2", "b3xc2", "b2-b3")
    assert changes(new_learner(HEXAPAWN, rule).learn(match, Seat.SECOND)) == [("b3xa2", 1, 0)]


@pytest.mark.parametrize(("rule", "expected"), [("gardner", []), ("prune", ["b2xc1", "b3xa2"])])
def test_only_prune_learns_from_a_win(rule, expected):
    match = scripted(HEXAPAWN, "b1-b2", "c3xb2", "a1-a2", "b2-b1")
    lesson = new_learner(HEXAPAWN, rule).learn(match, Seat.SECOND)
    assert changes(lesson) == [(move, 1, 0) for move in expected]


def test_a_game_that_the_opponent_resigns_teaches_nothing():
    learner = new_learner(HEXAPAWN)
    assert learner.learn(scripted(HEXAPAWN, "b1-b2", "a3-a2", RESIGN), Seat.SECOND) is None
    assert dump_learner(learner) == dump_learner(new_learner(HEXAPAWN))


@pytest.mark.parametrize("rule", ["gardner", "prune"])
@pytest.mark.parametrize("seed", range(10))
def test_hexapawn_becomes_unbeatable_and_never_loses_its_last_correct_move(rule, seed):
    learner, rng, solution = new_learner(HEXAPAWN, rule), Random(seed), solve(HEXAPAWN)
    while not cannot_be_beaten(learner, HEXAPAWN.start(), Seat.SECOND):
        learner.learn(play(learner, random_player, rng), Seat.SECOND)
    assert learner.record.losses <= 16
    for node in learner.graph.cups:
        if solution.values[node.index] > 0:
            assert any(learner.beads(node)[colour] for colour in solution.best_colours(node))


def test_moving_first_in_hexapawn_it_dies_and_then_resigns():
    learner, rng = new_learner(HEXAPAWN), Random(0)
    for _ in range(40):
        match = play(learner, perfect_player, rng, Seat.FIRST)
        report = teach(learner, match, Seat.FIRST, 0)
    assert [turn.move for turn in match.turns] == [RESIGN]
    assert (report.condition, report.doomed, report.record.losses) == (Condition.DEAD, True, 40)


def test_a_mirrored_boxs_changes_are_told_in_the_boards_own_moves():
    match = scripted(HEXAPAWN, "b1-b2", "a3xb2", "c1-c2", "b2-b1")
    lesson = new_learner(HEXAPAWN).learn(match, Seat.SECOND)
    assert str(BY_RULE["prune"].lesson(match, Seat.SECOND, "prune", lesson)).splitlines()[1:] == [
        "Box 4, b2xa1: 1 → 0",
        "Box 4, b3xc2: 1 → 0",
        "These moves are as on your board. In /cups, it may be a mirror image.",
    ]
    said = BY_RULE["prune"].in_a_sentence(match, Seat.SECOND, lesson)
    assert said == "It kept only b2-b1 in box 4."
