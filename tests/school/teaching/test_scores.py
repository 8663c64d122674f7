"""What scripted students score, against the figures that the formats were designed to."""

from random import Random
from statistics import fmean

import pytest

from bot.features import FORMATS
from bot.school.classes.rules.standings import Round, Standings
from bot.school.teaching.formats.ladder import WINNABLE
from engine.lab.opponents import Punisher
from engine.match import Choice, Match
from engine.players import perfect_player, random_player
from engine.solver import solve
from storage.challenges import Challenge, Entry
from storage.classes import Class, Member, Role


def perfect(learner):
    return perfect_player(learner.game)


def careless(learner):
    return random_player(learner.game)


def thrower(learner):
    solution = solve(learner.game)

    def choose(position, rng):
        moves, best = learner.game.moves(position), solution.best_moves(position)
        return Choice(rng.choice([move for move in moves if move not in best] or moves))

    return choose


def coach(learner):
    """One slip on the first move, and then perfect."""
    return lambda position, rng: (thrower if position.pieces == 10 else perfect)(learner)(
        position, rng
    )


def cup_reader(learner):
    punisher = Punisher(learner)

    def choose(position, rng):
        place = learner.graph.locate(position)
        reply = rng.choice(punisher.replies[place.node.index])
        return Choice(place.moves[place.node.children.index(reply)])

    return choose


def scores(name, student, start=lambda starts, game, rng: rng.choice(starts), runs=100):
    rules, results = FORMATS[name], []
    for seed in range(runs):
        learner, rng = rules.new_learner(), Random(seed)
        for game in range(rules.games):
            players = {rules.seat: student(learner), rules.seat.other: learner.choose}
            match = Match.begin(learner.game, start(rules.starts, game, rng)).played_on(
                players, rng
            )
            learner.learn(match, rules.seat.other)
        results.append(rules.score(learner, 0, None))
    return results


def test_untaught_scores():
    untaught = {
        name: rules.untaught_score for name, rules in FORMATS.items() if rules.unit == "game"
    }
    assert untaught == {"coach": 26, "ladder": 14, "bughunt": 0, "together": 0}


def test_perfect_play_always_scores_26():
    assert set(scores("coach", perfect)) == {26}


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "student", "expected", "error"),
    [
        ("coach", thrower, 30, 2.5),
        ("coach", careless, 45, 2.5),
        ("coach", coach, 65, 2.5),
        ("bughunt", cup_reader, 11.7, 0.3),
        ("bughunt", careless, 7.9, 1),
        ("ladder", thrower, 20, 2),
    ],
)
def test_scripted_students(name, student, expected, error):
    assert fmean(scores(name, student)) == pytest.approx(expected, abs=error)


@pytest.mark.long
def test_small_piles_first_climbs_the_ladder_best():
    any_pile = scores("ladder", perfect, lambda starts, game, rng: rng.choice(WINNABLE))
    ten_games_each = scores("ladder", perfect, lambda starts, game, rng: WINNABLE[game // 10])
    assert (fmean(any_pile), fmean(ten_games_each)) == pytest.approx((41, 49), abs=2)


@pytest.mark.parametrize(
    ("points", "places"),
    [
        ([50], []),
        ([50, 50], []),
        ([50, 40], [(1, 1)]),
        ([50, 50, 50, 10], []),
        ([60, 50, 50, 40, 30, 20, 10], [(1, 1), (2, 2)]),
        (list(range(32)), [(n, 1) for n in range(1, 6)]),
    ],
)
def test_the_top_few_never_reach_the_bottom(points, places):
    round_ = Round(Class(1, "c", "CODE", "UTC"), Challenge(1, 1, "coach", 20, 50, 45, 0, 1), 2)
    students = [
        round_.standing(Member(n, 1, n, Role.STUDENT, str(n), ""), Entry(n, 1, n, 20, 20, 0, score))
        for n, score in enumerate(points)
    ]
    assert [(place, len(tied)) for place, tied in Standings(round_, students).top] == places


@pytest.mark.parametrize(
    ("name", "best", "is_named"),
    [("quiz", 25, False), ("tester", 59, False), ("quiz", 60, True), ("coach", 25, True)],
)
def test_a_mark_of_ones_own_is_named_only_with_silver_or_gold(name, best, is_named):
    round_ = Round(Class(1, "c", "CODE", "UTC"), Challenge(1, 1, name, 8, 80, 60, 0, 1), 2)
    students = [
        round_.standing(Member(n, 1, n, Role.STUDENT, str(n), ""), Entry(n, 1, n, 8, 8, 0, score))
        for n, score in enumerate([best, 12])
    ]
    assert bool(Standings(round_, students).top) == is_named
