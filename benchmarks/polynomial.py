"""Self-play against a material-only player: `python -m benchmarks.polynomial METHOD [SEED ...]`.

Each seed takes about five minutes.
"""

import sys

from engine.games import GAMES
from engine.lab.drill import Course, match, practise
from engine.learners.samuel.polynomial import Method, Polynomial

TEST_GAMES = 200


def main() -> None:
    for seed in map(int, sys.argv[2:] or (21, 22, 23)):
        learner = Polynomial(GAMES["checkers"], Method(sys.argv[1]))
        for goal in (100, 1000):
            games = range(learner.record.games, goal)
            practise(learner, Course(goal, "itself"), games, seed + goal)
            record = match(learner, "material", range(TEST_GAMES), seed)
            print(
                f"{sys.argv[1]}, seed {seed}, {goal} games: {record.score:.1%} {record}", flush=True
            )


if __name__ == "__main__":
    main()
