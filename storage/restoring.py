"""Makes a copy of a backup ready to take the database's place."""

import secrets
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from storage import carry_over, retention, schema
from storage.database import Transaction, Work
from storage.errors import BadDatabase

T = TypeVar("T")
# How far ids skip. If the replaced file told its own, only its log can have been lost. If not, they
# go far enough to pass a lost file's, and to a random point, so that two such restores differ.
# Buttons have room for nine digits.
SHORT_LEAP, LONG_LEAPS = 10**5, range(10**7, 10**8)
# What was waiting for an answer or for delivery has had it since, and may name anyone.
_DROP_WHAT_WAITED = """
    DELETE FROM prompts;
    DELETE FROM awaited_lines;
    DELETE FROM page_links;
    UPDATE team_lists SET shown = revision;
    DELETE FROM seat_requests;
    DELETE FROM owed_messages WHERE address IS NOT NULL;
    UPDATE greetings SET chat = NULL;
"""
_CONTRADICTION = """
    EXISTS (SELECT 1 FROM main.people AS a JOIN replaced.people AS b USING (id)
        WHERE (a.platform, a.account) != (b.platform, b.account))
    OR EXISTS (SELECT 1 FROM main.classes AS a JOIN replaced.classes AS b USING (id)
        WHERE a.code != b.code)
"""


class Obstacle(Enum):
    """Why the replaced file could not say what has changed since the backup."""

    MISSING = auto()
    UNREADABLE = auto()
    ANOTHER_DATABASE = auto()
    # It was itself restored from an earlier backup, at a time when nothing could be carried over.
    OLDER = auto()


@dataclass(slots=True)
class Carried:
    obstacle: Obstacle | None = None
    forgotten: int = 0
    # Those that the backup has, and the replaced file has not.
    classes_back: int = 0


def prepare(new: sqlite3.Connection, replaced: Path, workplace: Path) -> Carried:
    """Upgrades `new`, and brings into it what must outlast a restore. `replaced` is only read."""
    has_token = _holds(new, "EXISTS (SELECT 1 FROM sqlite_master WHERE name = 'identity')")
    _upgrade(new)
    carried, ids_given = Carried(), dict[str, int]()
    try:
        uri = _read_only(_upgraded(replaced, workplace))
        new.execute("ATTACH ? AS replaced", (uri,))
        ids_given = _highest_ids(new, "replaced")
        _carry(new, carried, has_token)
    except (sqlite3.DatabaseError, BadDatabase) as error:
        if getattr(error, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_WRITE"):
            raise  # this disk's fault, so it is worth another try
        carried.obstacle = Obstacle.UNREADABLE if replaced.exists() else Obstacle.MISSING
    new.rollback()
    with suppress(sqlite3.OperationalError):
        new.execute("DETACH replaced")
    with new:
        new.executescript(f"BEGIN; {_DROP_WHAT_WAITED}")
        skip_ids(new, ids_given, secrets.choice(LONG_LEAPS) if carried.obstacle else SHORT_LEAP)
        for table in ("browsers", *(life.table for life in retention.LIVES)):
            new.execute(f"UPDATE {table} SET seen_at = NULL")  # every life starts again
    new.execute("VACUUM")  # no byte of the forgotten may stay
    return carried


def skip_ids(tx: Transaction, elsewhere: dict[str, int], leap: int) -> None:
    """New rows get ids that neither this file nor any later state of it can have given out."""
    here = _highest_ids(tx, "main")
    counted = tx.execute("SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'")
    rows = [(name, max(here.get(name, 0), elsewhere.get(name, 0)) + leap) for (name,) in counted]
    tx.execute("DELETE FROM sqlite_sequence")
    tx.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", rows)


def _carry(new: sqlite3.Connection, carried: Carried, has_token: bool) -> None:
    """Carry things over in steps, each of which stands if the replaced file is damaged later on."""
    if not has_token:
        new.execute("REPLACE INTO main.identity SELECT * FROM replaced.identity")
    if not _is_same_database(new, has_token):
        carried.obstacle = Obstacle.ANOTHER_DATABASE
        return
    new.execute("INSERT OR IGNORE INTO main.gone SELECT * FROM replaced.gone")
    is_older = _holds(new, "(SELECT seconds FROM replaced.uptime) < (SELECT seconds FROM uptime)")
    try:
        if not is_older:
            _commit(new, carry_over.seats)
    finally:
        carried.forgotten = _commit(new, carry_over.forgetting)
    if is_older:
        carried.obstacle = Obstacle.OLDER
    else:
        _commit(new, carry_over.access)
    carried.classes_back = _commit(new, carry_over.deleted_classes)


def _is_same_database(new: sqlite3.Connection, has_token: bool) -> bool:
    """Whether an id means the same in both. A server that lost its file may have begun another."""
    if has_token:
        return _holds(new, "(SELECT token FROM identity) = (SELECT token FROM replaced.identity)")
    then, now = _highest_ids(new, "main"), _highest_ids(new, "replaced")
    has_grown = all(now.get(each, 0) >= then.get(each, 0) for each in ("people", "matches"))
    return has_grown and not _holds(new, _CONTRADICTION)


def _upgraded(replaced: Path, workplace: Path) -> Path:
    """The file itself, or an upgraded copy if its schema is an older one."""
    with closing(sqlite3.connect(_read_only(replaced), uri=True)) as old:
        if schema.check(old) == len(schema.migrations()):
            return replaced
        with closing(sqlite3.connect(copy := workplace / "replaced", isolation_level=None)) as new:
            old.backup(new)
            _upgrade(new)
    return copy


def _upgrade(connection: sqlite3.Connection) -> None:
    connection.executescript("PRAGMA journal_mode = DELETE; PRAGMA foreign_keys = ON")
    _commit(connection, schema.migrate)


def _commit(connection: sqlite3.Connection, work: Work[T]) -> T:
    with connection:
        connection.execute("BEGIN")
        return work(connection)


def _read_only(path: Path) -> str:
    return f"{path.absolute().as_uri()}?mode=ro"


def _highest_ids(connection: sqlite3.Connection, file: str) -> dict[str, int]:
    return dict(connection.execute(f"SELECT name, seq FROM {file}.sqlite_sequence"))


def _holds(connection: sqlite3.Connection, condition: str) -> bool:
    return bool(connection.execute(f"SELECT {condition}").fetchone()[0])
