"""What an experiment's figures are said to show."""

import pytest

from bot.experiments.screens.experiments import figure
from bot.experiments.screens.stories import STORIES
from engine.experiments.backward import BACKWARD, BUDGETS, FORWARD
from engine.experiments.design import Results


def results(early, late):
    scores = {moves: early if moves == BUDGETS[1] else late for moves in BUDGETS}
    trial = {
        f"score after {moves}": dict(zip((BACKWARD, FORWARD), pair, strict=True))
        for moves, pair in scores.items()
    }
    return Results([trial] * 2)


@pytest.mark.parametrize(
    ("early", "late", "answer"),
    [
        ((0.9, 0.38), (0.89, 0.94), "Only at first"),
        ((0.9, 0.38), (0.95, 0.7), "Yes, for good"),
        ((0.5, 0.45), (0.94, 0.89), "No"),
    ],
)
def test_a_gap_that_luck_could_make_decides_nothing(early, late, answer):
    assert str(STORIES["backward"].find(results(early, late)).answer) == answer
    assert answer in map(str, STORIES["backward"].guesses)


def test_the_command_that_repeats_it_has_the_seeds_that_were_finished():
    assert figure("backward", results((1, 0), (1, 1)), 7).footer.endswith("--seed 7 --seeds 2")


@pytest.mark.parametrize(
    ("hooked", "answer"), [(6, "Yes, mostly"), (5, "Sometimes"), (2, "No, seldom")]
)
def test_a_con_that_hooks_half_the_bots_is_not_called_rare(hooked, answer):
    trials = [{"bait": {"Offense 1": float(seed < hooked)}} for seed in range(10)]
    assert str(STORIES["poisoned"].find(Results(trials)).answer) == answer
    assert answer in map(str, STORIES["poisoned"].guesses)
