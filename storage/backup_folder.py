"""The backups that Matchbox makes by itself, in `backups/` beside the database, and their life.

Each is deleted once `keep` newer daily ones are there. So is a file that a restore put aside.
"""

import re
import sqlite3
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from threading import Event

from storage import snapshots
from storage.lock import sole_copier
from storage.snapshots import Contents

DAILY_KEPT = 7


@dataclass(frozen=True, slots=True)
class BackupFolder:
    database: Path
    keep: int = DAILY_KEPT

    @property
    def path(self) -> Path:
        return self.database.with_name("backups")

    def daily(self, day: date) -> Path:
        return self.path / f"{self.database.stem}-daily-{day}{self.database.suffix}"

    def before_upgrade(self, schema_version: int) -> Path:
        return self.path / f"{self.database.stem}-schema-{schema_version}{self.database.suffix}"

    def next_before_restore(self) -> Path:
        names = (Path(f"{self.database}.before-restore-{number}") for number in range(1, 10**6))
        return next(name for name in names if not name.exists())

    def files(self) -> list[Path]:
        """The files that Matchbox has named, by name. Any other file is the operator's."""
        aside = re.escape(self.database.name) + r"\.before-restore-\d+"
        return _named(self.path, self._pattern) + _named(self.database.parent, aside)

    def make(self, target: Path, stop: Event | None = None) -> Contents:
        """Copy the database to `target`. Raises BadDatabase."""
        with snapshots.writing(self.path), sole_copier(self.database):
            self.path.mkdir(mode=0o700, exist_ok=True)
            for left_by_a_crash in _named(self.path, rf"{self._pattern}\.partial(-\w+)?"):
                left_by_a_crash.unlink()
            snapshots.require_room(self.database, self.path)
            return snapshots.copy(self.database, target, stop)

    def delete(self, file: Path) -> None:
        """Delete a backup, and SQLite's files beside it. Raises BadDatabase."""
        with snapshots.writing(file):
            for suffix in ("-wal", "-shm", ""):
                Path(f"{file}{suffix}").unlink(missing_ok=True)

    def outlived(self, tx: sqlite3.Connection, files: Collection[Path], today: Path) -> list[Path]:
        """Counts `today` as one more daily backup, and returns those of `files` that may now go."""
        by_name = {file.name: file for file in sorted(files, key=lambda file: file == today)}
        note_only(tx, by_name)
        tx.executemany("INSERT OR IGNORE INTO backups (name) VALUES (?)", zip(by_name))
        tx.execute("UPDATE backups SET counts = 1 WHERE name = ?", (today.name,))
        rows = tx.execute(
            "SELECT name FROM backups AS old"
            " WHERE (SELECT sum(counts) FROM backups WHERE number > old.number) >= ?",
            (self.keep,),
        )
        return [by_name[name] for (name,) in rows if name != today.name]

    @property
    def _pattern(self) -> str:
        stem, suffix = re.escape(self.database.stem), re.escape(self.database.suffix)
        return rf"{stem}-(daily-\d{{4}}-\d\d-\d\d|schema-\d+){suffix}"


def note_only(tx: sqlite3.Connection, names: Collection[str]) -> None:
    """Forgets every other backup, so that it neither counts nor lends its age to a new file."""
    known = {name for (name,) in tx.execute("SELECT name FROM backups")}
    tx.executemany("DELETE FROM backups WHERE name = ?", zip(known.difference(names)))


def _named(folder: Path, pattern: str) -> list[Path]:
    return sorted(file for file in folder.glob("*") if re.fullmatch(pattern, file.name))
