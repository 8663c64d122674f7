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
from benchmarks.support.club_player import club_player
from benchmarks.support.crowd import Measured, TelegramPlayer, crowd
from benchmarks.support.running import Size, command_line, counted, report
from bot.views.pictures.typefaces import FOLDER as FONTS
from engine.games import GAMES
from tests.support.shared import ROOT

# The last commit at which nobody had a quicker opponent than the polynomial.
POLYNOMIAL_RELEASE = "5a3ae67"
PEOPLE, ROUNDS, NIM_GAMES = 4, 5, 3
GAME, CHECKERS_PEOPLE, MOST_MOVES, SLIPS = GAMES["checkers"], 1, 40, 0.25
NINE_CUPS = "Cups 2 to 10"
_PLAYED = re.compile(r"played (\d+(?:[-x]\d+)+)")

# Plays one round, and gives the CPU milliseconds of a reply.
Round = Callable[[Measured, Sequence[TelegramPlayer], Random, Size], Awaitable[float]]


async def nine_cups(
    bot: Measured, players: Sequence[TelegramPlayer], rng: Random, size: Size
) -> float:
    """After each game. The release opens on that game's cups, and there the nine are a tap away."""
    spent, games = 0.0, size.of(NIM_GAMES)
    for _ in range(games):
        for player in players:
            await player.say("/nim 10")
            while takes := [label for label in player.labels if label.startswith("Take")]:
                await player.press(rng.choice(takes))
        for player in players:
            before = bot.cpu_seconds()
            await player.say("/cups")
            if NINE_CUPS in player.labels:
                before = bot.cpu_seconds()
                await player.press(NINE_CUPS)
            else:
                assert sum(label.startswith("Cup ") for label in player.labels) == 9
            assert player.has_picture
            spent += bot.cpu_seconds() - before
    return 1000 * spent / games / len(players)


async def checkers(
    bot: Measured, players: Sequence[TelegramPlayer], rng: Random, size: Size
) -> float:
    """A game each, by a club player who slips one move in four."""
    spent, replies, choose = 0.0, 0, club_player(SLIPS)
    for player in players:
        await player.say("/play checkers")
        position = GAME.start()
        for _ in range(size.of(MOST_MOVES)):
            before, move = bot.cpu_seconds(), choose(position, rng).move
            await player.press(move)
            if "Play again" in player.labels:  # that was a lesson, and not only a reply
                break
            assert player.has_picture
            spent, replies = spent + bot.cpu_seconds() - before, replies + 1
            position = GAME.play(GAME.play(position, move), _PLAYED.findall(player.text)[-1])
        else:
            await player.say("/resign")
    return 1000 * spent / replies


MEASURES: dict[str, tuple[str, Round, str, int]] = {
    "cups": ("CPU ms for /cups with nine cups", nine_cups, RELEASE, PEOPLE),
    "checkers": ("CPU ms for a checkers reply", checkers, POLYNOMIAL_RELEASE, CHECKERS_PEOPLE),
}


def with_fonts(source: Path) -> Path:
    """Those commits look for DejaVu in Matplotlib, which this one does not install."""
    (data := source / "matplotlib" / "mpl-data" / "fonts").mkdir(parents=True)
    (source / "matplotlib" / "__init__.py").touch()
    (data / "ttf").symlink_to(FONTS)
    return source


async def compare(measure: str, folder: Path, size: Size) -> None:
    what, play_round, commit, people = MEASURES[measure]
    earlier, rng = with_fonts(checked_out(commit, folder)), Random(0)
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
