"""MENACE against OpenSpiel's tabular Q-learner: speed, beside how much a game teaches.

    .venv/bin/pip install --editable '.[benchmarks]'
    .venv/bin/python -m benchmarks.against_openspiel

Each learns tic-tac-toe from scratch, moving first against a uniform random player. The Q-learner
has OpenSpiel's default settings. Losing chances are exact, for the policy that each would play.
"""

import statistics
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import tabular_qlearner

from benchmarks.support.running import Size, command_line, counted
from engine.game import Result, Seat
from engine.games.tictactoe import TicTacToe
from engine.graph import Node
from engine.lab.run import Plan, Progress, Run
from engine.learners import new_matchbox

CHECKPOINTS = [round(100 * 10 ** (n / 8)) for n in range(33)]
SEEDS, LOSING_CHANCES = 3, (0.05, 0.01, 0.0)


class QLearner:
    def __init__(self, seed: int) -> None:
        np.random.seed(seed)
        self.environment = rl_environment.Environment("tic_tac_toe")
        self.agent = tabular_qlearner.QLearner(player_id=0, num_actions=9)

    def train(self, games: int) -> None:
        for _ in range(games):
            step = self.environment.reset()
            while not step.last():
                if step.observations["current_player"] == 0:
                    action = self.agent.step(step).action
                else:
                    legal = step.observations["legal_actions"][1]
                    action = legal[int(np.random.random() * len(legal))]
                step = self.environment.step([action])
            self.agent.step(step)

    def losing_chance(self) -> float:
        known: dict[str, float] = {}

        def chance(state: Any) -> float:
            if state.is_terminal():
                return float(state.returns()[0] < 0)
            if (key := str(state)) not in known:
                actions = state.legal_actions()
                if state.current_player() == 0:
                    self.environment.set_state(state)
                    greedy = self.agent.step(self.environment.get_time_step(), is_evaluation=True)
                    actions = [action for action in actions if greedy.probs[action]]
                known[key] = statistics.fmean(chance(state.child(action)) for action in actions)
            return known[key]

        return chance(self.environment.game.new_initial_state())


class Beads:
    def __init__(self, rule: str, seed: int) -> None:
        self.learner = new_matchbox(TicTacToe(), rule)
        self.run = Run(
            self.learner, Plan(10**9, seat=Seat.FIRST, curve=False), Progress.seeded(seed)
        )

    def train(self, games: int) -> None:
        self.run.play(games)

    def losing_chance(self) -> float:
        @cache
        def chance(node: Node, own_turn: bool) -> float:
            if node.result is not None:
                return float(node.result == (Result.LOSS if own_turn else Result.WIN))
            if not own_turn:
                return statistics.fmean(chance(node.children[c], True) for c in node.legal)
            if not any(cup := self.learner.beads(node)):
                return 1.0
            return statistics.fmean([chance(child, False) for child in node.children], cup)

        graph = self.learner.graph
        return chance(graph.locate(graph.game.start()).node, True)


Trainee = QLearner | Beads
# How each is made from a seed, the games that are timed, and the most that it gets to learn in.
LEARNERS = {
    "menace": (partial(Beads, "menace"), 300_000, 1_000_000),
    "prover": (partial(Beads, "prover"), 30_000, 100_000),
    "Q-learner": (QLearner, 5_000, 100_000),
}


def games_per_second(trainee: Trainee, games: int) -> float:
    began = time.process_time()
    trainee.train(games)
    return games / (time.process_time() - began)


def games_to_stop_losing(trainee: Trainee, most: int) -> list[float]:
    """For each threshold, the first checkpoint at which the losing chance is down to it."""
    reached, played = dict.fromkeys(LOSING_CHANCES, float("inf")), 0
    for checkpoint in (games for games in CHECKPOINTS if games <= most):
        trainee.train(checkpoint - played)
        played, chance = checkpoint, trainee.losing_chance()
        reached = {
            at: min(games, played) if chance <= at else games for at, games in reached.items()
        }
        if chance == 0:
            break
    return list(reached.values())


def row(name: str, speed: float, make: Callable[[int], Trainee], seeds: range, most: int) -> str:
    runs = [games_to_stop_losing(make(seed), most) for seed in counted(f"{name}, seed", seeds)]
    medians = (statistics.median(column) for column in zip(*runs, strict=True))
    cells = [f"{games:,.0f}" if games <= most else f"over {most:,}" for games in medians]
    return " | ".join((name, f"{speed:,.0f}", *cells))


def main(size: Size) -> None:
    seeds = range(size.of(SEEDS))
    # Interleaved, so that a change in the machine's load touches all alike.
    rounds = [
        [
            games_per_second(make(seed), size.of(timed, least=100))
            for make, timed, _ in LEARNERS.values()
        ]
        for seed in counted("timing, seed", seeds)
    ]
    speeds = (statistics.median(column) for column in zip(*rounds, strict=True))
    # Speed alone would mislead, since a game teaches some of them far more than others.
    rows = [
        row(name, speed, make, seeds, size.of(most, least=CHECKPOINTS[0]))
        for (name, (make, _, most)), speed in zip(LEARNERS.items(), speeds, strict=True)
    ]
    losing = (f"games until it loses at most {chance:.0%}" for chance in LOSING_CHANCES)
    print("Medians", "games per CPU second", *losing, sep=" | ")
    print(*rows, sep="\n")


if __name__ == "__main__":
    main(command_line(__doc__).parse_args().size)
