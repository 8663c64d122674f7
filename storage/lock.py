"""Locks between processes. SQLite's own lock works on every system, and ends with the process."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from storage.errors import BadDatabase, DatabaseCause


def sole_server(database: Path) -> AbstractContextManager[None]:
    """A lock, since a second server would answer the inbox again. Raises BadDatabase."""
    return _locked(database, "lock", BadDatabase(DatabaseCause.ALREADY_SERVED, path=database))


def sole_copier(database: Path) -> AbstractContextManager[None]:
    """A lock, since `matchbox chat` makes backups too, beside a server. Raises BadDatabase."""
    if_taken = BadDatabase(DatabaseCause.ALREADY_BACKING_UP, path=database)
    return _locked(database, "backups-lock", if_taken)


@contextmanager
def _locked(database: Path, suffix: str, if_taken: BadDatabase) -> Iterator[None]:
    lock_file = database.resolve().with_name(f"{database.resolve().name}.{suffix}")
    try:
        lock_file.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(lock_file, timeout=0, isolation_level=None)
    except (OSError, sqlite3.OperationalError) as error:
        raise BadDatabase(DatabaseCause.CANNOT_OPEN, path=database, error=error) from error
    with closing(connection) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise if_taken from None
        yield
