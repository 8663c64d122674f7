"""Messages that nobody has just asked for: greetings, classes' cards, and what a person is owed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Coroutine, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from bot.chat.broadcast import Broadcast
from bot.chat.context import Services
from bot.chat.drawing import drawn
from bot.chat.groups import Change, GroupChange
from bot.chat.outbox import CannotPost, TryLater, try_deliver
from bot.chat.request import Room
from bot.chat.screen import Keyboard, Screen
from bot.i18n import best_language, reading_in
from engine.plugins import NotInstalled
from storage import cards, greetings, group_languages, groups, notices, owed_messages, presence
from storage.database import Transaction
from storage.errors import Unavailable
from storage.owed_messages import OwedMessage, Topic

log = logging.getLogger(__name__)

Card: TypeAlias = cards.Card
TICK_SECONDS = 0.5
CARD_SECONDS = 10.0


class Moved(Exception):
    """The chat has a new id, which has been recorded."""


class NotYet(Exception):
    """A composer is waiting for something, and is to be asked again shortly."""


@dataclass(frozen=True, slots=True)
class Posting:
    room: Room
    screen: Screen
    # The message to edit.
    message: str | None = None
    # A later posting with the same key makes this one needless.
    key: Hashable | None = None
    # Whether `room` names a person's account, and means the private chat with them.
    private: bool = False
    # Whether it is worth a new message, if `message` can no longer be edited.
    or_anew: bool = True


# Returns the message's id once the platform has it. Otherwise raises CannotPost, TryLater or Moved.
Poster: TypeAlias = Callable[[Posting], Awaitable[str]]
# Writes an owed message from the newest state. None if there is nothing left to say, and a Posting
# if it goes somewhere other than to the person.
Composer: TypeAlias = Callable[[Services, OwedMessage], Awaitable[Screen | Posting | None]]
# Jobs that are due. One is not started again while another with its key is running.
Writes: TypeAlias = dict[Hashable, Callable[[], Coroutine[Any, Any, object]]]
# Finds what is due to be written on a platform: greetings, and the classes' cards and reveals.
Publisher: TypeAlias = Callable[[Services, Transaction, str, Poster], Writes]


def key_of(card: Card) -> Hashable:
    return "card", card.id


class Noticeboard:
    """The sender of unasked messages. All are in the database, so a restart only delays them."""

    def __init__(
        self, services: Services, publisher: Publisher, composers: Mapping[Topic, Composer]
    ) -> None:
        self._services, self._publisher, self._composers = services, publisher, composers
        self._database, self._clock = services.database, services.clock
        # By platform. A board that its keyboard has no room for is sent as a picture.
        self.keyboards: dict[str, Keyboard] = {}
        self._broadcasts: dict[str, Broadcast] = {}
        # Each hears of every private message that is sent, with its platform and account.
        self.echoes: list[Callable[[str, str, Screen], None]] = []

    async def serve(
        self, platform: str, post: Poster, present: Callable[[], Collection[str]] | None = None
    ) -> None:
        """Sends until cancelled. Each message has its own task, so a slow chat holds up no other.

        Where people must be there to be told anything, `present` gives the accounts that are.
        """
        writing: dict[Hashable, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as tasks:
            while True:
                # Settled before reading, so that what was just written is not seen as still due.
                writing = {key: task for key, task in writing.items() if not task.done()}
                due = await self._due(platform, post, present() if present else None)
                for key, write in due.items():
                    if key not in writing:
                        writing[key] = tasks.create_task(self._patiently(write))
                await asyncio.sleep(TICK_SECONDS)

    async def posted(self, card: Card, message: str | None) -> None:
        await self._database.write(lambda tx: cards.written(tx, card, message, self._clock()))

    async def refused(self, card: Card) -> None:
        """Notes that a new card can only be refreshed by hand. Its teacher is there to see."""
        await self._database.write(partial(cards.make_manual, card=card, now=self._clock()))

    async def chat_moved(self, platform: str, old: str, new: str) -> None:
        def move(tx: Transaction) -> None:
            cards.move_chat(tx, platform, old, new)
            groups.follow(tx, platform, old, new)
            greetings.follow(tx, platform, old, new)

        await self._database.write(move)

    async def group_changed(self, news: GroupChange) -> None:
        """Owes a new group its greeting, and starts or stops the count to deleting what it has."""
        platform, place, is_in = news.platform, news.place, news.change != Change.REMOVED

        def note(tx: Transaction) -> None:
            # Tried at once, its cards come back to life, or their teachers are told.
            cards.write_at_once(tx, platform, news.chats, manual=is_in)
            if is_in:
                groups.mark_present(tx, platform, news.chats)
            else:
                groups.mark_removed(tx, platform, news.chats)
                greetings.forget(tx, platform, place.id)
            if news.change == Change.ADDED:
                greetings.owe(tx, platform, place.id, place.chat_to_greet)
                if place.chat_to_greet and (language := best_language(news.language_tag)):
                    group_languages.settle(tx, platform, place.chat_to_greet, language)

        await self._database.write(note)

    async def is_only_in(self, platform: str, chats: Collection[str]) -> None:
        """The bot is in these chats, and counts as removed from any other on the platform."""
        await self._database.write(lambda tx: presence.is_only_in(tx, platform, chats))

    async def _due(
        self, platform: str, post: Poster, only: Collection[str] | None = None
    ) -> Writes:
        def look(tx: Transaction) -> Writes:
            writes = self._publisher(self._services, tx, platform, post)
            for owed in owed_messages.due(tx, platform, only):
                send = self._notify if owed.topic in notices.TOPICS else self._deliver_pending
                writes[owed.topic, owed.subject_id, owed.person_id] = partial(
                    send, owed, platform, post
                )
            return writes

        try:
            return await self._database.read(look)
        except Unavailable:
            return {}

    async def _patiently(self, write: Callable[[], Awaitable[object]]) -> None:
        try:
            if await try_deliver(write):
                return
        except (Moved, NotYet):
            return
        except Exception:
            log.exception("A greeting, card, reveal or private message failed")
        await asyncio.sleep(CARD_SECONDS)

    async def _deliver_pending(self, owed: OwedMessage, platform: str, post: Poster) -> None:
        with suppress(CannotPost, NotInstalled):
            composed = await self._compose(owed)
            if isinstance(composed, Posting):
                await post(composed)
            elif screen := composed:
                if keyboard := self.keyboards.get(platform):
                    screen = screen.pictured_for(keyboard)
                screen = await drawn(screen, self._services.workers)
                await self._tell(owed, platform, screen, post)
        await self._database.write(partial(owed_messages.mark_delivered, ids=[owed.id]))

    async def _notify(self, owed: OwedMessage, platform: str, post: Poster) -> None:
        """A notice about a challenge, of which a whole class is owed one at once."""
        broadcast = self._broadcasts.setdefault(platform, Broadcast(platform))
        refused = False

        async def compose() -> Screen | None:
            composed = await self._compose(owed)
            assert not isinstance(composed, Posting)
            return composed

        def settle(tx: Transaction) -> None:
            if screen:
                notices.note_sent(tx, owed, refused)
            owed_messages.mark_delivered(tx, [owed.id])

        async with broadcast.turn(owed.subject_id, compose) as screen:
            try:
                if screen:
                    await self._tell(owed, platform, screen, post)
            except CannotPost:
                refused = True
            except TryLater:
                broadcast.hold(CARD_SECONDS / 2)
                raise
            await self._database.write(settle)

    async def _compose(self, owed: OwedMessage) -> Screen | Posting | None:
        with reading_in(owed.language):
            return await self._composers[owed.topic](self._services, owed)

    async def _tell(self, owed: OwedMessage, platform: str, screen: Screen, post: Poster) -> None:
        await post(Posting(Room(owed.account), screen, private=True))
        for echo in self.echoes:
            echo(platform, owed.account, screen)
