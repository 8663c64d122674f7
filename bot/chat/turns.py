"""What a command and a form have in common: a person's allowance, turn and share of the workers."""

from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager

from bot.chat.context import Services
from bot.chat.request import Sender
from bot.chat.screen import Refusal
from bot.chat.voice import Voice
from bot.i18n import reading_in
from bot.limits import Allowance, Turnstile
from storage.shares import class_at_work


class Turns:
    def __init__(self, services: Services, voice: Voice, actions_per_minute: int | None) -> None:
        self._services, self._voice = services, voice
        self._allowance = Allowance(actions_per_minute) if actions_per_minute else None
        self._turnstile = Turnstile()

    @asynccontextmanager
    async def take(self, sender: Sender, counted: bool = True) -> AsyncIterator[None]:
        """Waits until nothing else of the sender's is running. Raises Refusal if they must rest.

        The block is in their language, which is looked up last, since an earlier turn may set it.
        """
        readers = self._services.readers
        if self._allowance and counted:
            if wait := self._allowance.wait(sender.key):
                with reading_in(readers.last_known(sender)):
                    raise Refusal(self._voice.too_fast(wait))
            self._allowance.use(sender.key)
        async with self._turnstile.turn(sender.key):
            with self.working_for(sender), reading_in(await readers.language_of(sender)):
                yield

    def working_for(self, sender: Sender) -> AbstractContextManager[None]:
        clock = self._services.clock
        return self._services.working_for(lambda tx: class_at_work(tx, *sender.key, clock()))
