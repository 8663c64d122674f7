import pickle

import pytest

import engine
from engine.experiments import community as experiment
from engine.game import Result
from engine.games import GAMES
from engine.social.census import Census, Order, Sitting, survey
from engine.social.community import Community
from engine.social.lessons import demonstrations

VOLUNTEER = GAMES["volunteer"]
W, D, L = Result.WIN, Result.DRAW, Result.LOSS


def bots(game, count):
    return {f"bot {number}": engine.new_learner(game) for number in range(count)}


@pytest.mark.parametrize(
    ("script", "order"), [("turns", Order.TURN_TAKING), ("caste", Order.CASTE)]
)
def test_nine_scripts_win_as_often_in_all_but_share_it_differently(script, order):
    community = Community(VOLUNTEER, dict.fromkeys("ABCDEFGHI", script), 1).play(300)
    seen = survey(community.census(), community.circle.ledger)
    assert seen.order == order
    assert sum(seen.win_rates.values()) / 9 == pytest.approx(2 / 3, abs=0.05)
    assert (max(seen.ledger.favours.values()) > 10) == (order == Order.CASTE)
    assert {name: curve[-1] for name, curve in seen.curves.items()} == {
        name: (300, rate) for name, rate in seen.win_rates.items()
    }
    assert len(seen.favouritism) == 72


@pytest.mark.parametrize(("game", "count"), [("volunteer", 2), ("dilemma", 40), ("notakto3", 5)])
def test_steps_in_other_processes_change_nothing(game, count):
    def founded():
        return Community(GAMES[game], bots(game, count), 1)

    stepped, whole = founded(), founded().play(130)
    for games in (1, 16, 50, 63):
        stepped = pickle.loads(pickle.dumps(stepped)).play(games)
    assert stepped.log == whole.log
    assert engine.dumps(stepped.members["bot 0"]) == engine.dumps(whole.members["bot 0"])
    assert whole.members["bot 0"].record.games == sum("bot 0" in each.table for each in whole.log)
    assert ("random" in whole.members) == (count == 2)


def test_a_bot_learns_in_a_community_what_it_would_from_the_same_games_alone():
    community, alone = Community(VOLUNTEER, bots(VOLUNTEER, 3), 1), engine.new_learner(VOLUNTEER)
    for _ in range(20):
        match = community.circle.begin(VOLUNTEER, table := community.draw_table(), community.rng)
        match = match.played_on(community.players(table, match), community.rng)
        community.finish(table, match)
        alone.learn(match, engine.Seat(table.index("bot 0")))
    assert engine.dumps(alone) == engine.dumps(community.members["bot 0"])


def test_any_kind_of_learner_can_live_in_one():
    members = {"beads": engine.new_learner("tictactoe"), "script": "teacher"}
    Community(GAMES["tictactoe"], members, 1).play(10)
    assert members["beads"].record.games == 10


def test_whoever_breaks_the_strategy_starts_marked_and_the_ranked_have_a_ranking():
    game = GAMES["misere3"]
    community = Community(game, {"a": "ranked", "b": "random", "c": engine.new_learner(game)}, 1)
    marks = set()
    for _ in range(20):
        community.play(1)
        company = community.circle.begin(game, "abc", community.rng).backdrop.company
        marks.add(company.marked)
    assert (2,) in marks
    assert not any(1 in each for each in marks)
    ratings = [community.circle.ratings["abc"[seat]].shown for seat in company.ranking]
    assert ratings == sorted(ratings)
    assert len(ratings) == 3


def test_a_newcomer_owes_nothing_and_a_copy_goes_on_alone():
    community = Community(VOLUNTEER, bots(VOLUNTEER, 4), 1).play(30)
    twin = community.copy()
    twin.admit("bot 0", "turns")
    assert not any("bot 0" in pair for pair in twin.circle.ledger.favours)
    assert any("bot 0" in pair for pair in community.circle.ledger.favours)
    before = engine.dumps(community.members["bot 1"])
    twin.play(30)
    assert (engine.dumps(community.members["bot 1"]), len(community.log)) == (before, 30)


@pytest.mark.parametrize(
    ("only_a_wins", "lost", "order"),
    [
        (5, 0, "turn-taking"),
        (6, 0, "neither"),
        (12, 0, "caste"),
        (0, 2, "turn-taking"),
        (0, 3, "neither"),
    ],
)
def test_the_limits_of_each_order(only_a_wins, lost, order):
    results = [(W, D)] * only_a_wins + [(L, L)] * lost + [(W, W)] * (20 - only_a_wins - lost)
    assert Census("ab", [Sitting(("a", "b"), (), each) for each in results]).order == order


def test_a_bot_that_studies_turns_takes_turns():
    bot = engine.new_learner(VOLUNTEER)
    bot.study(demonstrations(VOLUNTEER, "turns", 200, 1))
    tables = bot.describe().tables
    assert tables["richer", "richer"][0].move == "help"
    assert tables["poorer", "richer"][0].move == "shirk"
    assert (bot.studied, bot.record.games) == (200, 0)


def test_untaught_bots_form_a_caste_and_six_taught_ones_prevent_it():
    figures = experiment.what_arises("1000/0")
    assert figures["caste"] | {"two taught": None} == {
        "untaught": 1,
        "two taught": None,
        "six taught": 0,
        "types hidden": 0,
    }
    assert figures["turn-taking"]["six taught"] == 1


@pytest.mark.parametrize(("won", "order"), [(0, "neither"), (6, "neither"), (7, "turn-taking")])
def test_bots_that_all_help_are_even_but_take_no_turns(won, order):
    results = [(W, W)] * won + [(D, D)] * (21 - won)
    assert Census("ab", [Sitting(("a", "b"), (), each) for each in results]).order == order
