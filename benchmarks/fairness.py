"""How long a cheap move takes while thirty other people ask for something costly.

    .venv/bin/python -m benchmarks.fairness [MEASURE ...]

The whole conversation runs, with its workers and durable commits, but with no platform. The thirty
send at the same instant. Just behind them a stranger starts to move, again and again until all
thirty have been answered, and the stranger's slowest move is what counts.
"""

import asyncio
import re
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from benchmarks.support.running import Size, command_line, counted, report
from bot import app
from bot.chat.conversation import Conversation
from bot.config import Settings
from tests.support.talk import Talker

ROUNDS, CROWD, MEMBERS, PAST_CHALLENGES, MOVES_ALONE = 3, 30, 300, 100, 20
Move = Callable[[], Awaitable[float]]
EVERYONE_PLAYED = """
    INSERT INTO entries
        (challenge_id, member_id, started, finished, won, score, shown_score, extra_games, playing)
    SELECT challenges.id, members.id, games, games, 0, members.id % 100, members.id % 100, 0, 0
    FROM challenges, members
    WHERE challenges.id = (SELECT max(id) FROM challenges) AND role = 'student'
"""


def mover(conversation: Conversation, game: str, labels: str) -> Move:
    """Each call makes one move, starting a game if need be, and returns the move's milliseconds."""
    stranger, buttons = Talker(conversation, "Stranger"), list[str]()

    async def move() -> float:
        nonlocal buttons
        while not (moves := [each for each in buttons if re.fullmatch(labels, each)]):
            seen = await stranger.say(f"/play {game}")
            assert seen.buttons, seen
            buttons = seen.buttons
        began = time.perf_counter()
        seen = await stranger.press(moves[0])
        assert not seen.notice, seen
        buttons = [] if "Play again" in seen.buttons else seen.buttons
        return 1000 * (time.perf_counter() - began)

    return move


async def alone(move: Move) -> float:
    return statistics.median([await move() for _ in range(MOVES_ALONE)])


async def among(move: Move, crowd: Sequence[Talker], line: str) -> tuple[float, float]:
    """The milliseconds of the slowest move, and until the last of the crowd was answered."""

    async def ask(person: Talker) -> float:
        seen = await person.say(line)
        assert not seen.notice, seen
        return 1000 * (time.perf_counter() - began)

    began = time.perf_counter()
    answers = asyncio.gather(*map(ask, crowd))
    await asyncio.sleep(0)
    slowest = await move()
    while not answers.done():
        slowest = max(slowest, await move())
    return slowest, max(await answers)


async def old_class(conversation: Conversation, size: Size) -> list[Talker]:
    """A full class's students. All have played in every challenge, the open one too."""
    teacher, database = Talker(conversation, "Teacher"), conversation.services.database
    code = re.findall(r"Code: (\w+)", (await teacher.say("/class new Year 9")).text)[0]
    students = [Talker(conversation, f"Student {n}") for n in range(size.of(MEMBERS - 1))]
    await asyncio.gather(*(each.say(f"/join {code}") for each in students))
    for _ in range(size.of(PAST_CHALLENGES) + 1):
        await database.write(lambda tx: tx.execute("UPDATE challenges SET deadline = 1").rowcount)
        assert not (await teacher.say("/challenge coach")).notice
        added = await database.write(lambda tx: tx.execute(EVERYONE_PLAYED).rowcount)
        assert added == len(students)
    return students


async def leaderboards(conversation: Conversation, size: Size) -> None:
    students, move = await old_class(conversation, size), mover(conversation, "nim", r"Take \d")
    crowd, rounds = students[: size.of(CROWD)], []
    for _ in counted("round", range(size.of(ROUNDS))):
        usual = await alone(move)
        slowest, _ = await among(move, crowd, "/leaderboard")
        rounds.append((slowest, usual))
    report(f"Slowest Nim move during {len(crowd)} leaderboards, and a move alone (ms)", rounds)


async def checkers(conversation: Conversation, size: Size) -> None:
    move, rounds = mover(conversation, "3on15line", r"\d+"), []
    await alone(move)
    for round_ in counted("round", range(size.of(ROUNDS))):
        crowd = [Talker(conversation, f"Player {round_} {n}") for n in range(size.of(CROWD))]
        await asyncio.gather(*(each.say("/play checkers") for each in crowd))
        rounds.append(await among(move, crowd, "11-15"))
    report(f"Slowest 3on15line move among {len(crowd)} checkers moves, and all those (ms)", rounds)


MEASURES = {each.__name__: each for each in (leaderboards, checkers)}


async def main(measures: Sequence[str], size: Size) -> None:
    for name in measures or MEASURES:
        with tempfile.TemporaryDirectory() as folder:
            settings = Settings(database=Path(folder, "matchbox.db"))
            async with app.open_conversation(settings, seed=0, limited=False) as conversation:
                await MEASURES[name](conversation, size)


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    asyncio.run(main(**vars(parser.parse_args())))
