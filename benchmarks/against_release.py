"""This checkout against an earlier commit, in one run: CPU per move, and the lab's speed.

    .venv/bin/python -m benchmarks.against_release [COMMIT] [--only moves|lab]

CPU per move is measured as in benchmarks.serving, with the classic cups on both sides. The lab's
time leaves out its start-up.
"""

import asyncio
import resource
import subprocess
import tempfile
from pathlib import Path

from benchmarks.serving import PEOPLE, compare_cpu
from benchmarks.support.crowd import crowd, matchbox_from
from benchmarks.support.running import Size, command_line, counted, report
from tests.support.shared import ROOT

RELEASE = "5d8f7fa"
LAB_RUNS = {"nim cups": 600_000, "tictactoe menace": 400_000, "tictactoe prover": 30_000}
LAB_ROUNDS = 5


def checked_out(commit: str, within: Path) -> Path:
    """A new folder that holds the commit's files."""
    folder = Path(tempfile.mkdtemp(dir=within))
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


def lab_seconds(source: Path, setting: str, games: int) -> float:
    game, rule = setting.split()
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    options = ("--rule", rule, "--games", str(games), "--seed", "1", "--json")
    subprocess.run([*matchbox_from(source), "lab", game, *options], check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])


def compare_labs(earlier: Path, size: Size) -> None:
    def training(source: Path, setting: str, games: int) -> float:
        return lab_seconds(source, setting, games) - lab_seconds(source, setting, 0)

    for setting in size.first([*LAB_RUNS]):
        games, rounds = size.of(LAB_RUNS[setting]), counted("round", range(size.of(LAB_ROUNDS)))
        pairs = [[training(each, setting, games) for each in (ROOT, earlier)] for _ in rounds]
        report(f"CPU seconds for {games:,} games of {setting}", pairs)


async def compare_moves(earlier: Path, folder: Path, size: Size) -> None:
    people = size.of(PEOPLE)
    for platform in ("telegram", "discord"):
        await compare_cpu(
            f"CPU ms per {platform} move, {people} playing flat out",
            crowd(folder / f"{platform}-now.db", [platform], people, source=ROOT, rule="cups"),
            crowd(folder / f"{platform}-then.db", [platform], people, source=earlier, rule="cups"),
            size,
        )


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("commit", nargs="?", default=RELEASE, help=f"default: {RELEASE}")
    parser.add_argument("--only", choices=["moves", "lab"])
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        earlier = checked_out(asked.commit, Path(name))
        if asked.only != "lab":
            asyncio.run(compare_moves(earlier, Path(name), asked.size))
        if asked.only != "moves":
            compare_labs(earlier, asked.size)


if __name__ == "__main__":
    main()
