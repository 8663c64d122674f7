"""What the operator asks for: a backup to one file, and a restore."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from storage import restoring, schema, snapshots
from storage.backup_folder import BackupFolder, note_only
from storage.errors import BadDatabase, DatabaseCause
from storage.lock import sole_server
from storage.restoring import Carried
from storage.snapshots import Contents, existing, writing


@dataclass(frozen=True, slots=True)
class Restored:
    # Where the database that was there has been put.
    aside: Path | None
    carried: Carried


def back_up(database: Path, target: Path) -> Contents:
    """Safe beside a running server. Raises BadDatabase."""
    own_files = [f"{database.resolve()}{suffix}" for suffix in ("", "-wal", "-shm", ".lock")]
    if str(target.resolve()) in own_files:
        raise BadDatabase(DatabaseCause.TARGET_IS_THE_DATABASE, path=target)
    if target.exists():
        try:
            with existing(target) as earlier:
                schema.check(earlier)
        except BadDatabase as error:
            why = error.facts["error"]
            raise BadDatabase(DatabaseCause.WILL_NOT_OVERWRITE, path=target, error=why) from error
    snapshots.require_room(database, target.absolute().parent)
    return snapshots.copy(database, target)


def restore(backup: Path, database: Path) -> Restored:
    """Put a backup in place. Raises BadDatabase, and then the database is as it was."""
    if not snapshots.inspect(backup).schema_version:
        raise BadDatabase(DatabaseCause.BACKUP_EMPTY, path=backup)
    if backup.resolve() == database.resolve():
        raise BadDatabase(DatabaseCause.BACKUP_IS_THE_DATABASE, path=backup)
    folder = BackupFolder(database)
    with writing(database), sole_server(database), _workplace(database) as workplace:
        snapshots.copy(backup, incoming := workplace / "incoming")
        with closing(sqlite3.connect(incoming.as_uri(), uri=True, isolation_level=None)) as new:
            carried = restoring.prepare(new, database, workplace)
            note_only(new, [file.name for file in folder.files()])
        aside = _move_aside(database, folder.next_before_restore())
        incoming.replace(database)
    return Restored(aside, carried)


def restore_from(stream: BinaryIO, database: Path) -> Restored:
    """Restore a backup that this user can't open, as when it is outside a container."""
    with writing(database), TemporaryDirectory() as folder:
        with (backup := Path(folder, "standard input")).open("wb") as file:
            shutil.copyfileobj(stream, file)
        return restore(backup, database)


@contextmanager
def safe_to_upgrade(database: Path) -> Iterator[None]:
    """A guard that raises BadDatabase rather than upgrade under an older release's server."""
    version = 0
    # Any other fault is for whoever opens it to report.
    with suppress(BadDatabase), existing(database) as connection:
        version = schema.check(connection)
    with ExitStack() as stack:
        if 0 < version < len(schema.migrations()):
            try:
                stack.enter_context(sole_server(database))
            except BadDatabase as error:
                raise BadDatabase(DatabaseCause.UPGRADE_WHILE_SERVED, error=error) from error
        yield


@contextmanager
def _workplace(database: Path) -> Iterator[Path]:
    """A folder on the database's disk. Its name is fixed, so that a crash leaves at most one."""
    folder = Path(f"{database.absolute()}.restoring")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _move_aside(database: Path, aside: Path) -> Path | None:
    # As files, since it may be too damaged to open. Its log must not meet the restored file.
    present = [suffix for suffix in ("-wal", "-shm", "") if Path(f"{database}{suffix}").exists()]
    for suffix in present:
        Path(f"{database}{suffix}").replace(f"{aside}{suffix}")
    if present:
        aside.touch()  # a log that was there alone is then deleted in its turn too
    return aside if "" in present else None
