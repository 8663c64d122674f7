"""The CPU of two replies that have pictures, against earlier commits in the same run. Linux only.

    .venv/bin/python -m benchmarks.pictures [--only cups|checkers]

Each commit runs as `matchbox serve` on a loopback Telegram, with its own defaults. CPU is the
server's and its workers'. The first round warms both up, and is left out.
"""

import asyncio
import re
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from random import Random

from benchmarks.against_release import RELEASE, checked_out
from benchmarks.support.crowd import Measured, TelegramPlayer, crowd
from benchmarks.support.running import Size, command_line, counted, report
from tests.support.shared import ROOT

# The last commit at which nobody had a quicker opponent than the polynomial.
POLYNOMIAL_RELEASE = "5a3ae67"
PEOPLE, ROUNDS, NIM_GAMES, LOOKS, CHECKERS_PEOPLE, REPLIES = 4, 3, 3, 3, 2, 6
NINE_CUPS = "Cups 2 to 10"
_MOVE = re.compile(r"\d+([-x]\d+)+")

# Plays one round, and gives the CPU milliseconds of a reply.
Round = Callable[[Measured, Sequence[TelegramPlayer], Random, Size], Awaitable[float]]


async def nine_cups(
    bot: Measured, players: Sequence[TelegramPlayer], rng: Random, size: Size
) -> float:
    """After a few games each. The release opens on the last game's cups, so there it is a tap."""
    for player in [*players] * size.of(NIM_GAMES):
        await player.say("/nim 10")
        while takes := [label for label in player.labels if label.startswith("Take")]:
            await player.press(rng.choice(takes))
    spent, looks = 0.0, size.of(LOOKS)
    for _ in range(looks):
        for player in players:
            await player.say("/cups")
        before = bot.cpu_seconds()
        for player in players:
            if NINE_CUPS in player.labels:
                await player.press(NINE_CUPS)
            else:
                await player.say("/cups")
                assert sum(label.startswith("Cup ") for label in player.labels) == 9
            assert player.has_picture
        spent += bot.cpu_seconds() - before
    return 1000 * spent / looks / len(players)


async def checkers(
    bot: Measured, players: Sequence[TelegramPlayer], rng: Random, size: Size
) -> float:
    """Random moves. A game goes on from round to round, and one that ends is begun again."""

    def moves(player: TelegramPlayer) -> list[str]:
        return [*filter(_MOVE.fullmatch, player.labels)]

    spent, replies = 0.0, 0
    for player in [*players] * size.of(REPLIES):
        if not moves(player):
            await player.say("/play checkers")
        before = bot.cpu_seconds()
        await player.press(rng.choice(moves(player)))
        # The last move of a game brings a lesson, and not a reply.
        if moves(player):
            assert player.has_picture
            spent, replies = spent + bot.cpu_seconds() - before, replies + 1
    return 1000 * spent / replies


MEASURES: dict[str, tuple[str, Round, str, int]] = {
    "cups": ("CPU ms for /cups with nine cups", nine_cups, RELEASE, PEOPLE),
    "checkers": ("CPU ms for a checkers reply", checkers, POLYNOMIAL_RELEASE, CHECKERS_PEOPLE),
}


async def compare(measure: str, folder: Path, size: Size) -> None:
    what, play_round, commit, people = MEASURES[measure]
    earlier, rng = checked_out(commit, folder), Random(0)
    async with (
        crowd(folder / f"{measure}-now.db", ["telegram"], size.of(people), source=ROOT) as now,
        crowd(folder / f"{measure}-then.db", ["telegram"], size.of(people), source=earlier) as then,
    ):
        rounds = [
            [await play_round(*each, rng, size) for each in (now, then)]
            for _ in counted("round", range(1 + size.of(ROUNDS)))
        ]
    report(f"{what}, against {commit}", rounds[1:], places=3)


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--only", choices=MEASURES)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for measure in [asked.only] if asked.only else MEASURES:
            asyncio.run(compare(measure, Path(folder), asked.size))


if __name__ == "__main__":
    main()
