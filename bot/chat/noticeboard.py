"""Messages that nobody has just asked for: each class's live card, and its reveal."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeAlias

from bot.chat.context import Services
from bot.chat.request import Room
from bot.chat.screen import Screen
from bot.workers import Overloaded
from storage import cards, challenges
from storage.database import Transaction
from storage.errors import Unavailable

log = logging.getLogger(__name__)

Card: TypeAlias = cards.Card
TICK_SECONDS = 0.5
CARD_SECONDS = 10.0


class CannotPost(Exception):
    """The bot is not allowed to write there, and trying again would not help."""


class TryLater(Exception):
    """The platform is out of reach."""


class Moved(Exception):
    """The chat has a new id, which has been recorded."""


@dataclass(frozen=True, slots=True)
class Posting:
    room: Room
    screen: Screen
    # The message to edit. If it is gone, a new one is posted.
    message: str | None = None
    # A later posting with the same key makes this one needless.
    key: Hashable | None = None


# Returns the message's id, or None if it could not be written. Raises one of the three above.
Poster: TypeAlias = Callable[[Posting], Awaitable[str | None]]


class Author(Protocol):
    async def card(self, services: Services, class_id: int | None) -> Screen: ...

    async def reveal(self, services: Services, challenge_id: int) -> Screen | None: ...


def key_of(card: Card) -> Hashable:
    return "card", card.id


class Noticeboard:
    """Everything it owes is in the database, so a restart only delays it."""

    def __init__(self, services: Services, author: Author) -> None:
        self._services, self._author = services, author
        self._database, self._clock = services.database, services.clock

    async def serve(self, platform: str, post: Poster) -> None:
        """Until cancelled. Each message has its own task, so a slow chat holds up no other."""
        writing: dict[Hashable, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as tasks:
            while True:
                # Settled before reading, so that what was just written is not seen as still due.
                writing = {key: task for key, task in writing.items() if not task.done()}
                for key, write in (await self._due(platform, post)).items():
                    if key not in writing:
                        writing[key] = tasks.create_task(self._patiently(write))
                await asyncio.sleep(TICK_SECONDS)

    async def posted(self, card: Card, message: str | None) -> None:
        await self._database.write(lambda tx: cards.written(tx, card, message, self._clock()))

    async def refused(self, card: Card) -> None:
        await self._database.write(partial(cards.make_manual, card=card))

    async def chat_moved(self, platform: str, old: str, new: str) -> None:
        await self._database.write(lambda tx: cards.move_chat(tx, platform, old, new))

    async def _due(
        self, platform: str, post: Poster
    ) -> dict[Hashable, Callable[[], Coroutine[Any, Any, None]]]:
        now = self._clock()

        def look(tx: Transaction) -> tuple[bool, list[Card], list[tuple[Card, int]]]:
            outdated = cards.outdated(tx, platform, now - CARD_SECONDS)
            return bool(challenges.due(tx, now)), outdated, cards.reveals_due(tx, platform)

        try:
            deadlines, outdated, reveals = await self._database.read(look)
            if deadlines:
                await self._database.write(partial(challenges.announce_deadlines, now=now))
        except Unavailable:
            return {}
        return {
            **{card.id: partial(self._write_card, card, post) for card in outdated},
            **{(card.id, of): partial(self._reveal, card, of, post) for card, of in reveals},
        }

    async def _patiently(self, write: Callable[[], Awaitable[None]]) -> None:
        try:
            await write()
            return
        except Moved:
            return
        except (TryLater, Unavailable, Overloaded) as error:
            log.warning("A class's card or reveal has to wait (%s)", type(error).__name__)
        except Exception:
            log.exception("A class's card or reveal failed")
        await asyncio.sleep(CARD_SECONDS)

    async def _write_card(self, card: Card, post: Poster) -> None:
        screen = await self._author.card(self._services, card.class_id)
        posting = Posting(Room(card.chat, card.thread), screen, card.message, key_of(card))
        try:
            # A retired card that was never posted has nothing to take back.
            await self.posted(card, await post(posting) if card.class_id or card.message else None)
        except CannotPost:
            await self.refused(card)

    async def _reveal(self, card: Card, challenge_id: int, post: Poster) -> None:
        try:
            if screen := await self._author.reveal(self._services, challenge_id):
                await post(Posting(Room(card.chat, card.thread), screen))
        except CannotPost:
            await self.refused(card)
        await self._database.write(lambda tx: cards.revealed(tx, card, challenge_id))
