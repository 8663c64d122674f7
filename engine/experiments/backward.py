"""Learning Churr-Purr from its endgames, against learning it from the start."""

from functools import partial
from random import Random

from engine.experiments.design import Experiment, Trial
from engine.game import SEATS
from engine.games import GAMES
from engine.jobs import Job, Step
from engine.lab.drill import match
from engine.learners.backward.learner import Backward
from engine.learners.backward.stages import STAGES
from engine.match import PLAIN
from engine.players import random_player

BUDGETS = (0, 150, 400, 1000, 3000)
TEST_GAMES, GAMES_A_STEP = 16, 4
BACKWARD, FORWARD = "from endgames", "from the start"


def train_until(learner: Backward, moves: int, seed: str) -> Backward:
    """Train against Random, to the end of the game in which it reaches that many moves."""
    rng, opponent = Random(f"{seed}/{moves}"), random_player(learner.game)
    while learner.moves < moves:
        learner.practise(opponent, SEATS[learner.record.games % 2], PLAIN, rng)
    return learner


def _trial(seed: str) -> Job[Trial]:
    trial: dict[str, dict[str, float]] = {f"score after {moves}": {} for moves in BUDGETS}
    for arm in (BACKWARD, FORWARD):
        learner = Backward(GAMES["churrpurr"])
        learner.mastered = [0] * (len(STAGES) - 1) * (arm == FORWARD)
        for moves, scores in zip(BUDGETS, trial.values(), strict=True):
            learner = yield Step(partial(train_until, learner, moves, seed), 0, 1)
            scores[arm] = 0
            for first in range(0, TEST_GAMES, GAMES_A_STEP):
                games = range(first, first + GAMES_A_STEP)
                record = yield Step(partial(match, learner, "blocker", games, seed), 0, 1)
                scores[arm] += record.score * GAMES_A_STEP / TEST_GAMES
    return trial


BACKWARD_EXPERIMENT = Experiment(_trial, 5)
