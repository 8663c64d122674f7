"""The real `matchbox serve` under load on loopback, durable commits included. Linux only.

    .venv/bin/python -m benchmarks.serving [MEASURE ...]

CPU per move is the server's and its workers' CPU over all presses. About one in four is
`Play again`, which is a durable commit and a new board, as a move is.
"""

import asyncio
import itertools
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager
from functools import partial
from pathlib import Path

from benchmarks.support import big_database
from benchmarks.support.crowd import DiscordPlayer, Measured, Player, Tally, crowd, lasting, play
from benchmarks.support.running import Size, command_line, counted, progress, report
from tests.support.bots import until

PEOPLE, ROUNDS, BURSTS = 200, 3, 6
Fresh = Iterator[Path]
Crowd = AbstractAsyncContextManager[tuple[Measured, list[Player]]]


def p99(tally: Tally) -> float:
    return statistics.quantiles(tally.latencies, n=100, method="inclusive")[98] * 1000


async def compare(
    what: str,
    ours: Callable[[], Awaitable[float]],
    base: Callable[[], Awaitable[float]],
    size: Size,
) -> None:
    """Reports alternating rounds, so that a change in the machine's load touches both alike."""
    report(what, [(await ours(), await base()) for _ in counted("round", range(size.of(ROUNDS)))])


async def burst(bot: Measured, players: Sequence[Player], size: Size) -> tuple[float, int]:
    """The CPU milliseconds and the presses of a short spell of play."""
    before, moves = bot.cpu_seconds(), size.of(150) + 2 * len(players)
    tally = await play(players, lambda tally: tally.moves >= moves)
    return 1000 * (bot.cpu_seconds() - before), tally.moves + tally.games


async def compare_cpu(what: str, ours: Crowd, base: Crowd, size: Size) -> None:
    """Keeps both up for short turns, since a shared machine's speed drifts within seconds."""

    def per_press(bursts: Sequence[tuple[float, int]]) -> float:
        return sum(cpu for cpu, _ in bursts) / sum(presses for _, presses in bursts)

    async def turn() -> list[tuple[float, int]]:
        return [await burst(*each, size) for each in (mine, theirs)]

    async with ours as mine, base as theirs:
        await turn()  # which warms them up
        rounds = [[await turn() for _ in range(BURSTS)] for _ in counted("round", range(ROUNDS))]
    report(what, [list(map(per_press, zip(*each, strict=True))) for each in rounds])


async def against_stock(platform: str, fresh: Fresh, size: Size) -> None:
    for people in sorted({size.of(PEOPLE), 1}, reverse=True):
        await compare_cpu(
            f"CPU ms per {platform} move, {people} playing flat out",
            crowd(next(fresh), [platform], people),
            crowd(next(fresh), [platform], people, stock=True),
            size,
        )


async def throughput(fresh: Fresh, size: Size) -> None:
    async def moves_a_second(bot: Measured, players: Sequence[Player]) -> float:
        bot.telegram.latency, began = 0.05, time.monotonic()
        tally = await play(players, lasting(size.of(10)))
        # Every press, since the stock bot's games never end.
        return (tally.moves + tally.games) / (time.monotonic() - began)

    people = size.of(PEOPLE)
    async with (
        crowd(next(fresh), ["telegram"], people) as ours,
        crowd(next(fresh), ["telegram"], people, stock=True) as base,
    ):
        what = f"Telegram presses a second, {people} playing, 50 ms a call"
        await compare(what, lambda: moves_a_second(*ours), lambda: moves_a_second(*base), size)


async def big(fresh: Fresh, size: Size) -> None:
    stored = size.of(100_000, least=2)
    progress(f"storing {(games := stored * big_database.GAMES_EACH):,} games")
    await big_database.build(full := next(fresh), people=stored)
    await compare_cpu(
        f"CPU ms per move with {games:,} games stored ({full.stat().st_size / 1e6:,.0f} MB)",
        crowd(full, ["telegram"], size.of(PEOPLE)),
        crowd(next(fresh), ["telegram"], size.of(PEOPLE)),
        size,
    )


async def heavy(fresh: Fresh, size: Size) -> None:
    people, trainers = size.of(100, least=2), size.of(40)

    async def train_and_look(person: DiscordPlayer) -> None:
        def pictures() -> int:
            return sum(bool(each.files) for each in person.fake.messages(person.channel))

        for name, options, sent in itertools.cycle(
            [("train", {"games": size.of(20_000, least=100)}, 2), ("cups", {}, 1)]
        ):
            goal = pictures() + sent
            await person.fake.slash(person.user, person.channel, name, game="nim", **options)
            await until(lambda goal=goal: pictures() >= goal, seconds=300, every=1)

    async def latency(busy: int) -> float:
        async with crowd(next(fresh), ["discord"], people) as (bot, players):
            others = [DiscordPlayer(bot.discord, 1000 + n) for n in range(busy)]
            working = [asyncio.create_task(train_and_look(person)) for person in others]
            await play(players, lasting(size.of(3)), pause=1)
            tally = await play(players, lasting(size.of(20, least=2)), pause=1)
            for task in working:
                task.cancel()
            return p99(tally)

    what = f"p99 ms a move, {people} playing, while {trainers} run /train and /cups"
    await compare(what, lambda: latency(trainers), lambda: latency(0), size)


async def memory(fresh: Fresh, size: Size) -> None:
    games, readings = size.of(5_000), []
    async with crowd(next(fresh), ["telegram", "discord"], size.of(100)) as (bot, players):
        for done in range(games, 11 * games, games):
            await play(players, lambda tally: tally.games >= games)
            readings.append(bot.megabytes())
            progress(f"{readings[-1]:.1f} MB after {done:,} games of {10 * games:,}")
    report(f"Server MB after {done:,} games, and after {games:,}", [(readings[-1], readings[0])])


async def deadline(fresh: Fresh, size: Size) -> None:
    people, pause = size.of(1000, least=2), size.of(5)
    async with crowd(next(fresh), ["discord"], people) as (bot, players):
        before, began = bot.cpu_seconds(), time.monotonic()
        tally = await play(players, lasting(size.of(40, least=2)), pause)
        load = (bot.cpu_seconds() - before) / (time.monotonic() - began)
    print(
        f"{people:,} on Discord, a press every {pause} s:"
        f" {tally.missed} of {tally.moves + tally.games:,}"
        f" missed, p99 {p99(tally):.0f} ms,"
        f" slowest {max(tally.latencies) * 1000:.0f} ms,"
        f" {load:.0%} of a core"
    )


MEASURES = {
    **{f"{each}_cpu": partial(against_stock, each) for each in ("telegram", "discord")},
    **{each.__name__: each for each in (throughput, big, heavy, memory, deadline)},
}


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("measures", nargs="*", help=f"default: {', '.join(MEASURES)}")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        fresh = (Path(folder, f"{number}.db") for number in itertools.count())
        for name in asked.measures or MEASURES:
            progress(name)
            asyncio.run(MEASURES[name](fresh, asked.size))


if __name__ == "__main__":
    main()
