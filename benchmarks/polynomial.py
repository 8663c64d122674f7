"""Self-play against a material-only player: `python -m benchmarks.polynomial [METHOD [SEED ...]]`.

Each seed takes about five minutes.
"""

from benchmarks.support.running import Size, command_line, progress
from engine.games import GAMES
from engine.lab.drill import Course, match, practise
from engine.learners.samuel.polynomial import Method, Polynomial

SEEDS, TRAINING_GAMES, TEST_GAMES = (21, 22, 23), (100, 1000), 200


def main(method: Method, seeds: list[int], size: Size) -> None:
    for seed in seeds or size.first(SEEDS):
        learner = Polynomial(GAMES["checkers"], method)
        for goal in sorted({*map(size.of, TRAINING_GAMES)}):
            progress(f"seed {seed}, training up to {goal} games")
            games = range(learner.record.games, goal)
            practise(learner, Course(goal, "itself"), games, seed + goal)
            record = match(learner, "material", range(size.of(TEST_GAMES)), seed)
            print(f"{method}, seed {seed}, {goal} games: {record.score:.1%} {record}")


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("method", nargs="?", type=Method, choices=list(Method), default="gradient")
    parser.add_argument("seeds", nargs="*", type=int)
    main(**vars(parser.parse_args()))
