"""How well the backward learner plays Churr-Purr: `python -m benchmarks.backward`."""

from statistics import fmean

from engine.experiments.backward import train_until
from engine.games import GAMES
from engine.lab.drill import match
from engine.learners.backward.learner import Backward
from engine.learners.backward.stages import STAGES

SEEDS, TEST_GAMES = ("1", "2", "3"), 200


def main() -> None:
    learners = {seed: Backward(GAMES["churrpurr"]) for seed in SEEDS}
    for moves in (10_000, 0):
        trained = [
            (train_until(each.blank(), moves, seed), seed) for seed, each in learners.items()
        ]
        if moves:
            print(
                "Moves to reach the empty board:", [t.mastered[len(STAGES) - 2] for t, _ in trained]
            )
        for against in ("random", "blocker"):
            records = [match(each, against, range(TEST_GAMES), seed) for each, seed in trained]
            wins, score = fmean(r.wins / r.games for r in records), fmean(r.score for r in records)
            print(f"{moves:,} moves, v {against}: wins {wins:.1%}, score {score:.1%}", flush=True)


if __name__ == "__main__":
    main()
