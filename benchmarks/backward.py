"""How well the backward learner plays Churr-Purr: `python -m benchmarks.backward`."""

from statistics import fmean

from benchmarks.support.running import Size, command_line
from engine.experiments.backward import train_until
from engine.games import GAMES
from engine.lab.drill import match
from engine.learners.backward.learner import Backward
from engine.learners.backward.stages import STAGES

SEEDS, TEST_GAMES = ("1", "2", "3"), 200


def main(size: Size) -> None:
    learners = {seed: Backward(GAMES["churrpurr"]) for seed in size.first(SEEDS)}
    games = range(size.of(TEST_GAMES))
    for moves in (size.of(10_000, least=1000), 0):
        trained = [
            (train_until(each.blank(), moves, seed), seed) for seed, each in learners.items()
        ]
        if moves:
            print(
                "Moves to reach the empty board:", [t.mastered[len(STAGES) - 2] for t, _ in trained]
            )
        for against in ("random", "blocker"):
            records = [match(each, against, games, seed) for each, seed in trained]
            wins, score = fmean(r.wins / r.games for r in records), fmean(r.score for r in records)
            print(f"{moves:,} moves, v {against}: wins {wins:.1%}, score {score:.1%}")


if __name__ == "__main__":
    main(command_line(__doc__).parse_args().size)
