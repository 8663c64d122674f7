"""What an experiment shows while it runs, and how its runs are dotted on a chart."""

from itertools import combinations
from math import dist

from bot.experiments.screens.experiments import progress
from bot.views.pictures.panels import DOT, swarm
from engine.experiments.design import Experiment
from engine.jobs import Step, finish


def test_progress_moves_within_a_run():
    def trial(seed):
        yield Step(dict, 0, 1)
        return (yield Step(dict, 0, 1))

    shown = []
    finish(Experiment(trial, 2).run(0), lambda step: shown.append(progress("mentee").running(step)))
    assert len({str(screen.text) for screen in shown}) == 4
    assert str(shown[1].text).endswith("0 of 2 runs\nWorking on run 1, step 2…")


def test_crowded_dots_never_touch_and_keep_their_range():
    dots = swarm(range(100, 140, 2))
    assert all(dist(*pair) > 2 * DOT for pair in combinations(dots, 2))
    assert {100, 138} <= {x for x, _ in dots}
