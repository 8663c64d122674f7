"""Cups trained at Nim keep their beads while the goal is turned round."""

from functools import partial
from itertools import pairwise

from engine.experiments.design import Experiment, Trial
from engine.game import Seat
from engine.games.lastwins import LastWins
from engine.games.nim import Nim
from engine.jobs import Job, one_step
from engine.lab.run import Plan, Progress, Run
from engine.learners import new_matchbox
from engine.learners.matchbox import Matchbox

TRAINED, BLANK = "trained at Nim", "blank"
NIM_GAMES = 500
# Games under the new rules.
CHECKPOINTS = range(0, 1001, 50)


def _train(learner: Matchbox, games: int, seed: str) -> float:
    """Train it, and return its exact chance against Random. Going first can win either goal."""
    plan = Plan(games, "random", Seat.FIRST, curve=False)
    return Run(learner, plan, Progress.seeded(seed)).play().curve[-1].win_chance


def _measure(seed: str) -> Trial:
    veteran = new_matchbox(Nim(), "cups")
    trial = {"wins at Nim": {TRAINED: _train(veteran, NIM_GAMES, seed)}}
    arms = {arm: new_matchbox(LastWins(), "cups") for arm in (TRAINED, BLANK)}
    arms[TRAINED].load(veteran.dump())
    for played, goal in pairwise([0, *CHECKPOINTS]):
        trial[f"wins after {goal}"] = {
            arm: _train(learner, goal - played, f"{seed}/{goal}") for arm, learner in arms.items()
        }
    return trial


def _trial(seed: str) -> Job[Trial]:
    return one_step(partial(_measure, seed))


NEW_RULES = Experiment(_trial, 20)
