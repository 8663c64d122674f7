"""Checking a database file, and copying it. Safe beside a running server."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from storage import schema
from storage.errors import BadDatabase, DatabaseCause

# A backup leaves at least this much of the database's disk free.
SPARE_BYTES = 100_000_000
# Synced so many at a time, since a move's own sync may have to wait for the copy's.
PAGES_IN_A_STEP = 256


@dataclass(frozen=True, slots=True)
class Contents:
    schema_version: int
    people: int
    learners: int
    games: int


def inspect(path: Path) -> Contents:
    """What the database holds, after checking every page of it. Raises BadDatabase."""
    with existing(path) as connection:
        return _checked(connection)


def require_room(database: Path, folder: Path) -> None:
    """Check that a copy fits, and leaves the database room to grow. Raises BadDatabase."""
    with existing(database) as source:
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        [needed] = source.execute(size).fetchone()
    with writing(folder):
        if folder.stat().st_dev == database.stat().st_dev:
            needed += SPARE_BYTES
        free = shutil.disk_usage(folder).free
    if free < needed:
        raise BadDatabase(
            DatabaseCause.NO_ROOM, path=folder, needed=needed // 10**6 + 1, free=free // 10**6
        )


def copy(database: Path, target: Path, stop: Event | None = None) -> Contents:
    """One consistent, checked file, which appears whole or not at all. Raises BadDatabase."""
    partial, stop = target.with_name(f"{target.name}.partial"), stop or Event()
    try:
        with writing(target):
            with existing(database) as source:
                # Held throughout, or each move would make the copying start again.
                source.execute("BEGIN")
                schema.check(source)
                with writing(target):
                    _copy_pages(source, partial, stop)
            with closing(sqlite3.connect(partial)) as made:
                made.set_progress_handler(stop.is_set, 100_000)
                # The pages were copied as they are, so any damage is the original's.
                with _blaming(database):
                    contents = _checked(made)
                if contents.schema_version:
                    # Requests in flight will be long out of date by the time of a restore.
                    made.executescript("PRAGMA secure_delete = ON; DELETE FROM inbox")
            partial.replace(target)
    finally:
        with suppress(OSError):
            partial.unlink()
    return contents


@contextmanager
def existing(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to a file that is there already. Raises BadDatabase."""
    with _blaming(path):
        if not path.is_file():
            raise BadDatabase(
                DatabaseCause.IS_A_FOLDER if path.is_dir() else DatabaseCause.NO_SUCH_FILE
            )
        if not os.access(path, os.R_OK):
            raise BadDatabase(DatabaseCause.MAY_NOT_READ)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            yield connection


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """A guard that raises BadDatabase, naming this file, if the disk fails."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        detail = error.strerror if isinstance(error, OSError) else str(error)
        raise BadDatabase(DatabaseCause.CANNOT_WRITE, path=path, detail=detail) from error


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, BadDatabase) as error:
        if isinstance(error, BadDatabase) and "path" in error.facts:
            raise
        raise BadDatabase(DatabaseCause.CANNOT_USE, path=path, error=error) from error


def _copy_pages(source: sqlite3.Connection, target: Path, stop: Event) -> None:
    def sync(*_: int) -> None:
        if stop.is_set():
            raise InterruptedError
        os.fsync(file.fileno())

    target.unlink(missing_ok=True)
    target.touch(mode=0o600)  # it will hold students' names
    with target.open("r+b") as file, closing(sqlite3.connect(target)) as made:
        made.execute("PRAGMA journal_mode = OFF").fetchall()
        source.backup(made, pages=PAGES_IN_A_STEP, progress=sync)
        made.execute("PRAGMA journal_mode = DELETE").fetchall()


def _checked(connection: sqlite3.Connection) -> Contents:
    version = schema.check(connection)
    schema.check_pages(connection, thoroughly=True)
    if connection.execute("PRAGMA foreign_key_check").fetchone():
        raise BadDatabase(DatabaseCause.ROW_REFERS_TO_A_MISSING_ROW)
    if not version:
        return Contents(0, 0, 0, 0)
    tables = ("people", "learners", "matches")
    counts = (connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables)
    return Contents(version, *counts)
