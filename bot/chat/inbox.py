"""Makes requests safe on disk, for a platform that stops sending them once they are confirmed."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from storage import errors, inbox, uptime
from storage.database import Database, Transaction

log = logging.getLogger(__name__)

# Adapters know only this package.
Receipt: TypeAlias = inbox.Receipt
Unavailable: TypeAlias = errors.Unavailable


@dataclass(frozen=True, slots=True)
class Letter:
    # The same for a request and its repeats.
    fingerprint: bytes
    account: str
    # All that the adapter needs to answer it after a restart.
    payload: str


class Inbox:
    def __init__(self, database: Database, platform: str) -> None:
        self._database, self._platform = database, platform

    async def accept(self, letters: Sequence[Letter]) -> list[Receipt | None]:
        """A receipt for each letter, or None for a repeat. Raises Unavailable."""

        def store(tx: Transaction) -> list[Receipt | None]:
            now = uptime.read(tx)
            return [
                inbox.add(tx, each.fingerprint, self._platform, each.account, each.payload, now)
                for each in letters
            ]

        return await self._database.write(store) if letters else []

    async def unanswered(self) -> list[tuple[Receipt, str]]:
        """What an earlier run accepted and did not finish, oldest first."""
        return await self._database.read(partial(inbox.unanswered, platform=self._platform))

    async def answered(self, receipt: Receipt) -> None:
        try:
            await self._database.write(partial(inbox.mark_answered, receipt=receipt))
        except Unavailable as error:
            log.warning("An answered request will be answered again after a restart: %s", error)
