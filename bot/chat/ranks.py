"""Which classes the people at a crowded server are in, so that a class can keep its share."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from bot.chat.context import Services
from storage import classes, projectors, shares
from storage.database import Transaction

# A platform, and its id for a person.
Account: TypeAlias = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Census:
    # Of the accounts that are in any: the oldest that has work open, or else the oldest.
    class_of: Mapping[Account, int]
    at_work: Collection[int]


class Ranks:
    """Finds people's classes. Any of its methods may raise Unavailable."""

    def __init__(self, services: Services) -> None:
        self._database, self._clock = services.database, services.clock

    async def census(self, accounts: Collection[Account]) -> Census:
        def fetch(tx: Transaction) -> tuple[list[tuple[Account, int]], set[int]]:
            return shares.classes_of(tx, accounts), shares.all_at_work(tx, self._clock())

        places, at_work = await self._database.read(fetch)
        best_last = sorted(places, key=lambda place: (place[1] in at_work, -place[1]))
        return Census(dict(best_last), at_work)

    async def class_with_code(self, code: str) -> int | None:
        found = await self._database.read(partial(classes.with_code, code=code))
        return found.id if found and not found.is_demo else None

    async def class_with_projector(self, token: str) -> int | None:
        return await self._database.read(partial(projectors.class_with, token=token))
