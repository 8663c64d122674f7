"""The published figures for each rule, within sampling error."""

import pickle
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

from engine.assessment import emptied_first_cups
from engine.game import SEATS
from engine.games import GAMES
from engine.lab.games import against
from engine.lab.opponents import OPPONENTS, Opponent
from engine.lab.run import Plan, Progress, Run
from engine.learner import dump_learner
from engine.learners import load_learner, new_learner
from engine.learners.beads import BEAD_RULES, BeadLearner
from engine.match import RESIGN, Match, Turn
from engine.players import random_player
from engine.strength import strength, strength_by_game
from tests.support.games import SMALL_GAMES
from tests.support.learners import RULES

FIRST, SECOND = SEATS


def run(game, rule, plan, seed=0):
    return Run(new_learner(GAMES[game], rule), plan, Progress.seeded(seed))


def mastery(game, rule, plan, runs):
    """Each run's losses and games. These rules never unlearn, so a run can stop there."""
    milestones = []
    for seed in range(runs):
        each = run(game, rule, replace(plan, curve=False), seed)
        while not each.progress.mastered_after:
            assert each.remaining
            each.play(50)
        milestones.append(each.progress.mastered_after)
    return [m.losses for m in milestones], [m.games for m in milestones]


def near(values, expected):
    """Within four standard errors, allowing as much again for the reference's own sampling."""
    return fmean(values) == pytest.approx(
        expected, abs=4 * 2**0.5 * stdev(values) / len(values) ** 0.5
    )


@pytest.mark.parametrize(
    ("game", "seat", "size", "opponent", "untrained", "ceiling"),
    [
        ("nim", SECOND, 10, "random", 21 / 40, 14 / 15),
        ("nim", FIRST, 15, "random", 887 / 1764, 20 / 21),
        ("nim", SECOND, 20, "random", 1477 / 2916, 209 / 210),
        ("nim", SECOND, 10, "perfect", 0, 0),
        ("nim", SECOND, 10, "punisher", 0, 0),
        ("hexapawn", FIRST, None, "punisher", 0, 0),
        ("hexapawn", FIRST, None, "random", None, 7 / 8),
        ("hexapawn", SECOND, None, "random", 173 / 432, 1),
        ("tictactoe", FIRST, None, "random", None, 191 / 192),
        ("tictactoe", SECOND, None, "random", None, 887 / 945),
        ("tictactoe", FIRST, None, "perfect", 0, 0),
    ],
)
def test_exact_chances(game, seat, size, opponent, untrained, ceiling):
    [start] = run(game, None, Plan(0, opponent, seat, size)).play().curve
    assert start.ceiling == pytest.approx(ceiling)
    assert untrained is None or start.win_chance == pytest.approx(untrained)


@pytest.mark.parametrize(
    ("games", "chance"), [(10, 0.614), (25, 0.68), (100, 0.777), (1000, 0.881)]
)
def test_cups_against_random(games, chance):
    runs = (run("nim", "cups", Plan(games, curve=False), seed) for seed in range(150))
    assert near([each.play().curve[-1].win_chance for each in runs], chance)


def test_cups_against_perfect():
    each = run("nim", "cups", Plan(500, "perfect"))
    assert each.play().record.wins == 0
    assert each.learner.dump()["cups"] == {"7": {"1": 1, "2": 1, "3": 1}, "3": {"1": 1}}


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "rule", "plan", "runs", "losses", "games"),
    [
        ("hexapawn", "gardner", Plan(5000), 200, 11.17, 129.3),
        ("hexapawn", "gardner", Plan(5000, "punisher"), 200, 10.3, 23),
        ("hexapawn", "prune", Plan(5000), 200, 7.8, 62),
        ("nim", "gardner", Plan(5000), 100, 28, 105),
        ("nim", "gardner", Plan(20_000, seat=FIRST, size=20), 50, 62, 575),
        ("tictactoe", "gardner", Plan(10**6, seat=FIRST), 12, 425, 14_787),
    ],
)
def test_games_until_mastered(game, rule, plan, runs, losses, games):
    lost, played = mastery(game, rule, plan, runs)
    assert near(lost, losses)
    assert near(played, games)


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "plan", "losses", "games"),
    [
        ("nim", Plan(5000, seat=FIRST, size=20), 2, 10),
        ("hexapawn", Plan(5000), 4.5, 40),
        ("tictactoe", Plan(5000, seat=FIRST), 12, 140),
    ],
)
def test_the_provers_targets(game, plan, losses, games):
    lost, played = mastery(game, "prover", plan, 200)
    assert fmean(lost) <= losses
    assert fmean(played) <= games


