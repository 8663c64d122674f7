"""What one /forget costs everyone else, among many people.

    .venv/bin/python -m benchmarks.forgetting

Each of 200,000 has a browser, a personal code, a waiting question and a name in a class of 30.
The whole conversation runs, with its upkeep and durable commits, but with no platform. A stranger
moves again and again, and their slowest move is set against their usual one.
"""

import asyncio
import contextlib
import re
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path

from benchmarks.fairness import Move, mover
from benchmarks.support.running import Size, command_line, counted, progress, report
from bot import app
from bot.chat.conversation import Conversation
from bot.config import Settings
from storage.database import open_database
from tests.support.talk import Talker

PEOPLE, ROUNDS, MOVES_FOR_THE_USUAL = 200_000, 5, 200
# Long enough for any work that a /forget leaves for later.
WATCHED_SECONDS = 3
CROWD = """
    WITH RECURSIVE crowd (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM crowd WHERE n < {people})
    INSERT INTO people (platform, account) SELECT 'web', hex(randomblob(12)) FROM crowd;
    INSERT INTO browsers (digest, platform, account, used_at, seen_at, has_played)
        SELECT randomblob(32), platform, account, 0, 0, 1 FROM people;
    INSERT INTO personal_codes (digest, person_id, from_teacher)
        SELECT randomblob(32), id, 0 FROM people;
    INSERT INTO prompts (person_id, content) SELECT id, json_object('command', account) FROM people;
    INSERT INTO classes (id, name, code, time_zone)
        SELECT DISTINCT id / 30 + 1, 'Year 9', 'C' || (id / 30), 'UTC' FROM people;
    INSERT INTO members (class_id, person_id, role, alias, name)
        SELECT id / 30 + 1, id, 'student', 'Alias ' || id, hex(randomblob(8)) FROM people;
"""


async def build(path: Path, people: int) -> None:
    async with open_database(path):
        pass
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.executescript(f"PRAGMA cache_size = -500000; {CROWD.format(people=people)}")


async def slowest_during(move: Move, work: Awaitable[object]) -> float:
    task, slowest = asyncio.ensure_future(work), 0.0
    while not task.done():
        slowest = max(slowest, await move())
    await task
    return slowest


async def usual(move: Move) -> float:
    return statistics.median([await move() for _ in range(MOVES_FOR_THE_USUAL)])


async def start_up(conversation: Conversation) -> None:
    database = conversation.services.database
    while not database.backups.files():  # noqa: ASYNC110 (nothing else tells of it)
        await asyncio.sleep(0.1)
    await database.finish_scrubbing()


async def pupil(conversation: Conversation, name: str) -> Talker:
    """Someone who has played, joined a class and been asked whether they are sure."""
    card = await Talker(conversation, "Teacher").say("/class new Year 9")
    person = Talker(conversation, name)
    for line in ("/join " + re.findall(r"Code: (\w+)", card.text)[0], "/nim", "1", "/forget"):
        await person.say(line)
    return person


async def forget(person: Talker) -> None:
    assert "deleted" in (await person.press("Yes, delete everything")).text
    await asyncio.sleep(WATCHED_SECONDS)


def bytes_written() -> int:
    return int(re.findall(r"wchar: (\d+)", Path("/proc/self/io").read_text())[0])


async def measure(conversation: Conversation, rounds: int) -> None:
    move, began = mover(conversation, "nim", r"Take \d"), time.perf_counter()
    await move()
    slowest = await slowest_during(move, start_up(conversation))
    print(f"The day's backup and the search of the file took {time.perf_counter() - began:.1f} s")
    report("Slowest move meanwhile, and the usual (ms)", [(slowest, await usual(move))])

    during, without = [], []
    for round_ in counted("round", range(rounds)):
        person, typical = await pupil(conversation, f"Zephyrine {round_}"), await usual(move)
        without.append((await slowest_during(move, asyncio.sleep(WATCHED_SECONDS)), typical))
        during.append((await slowest_during(move, forget(person)), typical))
    report("Slowest move during a /forget, and the usual (ms)", during)
    report("Slowest move in as long with no /forget, and the usual (ms)", without)

    await conversation.services.database.scrub()
    person = await pupil(conversation, "Zephyrine")
    before = bytes_written()
    await forget(person)
    print(f"One /forget wrote {(bytes_written() - before) / 1000:,.0f} kB")


async def main(size: Size) -> None:
    people = size.of(PEOPLE, least=30)
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(database=Path(folder, "matchbox.db"))
        progress(f"making {people:,} people")
        await build(settings.database, people)
        print(f"The database has {settings.database.stat().st_size / 1e6:,.0f} MB")
        async with app.open_conversation(settings, seed=0, limited=False) as conversation:
            await measure(conversation, size.of(ROUNDS))
            # By another program, since reading the file here would drop SQLite's locks on it.
            files = [f"{settings.database}{suffix}" for suffix in ("", "-wal")]
            search = await asyncio.create_subprocess_exec("grep", "-q", "Zephyrine", *files)
            assert await search.wait() == 1, "A forgotten name is still in the files"
            print("No forgotten name is in the files")


if __name__ == "__main__":
    asyncio.run(main(command_line(__doc__).parse_args().size))
