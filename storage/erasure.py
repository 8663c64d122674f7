"""Clears the database's files of what has been deleted, at a cost that does not grow with them.

`secure_delete` blanks a deleted row. But SQLite moves rows between pages as a table grows and
shrinks, and can leave a copy in the unused middle of the page that a row came from. No statement
short of rewriting the table reaches those, so they are blanked here, in the file itself. A page
gets one only by being written, and every page that is written passes through the log.

The layouts are those of https://sqlite.org/fileformat2.html, sections 1.6 and 4.1.
"""

import os
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path

# The size at which the log is copied into the file: about that of SQLite's own checkpoints.
LOG_BYTES = 4_000_000
# Writes wait for a step, so it is kept short.
PAGES_IN_A_STEP = 128
# Pages of other kinds start with a page's number. Up to here, its first byte is 0 or 1.
MOST_PAGES = 2**25 - 1
# A b-tree page's first byte says its kind, and so the size of its header.
_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}
_LOG_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24


def leftovers(page: bytes) -> range:
    """The unused middle of a b-tree page, if there is anything in it. SQLite never reads it."""
    if (header := _HEADER_BYTES.get(page[0])) is None:
        return range(0)
    cells, content = struct.unpack_from(">HH", page, 3)
    start, stop = header + 2 * cells, content or 65_536
    if not start < stop <= len(page) or page[start:stop] == bytes(stop - start):
        return range(0)
    return range(start, stop)


class Eraser:
    """Makes the writing connection's checkpoints, and blanks leftovers with each.

    It runs on that connection's thread, between transactions. `file` must be closed last, since
    on POSIX that drops every lock that the process has on the database.
    """

    def __init__(self, connection: sqlite3.Connection, path: Path, file: FileIO) -> None:
        self._connection, self._file = connection, file
        self._log = Path(f"{path.resolve()}-wal")
        if self._pragma("auto_vacuum"):  # its own pages can look like a b-tree's
            connection.executescript("PRAGMA auto_vacuum = NONE; VACUUM")
        self._pragma(f"max_page_count = {MOST_PAGES}")
        self._pragma(f"journal_size_limit = {LOG_BYTES}")
        self._pragma("wal_autocheckpoint = 0")
        self._page_bytes = self._pragma("page_size")
        # The numbers of the pages that have leftovers, in the file or in the log.
        self._marked: set[int] = set()
        # The log's salt changes each time that it starts again from its first frame.
        self._salt, self._frames_searched = b"", 0
        # What an earlier run or another program wrote is not known, so the file is searched once.
        self._unsearched, self._search_again = range(0), True
        # It changes when another connection writes.
        self._version = self._pragma("data_version")
        self._must_empty_log = True

    @property
    def is_done(self) -> bool:
        return not (self._must_empty_log or self._unsearched or self._search_again)

    def checkpoint_if_due(self) -> None:
        if self._log.stat().st_size > LOG_BYTES:
            self._checkpoint()

    def begin(self) -> bool:
        """Takes the first step, which as a rule is enough. Returns as `step` does."""
        self._must_empty_log = True
        return self.step()

    def step(self) -> bool:
        """Erase some more. Returns False if another connection, such as a backup's, holds it up."""
        self._search_file()
        if not (self._marked or self._must_empty_log):
            return True
        self._must_empty_log = True
        if not self._checkpoint():
            return False
        if not self._marked:
            with self._without_waiting():
                self._must_empty_log = is_busy = bool(self._pragma("wal_checkpoint(TRUNCATE)"))
            return not is_busy
        return True

    def _checkpoint(self) -> bool:
        """Returns whether the whole log is now in the file."""
        version = self._pragma("data_version")
        checkpoint = self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
        [(is_busy, frames, copied)] = checkpoint.fetchall()
        if version != self._version:
            self._version, self._search_again = version, True
        if is_busy:
            return False
        self._search_log(frames)
        if copied == frames and self._marked:
            # With the whole log copied and no writer since, no checkpoint can change a page.
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                if self._pragma("data_version") == version:
                    self._blank(sorted(self._marked)[:PAGES_IN_A_STEP])
            finally:
                self._connection.rollback()
        return bool(copied == frames)

    def _blank(self, numbers: list[int]) -> None:
        for number in numbers:
            for _, page in self._pages(range(number, number + 1)):
                if unused := leftovers(page):
                    self._file.seek((number - 1) * self._page_bytes + unused.start)
                    self._file.write(bytes(len(unused)))
        os.fsync(self._file.fileno())
        self._pragma("shrink_memory")  # or SQLite would write them again from its cache
        self._marked.difference_update(numbers)

    def _search_file(self) -> None:
        if self._search_again and not self._unsearched:
            self._unsearched, self._search_again = range(1, self._pragma("page_count") + 1), False
        pages = self._pages(self._unsearched[:PAGES_IN_A_STEP])
        self._marked.update(number for number, page in pages if leftovers(page))
        self._unsearched = self._unsearched[PAGES_IN_A_STEP:]

    def _search_log(self, frames: int) -> None:
        size = _FRAME_HEADER_BYTES + self._page_bytes
        # Few large reads, since each hands the interpreter to the event loop.
        with self._log.open("rb", buffering=LOG_BYTES // 4) as log:
            if (salt := log.read(_LOG_HEADER_BYTES)[16:24]) != self._salt:
                self._salt, self._frames_searched = salt, 0
            log.seek(_LOG_HEADER_BYTES + self._frames_searched * size)
            for _ in range(self._frames_searched, frames):
                if len(frame := log.read(size)) == size and leftovers(frame[_FRAME_HEADER_BYTES:]):
                    self._marked.add(int.from_bytes(frame[:4]))
        self._frames_searched = frames

    def _pages(self, numbers: range) -> Iterator[tuple[int, bytes]]:
        """The number and content of each of these pages that the file has so far."""
        size = self._page_bytes
        self._file.seek((numbers.start - 1) * size if numbers else 0)
        content = self._file.read(len(numbers) * size)
        for index, number in enumerate(numbers[: len(content) // size]):
            yield number, content[index * size : (index + 1) * size]

    @contextmanager
    def _without_waiting(self) -> Iterator[None]:
        usual = self._pragma("busy_timeout")
        self._pragma("busy_timeout = 0")
        try:
            yield
        finally:
            self._pragma(f"busy_timeout = {usual}")

    def _pragma(self, text: str) -> int:
        rows = self._connection.execute(f"PRAGMA {text}").fetchall()
        return int(rows[0][0]) if rows else 0
