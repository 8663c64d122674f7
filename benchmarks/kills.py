"""Sends SIGKILL to the real server at random moments during play, and checks that nothing is lost.

.venv/bin/python -m benchmarks.kills [KILLS]
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.support.kills import survive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kills", type=int, nargs="?", default=200)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as folder:
        boards, games = asyncio.run(survive(Path(folder, "matchbox.db"), kills))
    print(f"{kills} kills: all {boards:,} boards shown are stored, no Telegram move was lost or")
    print(f"applied twice, and the beads equal a replay of the {games:,} games.")


if __name__ == "__main__":
    main()
