"""Long polling that confirms an update only once it is on disk.

The library's own Updater confirms on receipt, so a crash loses whatever was still queued.
"""

import asyncio
import logging
import warnings
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from telegram import Bot, BotCommand, Update
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError
from telegram.warnings import PTBUserWarning

from bot.adapters.lifecycle import PlatformError, Tasks, back_off
from bot.adapters.telegram.delivery import Delivery
from bot.adapters.telegram.events import PLATFORM, UPDATE_KINDS, Event, event_in
from bot.adapters.telegram.outbox import Outbox, seconds_asked
from bot.adapters.telegram.transport import AiohttpRequest
from bot.chat.conversation import Conversation
from bot.chat.inbox import Inbox, InboxUnavailable, Receipt
from bot.chat.request import Request, Upload, UploadFailed

log = logging.getLogger(__name__)
# Updates are fetched raw on purpose: with get_updates, one that can't be parsed blocks the rest.
warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'", PTBUserWarning)

T = TypeVar("T")
POLL_SECONDS = 30


class TelegramAdapter:
    def __init__(
        self, conversation: Conversation, token: str, api_url: str, outbox: Outbox | None = None
    ) -> None:
        self._conversation = conversation
        self._http = AiohttpRequest(api_url)
        self._bot = Bot(token, f"{api_url}/bot", f"{api_url}/file/bot", self._http, self._http)
        self._inbox = Inbox(conversation.services.database, PLATFORM)
        self._outbox = outbox or Outbox()
        self.in_flight = Tasks()

    async def run(self) -> None:
        try:
            await self._insist(self._introduce)
            log.info("Telegram: serving as %s", self._bot.name)
            for receipt, payload in await self._inbox.unanswered():
                self.in_flight.start(self._answer(Event.from_payload(payload), receipt))
            offset = None
            while True:
                offset = await self._insist(lambda: self._poll(offset))  # noqa: B023
        finally:
            await self.in_flight.finish()
            await self._outbox.close()
            await self._http.shutdown()

    async def _insist(self, attempt: Callable[[], Awaitable[T]]) -> T:
        waits = back_off()
        while True:
            seconds = next(waits)
            try:
                return await attempt()
            except InvalidToken:
                # Not chained: the library's message quotes the token.
                raise PlatformError(
                    "Telegram rejected the token. Check telegram.token against BotFather's, "
                    "and telegram.api_url if you set it."
                ) from None
            except EndPointNotFound as error:
                # While polling, the library reports a revoked token and a stray 404 alike.
                if "unauthorized" in str(error.__cause__).lower():
                    raise PlatformError("Telegram rejected the token: it was revoked.") from None
                log.warning("Telegram is out of reach (404). Trying again in %g s.", seconds)
            except RetryAfter as error:
                seconds = seconds_asked(error)
            except Conflict:
                log.error("Telegram: another program is using this bot's token. Stop one of them.")
            except TelegramError as error:
                log.warning("Telegram is out of reach (%s). Trying again in %g s.", error, seconds)
            except InboxUnavailable as error:
                log.error("Telegram's updates must wait: the database is unavailable (%s).", error)
            await asyncio.sleep(seconds)

    async def _introduce(self) -> None:
        await self._bot.initialize()
        await self._bot.delete_webhook()
        commands = self._conversation.table.commands.values()
        await self._bot.set_my_commands([BotCommand(each.name, each.help) for each in commands])

    async def _poll(self, offset: int | None) -> int | None:
        """Confirm everything before `offset`, take over one batch, and return the next offset."""
        updates: list[dict[str, Any]] = await self._bot.do_api_request(
            "getUpdates",
            {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": UPDATE_KINDS},
            read_timeout=POLL_SECONDS + 10,
        )
        events = [(event, raw) for raw in updates if (event := self._parse(raw))]
        # Chatter changes nothing, so it is answered without its words ever being stored.
        letters = {
            number: event.letter(raw)
            for number, (event, raw) in enumerate(events)
            if not self._conversation.is_chatter(event.input)
        }
        receipts = dict(zip(letters, await self._inbox.accept([*letters.values()]), strict=True))
        for number, (event, _) in enumerate(events):
            if number not in receipts or receipts[number]:
                self.in_flight.start(self._answer(event, receipts.get(number)))
        # An old offset is dropped, since Telegram may restart its numbering below it.
        return int(updates[-1]["update_id"]) + 1 if updates else None

    def _parse(self, raw: dict[str, Any]) -> Event | None:
        try:
            update = Update.de_json(raw, self._bot)
            return event_in(update, self._bot.username, self._conversation.table.commands)
        except Exception as error:
            log.warning("Skipped an update that could not be parsed (%s)", type(error).__name__)
            return None

    async def _answer(self, event: Event, receipt: Receipt | None) -> None:
        file = event.file
        upload = Upload(file.name, file.size, partial(self._fetch, file.file_id)) if file else None
        request = Request(event.sender, event.input, event.in_group, receipt, upload)
        delivery = Delivery(self._bot, self._outbox, self._conversation.voice, event)
        await delivery.deliver(await self._conversation.answer(request))
        if receipt:
            await self._inbox.answered(receipt)

    async def _fetch(self, file_id: str) -> bytes:
        try:
            return bytes(await (await self._bot.get_file(file_id)).download_as_bytearray())
        except TelegramError:
            raise UploadFailed from None
