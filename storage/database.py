"""The connections: one that writes, durably, and one that reads beside it."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from contextvars import copy_context
from functools import partial
from io import FileIO
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import aiosqlite

from storage import schema
from storage.backup_folder import DAILY_KEPT, BackupFolder
from storage.erasure import Eraser
from storage.errors import BadDatabase, DatabaseCause, Unavailable

T = TypeVar("T")
C = TypeVar("C", bound="_Connection")
Transaction: TypeAlias = sqlite3.Connection
Work: TypeAlias = Callable[[Transaction], T]
_Values: TypeAlias = Sequence[object] | Mapping[str, object]
Batch: TypeAlias = Sequence[Work[Any]]

BUSY_SECONDS = 2.0
# A bigger file would delay each start too long. `matchbox doctor` checks any size.
CHECKED_AT_START = 250_000_000
# So that the first in a crowd does not wait for the last.
MOST_IN_A_BATCH = 64
# Between two steps of a long piece of upkeep, so that moves never queue behind several.
REST_SECONDS = 0.01
# Scrubbing is left for later once readers have held it up this many times.
MOST_HOLD_UPS = 20
# The same, while someone waits to hear that they are forgotten.
SCRUB_TRIES = 4
# A small write may fit where a move's did not, so a failure is held against the disk this long.
FAILING_SECONDS = 15.0


def insert(tx: Transaction, statement: str, values: Sequence[object]) -> int:
    """The new row's id, or 0 if the statement inserted none."""
    # Not RETURNING, which the SQLite of some current Linux releases lacks.
    cursor = tx.execute(statement, values)
    return (cursor.lastrowid or 0) if cursor.rowcount else 0


def first_value(tx: Transaction, query: str, values: _Values) -> T | None:
    """The first column of the first row, or None if there is no row."""
    row = tx.execute(query, values).fetchone()
    return row[0] if row else None


def any_row(tx: Transaction, query: str, values: _Values) -> bool:
    return tx.execute(query, values).fetchone() is not None


def keep_newest(tx: Transaction, table: str, most: int, **matching: object) -> None:
    """Of the rows whose columns have these values, deletes all but the newest."""
    where = " AND ".join(f"{column} = ?" for column in matching)
    older = f"SELECT id FROM {table} WHERE {where} ORDER BY id DESC LIMIT -1 OFFSET ?"
    tx.execute(f"DELETE FROM {table} WHERE id IN ({older})", (*matching.values(), most))


class _Connection(aiosqlite.Connection):
    async def run(self, work: Work[T]) -> T:
        """Run a whole unit of work in one hand-off to the connection's thread.

        aiosqlite's public calls cost a hand-off per statement, so this uses two of its internals.
        """
        try:
            result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        except sqlite3.OperationalError as error:
            raise Unavailable(str(error)) from error
        return result


class _Writer(_Connection):
    """The connection that writes. It makes its own checkpoints, and notes when the disk fails."""

    eraser: Eraser
    failing_until = 0.0

    def prepare(self, path: Path, file: FileIO, connection: sqlite3.Connection) -> None:
        _prepare(path, connection)
        self.eraser = Eraser(connection, path, file)

    def commit_batch(self, batch: Batch, connection: sqlite3.Connection) -> list[Any]:
        try:
            results = _commit(batch, connection)
        except sqlite3.OperationalError:
            self._note_failure()
            raise
        self.attempt(self.eraser.checkpoint_if_due)
        return results

    def attempt(self, upkeep: Callable[[], T]) -> T | None:
        """The upkeep's result, or None if it fails. Commits are safe in the log all the same."""
        try:
            return upkeep()
        except (OSError, sqlite3.DatabaseError):
            self._note_failure()
            return None

    def _note_failure(self) -> None:
        self.failing_until = time.monotonic() + FAILING_SECONDS


class _Batches:
    """Hands a connection all the work that arrived while it was busy, as one transaction.

    Writes then share a sync to disk, and everything shares the hand-off between threads.
    """

    def __init__(
        self, connection: _Connection, run: Callable[[Batch, Transaction], list[Any]]
    ) -> None:
        self._connection, self._run = connection, run
        self._waiting: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._running: asyncio.Task[None] | None = None

    def add(self, work: Work[T]) -> asyncio.Future[T]:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        # As asyncio.to_thread does, so that work sees its own caller's context variables.
        context = copy_context()
        self._waiting.append((lambda tx: context.run(work, tx), done))
        if self._running is None:
            self._running = asyncio.create_task(self._run_waiting())
        return done

    async def drain(self) -> None:
        if self._running:
            await self._running

    async def _run_waiting(self) -> None:
        while batch := self._waiting[:MOST_IN_A_BATCH]:
            del self._waiting[:MOST_IN_A_BATCH]
            try:
                results = await self._connection.run(
                    partial(self._run, [work for work, _ in batch])
                )
            except Exception as error:
                results = [error] * len(batch)
            for (_, done), result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)
        self._running = None


