"""A school-sized database, made by copying one person's real games."""

import asyncio
import contextlib
import sqlite3
from pathlib import Path

from bot import app
from bot.chat.request import Request, Sender, Typed
from bot.config import Settings

GAMES_EACH = 10
COPIES = """
    INSERT INTO people (id, platform, account)
        SELECT n + 1, 'telegram', 999000000 + n * 7919 FROM copy;
    INSERT INTO learners (id, person_id, game, rule, version, last_report, state, base_state)
        SELECT n + 1, n + 1, game, rule, version, last_report, state, base_state
        FROM copy, (SELECT * FROM learners WHERE id = 1);
    INSERT INTO chosen_learners (person_id, game, learner_id) SELECT n + 1, 'nim', n + 1 FROM copy;
    INSERT INTO matches (id, game, start, status, plies, winner)
        SELECT n * {each} + id, game, start, status, plies, winner
        FROM copy CROSS JOIN first_matches;
    INSERT INTO seats
        (match_id, seat, person_id, learner_id, player, slot, report, taught_version, result)
        SELECT n * {each} + match_id, seat, person_id + n, learner_id + n, player, slot, report,
        taught_version, result FROM copy CROSS JOIN first_seats;
    INSERT INTO turns (match_id, ply, seat, move, why)
        SELECT n * {each} + match_id, ply, seat, move, why FROM copy CROSS JOIN first_turns;
"""


async def build(path: Path, people: int) -> None:
    async with app.open_conversation(
        Settings(database=path), seed=0, limited=False
    ) as conversation:
        for line in ["/nim", *["1"] * 5] * GAMES_EACH:
            await conversation.answer(Request(Sender("telegram", "1", ""), Typed(line)))
    await asyncio.to_thread(_copy, path, people)


def _copy(path: Path, people: int) -> None:
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000")
        database.execute("CREATE TEMP TABLE copy (n INTEGER PRIMARY KEY)")
        database.executemany("INSERT INTO copy VALUES (?)", zip(range(1, people)))
        for table in ("matches", "seats", "turns"):
            database.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
        database.executescript(COPIES.format(each=GAMES_EACH))
        assert database.execute("SELECT count(*) FROM matches").fetchone() == (people * GAMES_EACH,)
