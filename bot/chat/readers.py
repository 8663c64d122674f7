"""Which language each person reads: the one that they chose, or else their device's."""

from contextlib import suppress
from functools import partial

from bot.chat.request import Request, Sender
from bot.i18n import ENGLISH
from bot.recent import Recent
from storage import languages, owed_messages, people
from storage.database import Database, Transaction
from storage.errors import Unavailable
from storage.languages import Preference, Source
from storage.owed_messages import Topic


class Readers:
    def __init__(self, database: Database) -> None:
        self._database = database
        # So that a move costs no further read.
        self._known: Recent[tuple[str, str], Preference] = Recent()

    async def language_of(self, sender: Sender) -> str:
        """The language to answer in. A change in their device's is stored, for their notices."""
        device = sender.device_language
        if (preferred := self._known.get(sender.key) or await self._load(sender)) is None:
            return device or ENGLISH
        if preferred.source == Source.DEVICE and device and device != preferred.language:
            with suppress(Unavailable):
                await self._database.write(partial(_follow_device, sender, Source.DEVICE))
                self.changed(sender)
            return device
        return preferred.reads

    def last_known(self, sender: Sender) -> str:
        """Their language as far as it is known without waiting, as it is once they are answered."""
        preferred = self._known.get(sender.key)
        if preferred is None or preferred.source == Source.DEVICE:
            return sender.device_language or (preferred.language if preferred else ENGLISH)
        return preferred.reads

    def is_due_an_offer(self, sender: Sender) -> bool:
        """Whether they have kept English from before, and have yet to hear that they need not."""
        preferred = self._known.get(sender.key)
        is_waiting = preferred is not None and preferred.source == Source.NOT_OFFERED
        return is_waiting and sender.device_language not in (None, ENGLISH)

    async def note_offer(self, request: Request) -> None:
        """Records the one offer, which in private is owed as a message of its own."""

        def offer(tx: Transaction) -> None:
            person_id = _follow_device(request.sender, Source.OFFERED, tx)
            if person_id and not request.in_group:
                owed_messages.owe(tx, person_id, Topic.LANGUAGE, 0)

        await self._database.write(offer)
        self.changed(request.sender)

    def changed(self, sender: Sender) -> None:
        """To be called after a commit that changes or deletes their preference."""
        self._known.pop(sender.key, None)

    async def _load(self, sender: Sender) -> Preference | None:
        def load(tx: Transaction) -> Preference | None:
            person = people.find(tx, *sender.key)
            return languages.preference(tx, person.id) if person else None

        with suppress(Unavailable):
            if preferred := await self._database.read(load):
                self._known.note(sender.key, preferred)
                return preferred
        return None


def _follow_device(sender: Sender, source: Source, tx: Transaction) -> int | None:
    """Stores their device's language, unless they have chosen one. Returns their id if it did."""
    person = people.find(tx, *sender.key)
    stored = languages.preference(tx, person.id) if person else None
    if not (person and stored) or stored.source == Source.CHOSEN:
        return None
    languages.save(tx, person.id, Preference(sender.device_language or ENGLISH, source))
    return person.id