class Database:
    def __init__(self, writer: _Writer, reader: _Connection, backups: BackupFolder) -> None:
        self._writer, self.backups = writer, backups
        self._writes = _Batches(writer, writer.commit_batch)
        self._reads = _Batches(reader, _in_snapshot)

    async def read(self, work: Work[T]) -> T:
        """Run `work` on one consistent snapshot."""
        return await self._reads.add(work)

    async def write(self, work: Work[T]) -> T:
        """Run `work` all or nothing. When this returns, its changes are on disk."""
        return await self._writes.add(work)

    async def takes_writes(self) -> bool:
        """Whether a real write succeeds, and none has failed just now."""
        with suppress(Unavailable):
            await self.write(schema.rewrite_version)
        return time.monotonic() >= self._writer.failing_until

    async def scrub(self) -> None:
        """Clear the files of all that has been deleted, or leave that to `finish_scrubbing`."""
        for _ in range(SCRUB_TRIES):
            if await self._writer.run(lambda _: self._writer.attempt(self._writer.eraser.begin)):
                return
            # As a rule it is a read of our own that holds it up, and this one waits for that.
            with suppress(Unavailable):
                await self.read(lambda _: None)

    async def finish_scrubbing(self) -> None:
        """Scrub step by step, until it is done, or a backup or a full disk holds it up."""
        eraser, hold_ups = self._writer.eraser, 0
        while not eraser.is_done and hold_ups < MOST_HOLD_UPS:
            await asyncio.sleep(REST_SECONDS)
            went_on = await self._writer.run(lambda _: self._writer.attempt(eraser.step))
            hold_ups = 0 if went_on else hold_ups + 1

    async def drain(self) -> None:
        await self._writes.drain()
        await self._reads.drain()


@asynccontextmanager
async def open_database(path: Path, backups_kept: int = DAILY_KEPT) -> AsyncIterator[Database]:
    """Create the database at `path`, or back it up and upgrade it. Raises BadDatabase."""
    async with AsyncExitStack() as stack:
        try:
            _create(path)
            file = stack.enter_context(FileIO(path, "r+"))  # closed last, as Eraser needs
            writer = await stack.enter_async_context(_connect(path, _Writer))
            await writer.run(partial(writer.prepare, path, file))
            reader = await stack.enter_async_context(_connect(path, _Connection))
            await reader.run(lambda tx: tx.execute("PRAGMA query_only = ON").fetchall())
            database = Database(writer, reader, BackupFolder(path, backups_kept))
            await _upgrade(database)
        except (OSError, sqlite3.DatabaseError, Unavailable, BadDatabase) as error:
            if isinstance(error, BadDatabase) and error.cause == DatabaseCause.NOT_UPGRADED:
                raise
            raise BadDatabase(DatabaseCause.CANNOT_OPEN, path=path, error=error) from error
        stack.push_async_callback(database.drain)
        yield database


async def _upgrade(database: Database) -> None:
    backups, version = database.backups, await database.read(schema.check)
    if 0 < version < len(schema.migrations()):
        try:
            await asyncio.to_thread(backups.make, backups.before_upgrade(version))
        except BadDatabase as error:
            raise BadDatabase(
                DatabaseCause.NOT_UPGRADED, path=backups.database, error=error
            ) from error
    await database.write(schema.migrate)


@asynccontextmanager
async def _connect(path: Path, kind: type[C]) -> AsyncIterator[C]:
    # Opened here so that a failure leaves no thread behind. Only that thread uses it afterwards.
    raw = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    connection = kind(lambda: raw, iter_chunk_size=64)
    async with connection:
        yield connection


def _create(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)  # it will hold students' names


def _prepare(path: Path, connection: sqlite3.Connection) -> None:
    # Checked first, because switching to WAL writes to the file.
    schema.check(connection)
    if path.stat().st_size <= CHECKED_AT_START:
        schema.check_pages(connection)
    # Where it is not to be had, SQLite answers with the old mode and no error.
    if connection.execute("PRAGMA journal_mode = WAL").fetchone() != ("wal",):
        raise BadDatabase(DatabaseCause.NO_WRITE_AHEAD_LOG)
    for setting in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", "temp_store=MEMORY"):
        connection.execute(f"PRAGMA {setting}").fetchall()


def _in_snapshot(batch: Batch, connection: sqlite3.Connection) -> list[Any]:
    """Each work's result, or what it raised."""
    results: list[Any] = []
    connection.execute("BEGIN")
    try:
        for work in batch:
            try:
                results.append(work(connection))
            except sqlite3.OperationalError:
                raise
            except Exception as error:
                results.append(error)
    finally:
        connection.rollback()
    return results


def _commit(batch: Batch, connection: sqlite3.Connection) -> list[Any]:
    """Each work's result, or what it raised. One that raises is undone without the others."""
    results: list[Any] = []
    connection.execute("BEGIN IMMEDIATE")
    try:
        for work in batch:
            connection.execute("SAVEPOINT work")
            try:
                results.append(work(connection))
            except sqlite3.OperationalError:
                raise  # SQLite may have rolled back the whole transaction
            except Exception as error:
                connection.execute("ROLLBACK TO work")
                results.append(error)
            connection.execute("RELEASE work")
        connection.commit()
    finally:
        connection.rollback()
    return results
