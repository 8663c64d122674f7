"""A running server's heartbeat: a small file beside the database, for `matchbox health`."""

import asyncio
import json
import logging
import time
from collections.abc import Sequence
from pathlib import Path

from bot.adapters.lifecycle import Adapter
from bot.views import operating as views
from storage.database import Database

log = logging.getLogger(__name__)

BEAT_SECONDS, STALE_SECONDS = 2.0, 30.0


def _file(database: Path) -> Path:
    return database.with_name(f"{database.name}.health")


async def beat(path: Path, database: Database, adapters: Sequence[Adapter]) -> None:
    """Rewrites the file until cancelled. If the event loop gets stuck, the file goes stale."""
    file = _file(path)
    try:
        while True:
            parts = {adapter.name: adapter.is_connected for adapter in adapters}
            parts[views.THE_DATABASE] = await database.takes_writes()
            await asyncio.to_thread(_write, file, json.dumps(parts))
            await asyncio.sleep(BEAT_SECONDS)
    finally:
        file.unlink(missing_ok=True)


def problems(database: Path) -> list[str]:
    age, parts = _last_beat(database)
    if not parts:
        return [views.no_server(database)]
    if age > STALE_SECONDS:
        return [views.no_sign_of_life(age)]
    return [views.out_of_reach(name) for name, works in parts.items() if not works]


def is_connected(database: Path, part: str) -> bool:
    age, parts = _last_beat(database)
    return age <= STALE_SECONDS and parts.get(part, False)


def _last_beat(database: Path) -> tuple[float, dict[str, bool]]:
    """The heartbeat's age in seconds, and whether each part works. With no server, none does."""
    try:
        age = time.time() - _file(database).stat().st_mtime
        return age, json.loads(_file(database).read_text())
    except (OSError, ValueError):
        return 0.0, {}


def _write(file: Path, content: str) -> None:
    partial = file.with_name(f"{file.name}.partial")
    try:
        partial.write_text(content)
        partial.replace(file)
    except OSError as error:  # on a full disk the beat goes stale, which is the right report
        log.debug("No heartbeat: %s", error)
