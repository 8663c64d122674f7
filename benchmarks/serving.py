"""The real `matchbox serve` under load on loopback, durable commits included. Linux only.

    .venv/bin/python -m benchmarks.serving [MEASURE ...]

CPU per move is the server's and its workers' CPU over all presses. About one in four is
`Play again`, which is a durable commit and a new board, as a move is.
"""

import argparse
import asyncio
import itertools
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path

from benchmarks import big_database
from benchmarks.crowd import DiscordPlayer, Measured, Player, Tally, crowd, play
from tests.support.bots import until

ROUNDS, BURSTS = 3, 6
Fresh = Iterator[Path]
Crowd = AbstractAsyncContextManager[tuple[Measured, list[Player]]]


def lasting(seconds: float) -> Callable[[Tally], bool]:
    end = time.monotonic() + seconds
    return lambda tally: time.monotonic() > end


def p99(tally: Tally) -> float:
    return statistics.quantiles(tally.latencies, n=100)[98] * 1000


def report(what: str, pairs: Sequence[Sequence[float]]) -> None:
    mine, theirs = (statistics.median(column) for column in zip(*pairs, strict=True))
    ratios = sorted(a / b for a, b in pairs)
    spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
    print(
        f"{what}: {mine:.2f} against {theirs:.2f}, ratio {statistics.median(ratios):.2f} ({spread})"
    )


async def compare(
    what: str, ours: Callable[[], Awaitable[float]], base: Callable[[], Awaitable[float]]
) -> None:
    """In alternating rounds, so that a change in the machine's load touches both alike."""
    report(what, [(await ours(), await base()) for _ in range(ROUNDS)])


async def burst(bot: Measured, players: Sequence[Player]) -> tuple[float, int]:
    """Its CPU milliseconds, and its presses."""
    before = bot.cpu_seconds()
    tally = await play(players, lambda tally: tally.moves >= 150 + 2 * len(players))
    return 1000 * (bot.cpu_seconds() - before), tally.moves + tally.games


async def compare_cpu(what: str, ours: Crowd, base: Crowd) -> None:
    """Both stay up and take short turns: a shared machine's speed drifts within seconds."""

    def per_press(bursts: Sequence[tuple[float, int]]) -> float:
        return sum(cpu for cpu, _ in bursts) / sum(presses for _, presses in bursts)

    async with ours as mine, base as theirs:
        turns = [(await burst(*mine), await burst(*theirs)) for _ in range(1 + ROUNDS * BURSTS)]
    # The first turn warms them up.
    rounds = (turns[at : at + BURSTS] for at in range(1, len(turns), BURSTS))
    report(what, [list(map(per_press, zip(*each, strict=True))) for each in rounds])


async def _against_stock(fresh: Fresh, platform: str, people: int) -> None:
    await compare_cpu(
        f"CPU ms per {platform} move, {people} playing flat out",
        crowd(next(fresh), [platform], people),
        crowd(next(fresh), [platform], people, stock=True),
    )


async def telegram_cpu(fresh: Fresh) -> None:
    for people in (200, 1):
        await _against_stock(fresh, "telegram", people)


async def discord_cpu(fresh: Fresh) -> None:
    for people in (200, 1):
        await _against_stock(fresh, "discord", people)


async def throughput(fresh: Fresh) -> None:
    async def moves_a_second(stock: bool) -> float:
        async with crowd(next(fresh), ["telegram"], 200, stock) as (bot, players):
            bot.telegram.latency, began = 0.05, time.monotonic()
            tally = await play(players, lambda tally: tally.moves >= (1 if stock else 3000))
            return tally.moves / (time.monotonic() - began)

    what = "Telegram moves a second, 200 players, 50 ms a call"
    await compare(what, lambda: moves_a_second(False), lambda: moves_a_second(True))


async def big(fresh: Fresh) -> None:
    await big_database.build(full := next(fresh), people=100_000)
    await compare_cpu(
        f"CPU ms per move with 1,000,000 games stored ({full.stat().st_size / 1e6:,.0f} MB)",
        crowd(full, ["telegram"], 200),
        crowd(next(fresh), ["telegram"], 200),
    )


async def heavy(fresh: Fresh) -> None:
    async def train_and_look(person: DiscordPlayer) -> None:
        def pictures() -> int:
            return sum(bool(each.files) for each in person.fake.messages(person.channel))

        for name, options, sent in itertools.cycle(
            [("train", {"games": 20_000}, 2), ("cups", {}, 1)]
        ):
            goal = pictures() + sent
            await person.fake.slash(person.user, person.channel, name, game="nim", **options)
            await until(lambda goal=goal: pictures() >= goal, seconds=300, every=1)

    async def latency(busy: int) -> float:
        async with crowd(next(fresh), ["discord"], 100) as (bot, players):
            others = [DiscordPlayer(bot.discord, 1000 + n) for n in range(busy)]
            working = [asyncio.create_task(train_and_look(person)) for person in others]
            await play(players, lasting(3), pause=1)
            tally = await play(players, lasting(20), pause=1)
            for task in working:
                task.cancel()
            return p99(tally)

    what = "p99 ms a move, 100 playing, while 40 run /train and /cups"
    await compare(what, lambda: latency(40), lambda: latency(0))


async def memory(fresh: Fresh) -> None:
    async def after(players: Sequence[Player], games: int) -> float:
        await play(players, lambda tally: tally.games >= games)
        return bot.megabytes()

    async with crowd(next(fresh), ["telegram", "discord"], 100) as (bot, players):
        early, late = await after(players, 5_000), await after(players, 45_000)
    print(f"Server MB after 50,000 games: {late:.1f} against {early:.1f}, ratio {late / early:.2f}")


async def deadline(fresh: Fresh) -> None:
    async with crowd(next(fresh), ["discord"], 1000) as (bot, players):
        before, began = bot.cpu_seconds(), time.monotonic()
        tally = await play(players, lasting(40), pause=5)
        load = (bot.cpu_seconds() - before) / (time.monotonic() - began)
    print(
        f"1,000 on Discord, a press every 5 s: {tally.missed} of {tally.moves + tally.games:,}"
        f" missed, p99 {p99(tally):.0f} ms,"
        f" slowest {max(tally.latencies) * 1000:.0f} ms,"
        f" {load:.0%} of a core"
    )


MEASURES = {
    each.__name__: each
    for each in (telegram_cpu, discord_cpu, throughput, big, heavy, memory, deadline)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measures", nargs="*", help=f"default: {', '.join(MEASURES)}")
    names = parser.parse_args().measures or list(MEASURES)
    with tempfile.TemporaryDirectory() as folder:
        fresh = (Path(folder, f"{number}.db") for number in itertools.count())
        for name in names:
            asyncio.run(MEASURES[name](fresh))


if __name__ == "__main__":
    main()
