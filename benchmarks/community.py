"""The experiment against its acceptance figures: `python -m benchmarks.community [SEED]`.

With `boards` after the seed, it plays every board game in all 20 runs instead.
"""

import json
import resource
import subprocess
import sys
from collections.abc import Sequence
from statistics import fmean

from benchmarks.support.running import command_line, counted, progress
from engine.experiments.community import COMMUNITY, GOALS, board_game
from engine.experiments.design import Results

# The runs out of 20 that a measure's arm must come to.
ACCEPTED = {
    ("caste", "untaught"): range(12, 21),
    ("turn-taking", "untaught"): range(7),
    ("turn-taking", "six taught"): range(14, 21),
    ("caste", "types hidden"): range(3),
    ("turn-taking survives", "all replaced"): range(14, 21),
    ("caste survives", "all replaced"): range(14, 21),
}


def accept(seed: int, runs: int) -> bool:
    progress(f"the experiment, with --seeds {runs}")
    line = [sys.executable, "-m", "bot", "experiment", "community", "--seed", str(seed), "--json"]
    line += ["--seeds", str(runs)]
    results = json.loads(subprocess.run(line, check=True, stdout=subprocess.PIPE).stdout)["results"]
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    for measure, arms in results.items():
        print(measure, {arm: f"{fmean(each):.2f} in {len(each)}" for arm, each in arms.items()})
    print(f"{used.ru_utime + used.ru_stime:.0f} CPU seconds.")
    if runs != COMMUNITY.seeds:
        return True
    missed = [key for key, right in ACCEPTED.items() if sum(results[key[0]][key[1]]) not in right]
    print(f"Missed: {missed or 'nothing'}.")
    return not missed


def boards(seed: int, runs: int, games: Sequence[str]) -> None:
    for name in games:
        seeds = counted(f"{name}, run", COMMUNITY.seed_names(seed, runs))
        results = Results([board_game(name, each) for each in seeds])
        for arm, shares in results.of(name).items():
            reached = sum(share >= 0.9 for share in shares)
            print(f"{name}, {arm}: {fmean(shares):.0%}; 90% or more in {reached} runs")


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("seed", nargs="?", type=int, default=1)
    parser.add_argument("boards", nargs="?", choices=["boards"])
    asked = parser.parse_args()
    runs = asked.size.of(COMMUNITY.seeds)
    if asked.boards:
        boards(asked.seed, runs, asked.size.first([*GOALS]))
    elif not accept(asked.seed, runs):
        sys.exit(1)


if __name__ == "__main__":
    main()
