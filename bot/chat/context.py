"""What a command has to work with."""

from dataclasses import dataclass
from random import Random
from typing import TypeVar

from bot.chat.request import Request
from bot.workers import Workers
from storage import inbox, people
from storage.database import Database, Transaction, Work
from storage.people import Person

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    workers: Workers
    rng: Random
    # How to reach whoever runs the bot.
    contact: str | None = None


@dataclass(frozen=True, slots=True)
class Context:
    request: Request
    services: Services

    @property
    def public_name(self) -> str | None:
        """The sender's name where others are looking on, and None in private."""
        return self.request.sender.name if self.request.in_group else None

    def person(self, tx: Transaction) -> Person | None:
        """The sender, if anything is stored about them."""
        return people.find(tx, self.request.sender.platform, self.request.sender.account)

    def ensure_person(self, tx: Transaction) -> Person:
        return people.ensure(tx, self.request.sender.platform, self.request.sender.account)

    async def read(self, work: Work[T]) -> T:
        return await self.services.database.read(work)

    async def write(self, work: Work[T]) -> T:
        """For a change that does no harm if the request is run again after a crash."""
        return await self._write(work, repeatable=True)

    async def commit(self, work: Work[T]) -> T:
        """For a change that must happen exactly once. The request is marked as applied with it."""
        return await self._write(work, repeatable=False)

    async def _write(self, work: Work[T], repeatable: bool) -> T:
        def marked(tx: Transaction) -> T:
            if self.request.receipt:
                inbox.mark_applied(tx, self.request.receipt, only_earlier=repeatable)
            return work(tx)

        return await self.services.database.write(marked)