@pytest.mark.long
@pytest.mark.parametrize(("start", "share"), [((8, 4, 2, 1), 0.13), ((4, 3, 2, 1), 0.6)])
def test_how_often_menace_dies_against_perfect(start, share):
    game, deaths = GAMES["tictactoe"], []
    for seed in range(200):
        learner = BeadLearner(game, replace(BEAD_RULES["menace"], start=start))
        Run(learner, Plan(220, "perfect", FIRST, curve=False), Progress.seeded(seed)).play()
        deaths.append(bool(emptied_first_cups(learner, game.start(), FIRST)))
    assert near(deaths, share)


@pytest.mark.long
@pytest.mark.parametrize("opponent", OPPONENTS)
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("game", SMALL_GAMES)
def test_a_run_in_pieces_and_through_files_equals_a_run_in_one(game, rule, opponent):
    whole = run(game, rule, Plan(60, opponent, curve=False))
    learner, progress = new_learner(GAMES[game], rule), Progress.seeded(0)
    for games in (1, 25, 34):
        Run(learner, whole.plan, progress).play(games)
        learner, progress = (
            load_learner(dump_learner(learner)),
            pickle.loads(pickle.dumps(progress)),
        )
    assert progress == whole.play()
    assert dump_learner(learner) == dump_learner(whole.learner)
    assert learner.record.games == 60
    assert progress.curve[-1].win_chance <= progress.curve[-1].ceiling + 1e-9


@pytest.mark.long
@pytest.mark.parametrize("seat", SEATS)
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("name", SMALL_GAMES)
def test_the_lab_and_the_chat_learn_the_same_from_the_same_games(name, rule, seat):
    game, paths = GAMES[name], []
    in_lab, in_chat = new_learner(game, rule), new_learner(game, rule)
    watcher = Opponent(OPPONENTS["random"](in_lab).replies)
    watcher.adapts, watcher.watch = True, paths.append
    graph = in_lab.graph
    play = against(
        in_lab, watcher, graph.locate(game.start()).node, seat == FIRST, Random(0).random
    )
    for _ in range(60):
        before = [list(cup) for cup in in_lab.cups]
        result, _ = play()
        match = Match.begin(game, game.start())
        for node in paths[-1][1:]:
            place = graph.locate(match.positions[-1])
            colours = [c for c, child in enumerate(place.node.children) if child is node]
            drawn = [
                c
                for c in colours
                if before[place.node.index][c] != in_lab.cups[place.node.index][c]
            ]
            match = match.after(Turn(match.to_move, place.moves[(drawn or colours)[0]]))
        match = match if match.outcome else match.after(Turn(seat, RESIGN))
        assert in_chat.learn(match, seat).result == result
        assert in_chat.cups == in_lab.cups


def test_sampled_wins_agree_with_the_exact_chance():
    frozen = replace(BEAD_RULES["menace"], win=0, draw=0, loss=0)
    for opponent in OPPONENTS:
        each = Run(
            BeadLearner(GAMES["hexapawn"], frozen),
            Plan(20_000, opponent, curve=False),
            Progress.seeded(1),
        )
        progress = each.play()
        assert progress.record.wins / 20_000 == pytest.approx(
            progress.curve[0].win_chance, abs=0.015
        )


@pytest.mark.parametrize("rule", ["cups", "prover", "hindsight"])
def test_a_curve_read_backward_from_lessons_is_the_curve_that_happened(rule):
    game, rng = GAMES["nim"], Random(0)
    learner, lessons = new_learner(game, rule), []
    happened = [strength(learner)]
    for _ in range(10):
        players = {SECOND: learner.choose, FIRST: random_player(game)}
        lessons.append(
            learner.learn(Match.begin(game, game.start()).played_on(players, rng), SECOND)
        )
        happened.append(strength(learner))
    assert strength_by_game(learner, lessons) == happened
    assert happened[-1].value > happened[0].value
