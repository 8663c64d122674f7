"""Studies a PDN file a piece at a time, so that memory does not grow with it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from engine.games.checkers.pdn import Reader, Skipped
from engine.jobs import Job, Step
from engine.learners.samuel.signature import examples
from engine.learners.samuel.tables import Example, Tables

# Some 24,000 games. A piece is about 100 of them.
MAX_BYTES, PIECE_BYTES = 10_000_000, 40_000
MOST_NAMED = 1000


@dataclass
class Reading:
    tables: Tables
    # The legal games, whatever their result.
    games: int = 0
    # The first of the others, and how many there were.
    skipped: list[Skipped] = field(default_factory=list)
    skipped_count: int = 0
    moves: int = 0
    reader: Reader = field(default_factory=Reader)


def study(tables: Tables, pieces: Iterable[str], size: int) -> Job[Reading]:
    """`size` is the file's, in bytes. Progress is in kilobytes."""
    reading, done, total = Reading(tables), 0, size // 1000 + 1
    for piece in pieces:
        reading = yield Step(partial(read, reading, piece), min(done // 1000, total), total)
        done += len(piece)
    finished: Reading = yield Step(partial(read, reading, "", last=True), total, total)
    return finished


def read(reading: Reading, text: str, last: bool = False) -> Reading:
    found: list[Example] = []
    for game in reading.reader.feed(text, last):
        if isinstance(game, Skipped):
            reading.skipped_count += 1
            reading.skipped += [game][: MOST_NAMED - len(reading.skipped)]
        else:
            result = game.result and game.result.for_seat(game.first_to_move)
            found += [each for _, each in examples(game.boards, result)]
            reading.games += 1
    reading.tables.count(found)
    reading.moves += len(found)
    return reading
