"""Kills the server and cuts it off during every kind of action, and checks that nothing is lost.

.venv/bin/python -m benchmarks.kills [--seed N]
"""

import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.support.running import command_line, progress
from tests.kills.trial import survive

# Each round has a new database, and ends with an audit.
KILLS, ROUND = 1000, 100
SUMMARY = (
    "{kills:,} kills ({kills in debt:,} with a message owed) and {outages:,} outages, over "
    "{actions:,} actions: {game:,} games, {training:,} people training, {bot:,} making bots, "
    "{challenge:,} challenges, {duel:,} duels, {inline:,} inline duels, {rematches:,} rematches, "
    "{together:,} groups playing together and {forget:,} people forgotten. {moves:,} moves "
    "checked, {replayed:,} games replayed, {repeats:,} Discord requests made again. "
    "Faults: {faults}."
)


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first round")
    arguments = parser.parse_args()
    wanted = arguments.size.of(KILLS)
    total: Counter[str] = Counter()
    for seed, done in enumerate(range(0, wanted, ROUND), arguments.seed):
        with tempfile.TemporaryDirectory() as folder:
            kills = min(ROUND, wanted - done)
            progress(f"kills {done + 1} to {done + kills} of {wanted}")
            counts, faults = asyncio.run(survive(Path(folder, "matchbox.db"), kills, seed))
        total.update(counts, faults=len(faults))
        print(*faults, SUMMARY.format_map(total), sep="\n")
    sys.exit(bool(total["faults"]))


if __name__ == "__main__":
    main()
