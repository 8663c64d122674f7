"""Long polling that confirms an update only once it is on disk.

The library's own Updater confirms on receipt, so a crash loses whatever was still queued.
"""

import asyncio
import hmac
import logging
import warnings
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from telegram import Update
from telegram.error import (
    BadRequest,
    Conflict,
    EndPointNotFound,
    InvalidToken,
    RetryAfter,
    TelegramError,
)
from telegram.warnings import PTBUserWarning

from bot.adapters.double_taps import DoubleTaps
from bot.adapters.lifecycle import PlatformError, Tasks, back_off
from bot.adapters.telegram import inline
from bot.adapters.telegram.admins import Admins
from bot.adapters.telegram.checkup import REJECTED, new_bot
from bot.adapters.telegram.delivery import Delivery
from bot.adapters.telegram.events import (
    PLATFORM,
    UPDATE_KINDS,
    Event,
    event_in,
    group_change,
    inline_in,
    moved_chat,
)
from bot.adapters.telegram.markup import KEYBOARD, private_link
from bot.adapters.telegram.outbox import Outbox, seconds_asked
from bot.adapters.telegram.posting import post
from bot.adapters.telegram.profile import profile_calls
from bot.adapters.telegram.transport import without_keyboard
from bot.adapters.telegram.writer import Writer
from bot.chat.conversation import Conversation
from bot.chat.groups import GroupChange
from bot.chat.inbox import Inbox, Receipt, Unavailable
from bot.chat.noticeboard import Moved, Posting
from bot.chat.outbox import PendingReply
from bot.chat.request import Request, Upload, UploadFailed
from bot.chat.screen import Reply
from bot.limits import Allowance, Turnstile

log = logging.getLogger(__name__)
# Updates are fetched raw on purpose: with get_updates, one that can't be parsed blocks the rest.
warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'", PTBUserWarning)

T = TypeVar("T")
POLL_SECONDS = 30
# Two pollers end each other's polls, and without a pause would do so flat out.
CONFLICT_SECONDS = 3.0


class TelegramAdapter:
    name = "Telegram"

    def __init__(
        self, conversation: Conversation, token: str, api_url: str, outbox: Outbox | None = None
    ) -> None:
        self._conversation = conversation
        self._bot = new_bot(token, api_url)
        self.is_connected = False
        self._inbox = Inbox(conversation.services.database, PLATFORM)
        self._outbox = outbox or Outbox()
        self._writer = Writer(self._bot, self._outbox, conversation.voice.CARRY_ON)
        conversation.noticeboard.keyboards[PLATFORM] = KEYBOARD
        key = hmac.digest(token.encode(), b"buttons", "sha256")
        conversation.services.signing_keys[PLATFORM] = key
        self._hidden_chats = inline.HiddenChats()
        self._complaints = Allowance(1, seconds=600)
        self.in_flight, self._background = Tasks(), Tasks()
        self._late_replies = Turnstile()
        self._admins, self._taps = Admins(self._bot), DoubleTaps()

    async def run(self) -> None:
        try:
            await self._retry(self._introduce)
            log.info("Telegram: serving as %s", self._bot.name)
            await self._retry(self._take_up_unfinished)
            self._background.start(self._conversation.noticeboard.serve(PLATFORM, self._post))
            self._background.start(self._set_profile())
            offset = None
            while True:
                offset = await self._retry(partial(self._poll, offset))
        finally:
            self.is_connected = False
            await self._background.finish(seconds=0)
            await self.in_flight.finish()
            await self._outbox.close()
            await self._bot.request.shutdown()

    async def _retry(self, attempt: Callable[[], Awaitable[T]]) -> T:
        waits = back_off()
        while True:
            seconds = next(waits)
            try:
                return await attempt()
            except InvalidToken:
                # Not chained: the library's message quotes the token.
                raise PlatformError(REJECTED) from None
            except EndPointNotFound as error:
                # While polling, the library reports a revoked token and a stray 404 alike.
                if "unauthorized" in str(error.__cause__).lower():
                    raise PlatformError("Telegram rejected the token: it was revoked.") from None
                log.warning("Telegram is out of reach (404). Trying again in %g s.", seconds)
            except RetryAfter as error:
                seconds = seconds_asked(error)
            except Conflict:
                if not self._complaints.wait(Conflict):
                    self._complaints.use(Conflict)
                    log.error("Telegram: another program is using this bot's token. Stop one.")
                seconds = max(seconds, CONFLICT_SECONDS)
            except TelegramError as error:
                log.warning("Telegram is out of reach (%s). Trying again in %g s.", error, seconds)
            except Unavailable as error:
                log.error("The database is unavailable: %s", error)
            await asyncio.sleep(seconds)

    async def _introduce(self) -> None:
        await self._bot.initialize()
        self._conversation.services.start_links[PLATFORM] = private_link(self._bot.link, "")
        self._conversation.services.bot_names[PLATFORM] = self._bot.name
        await self._bot.delete_webhook()

    async def _take_up_unfinished(self) -> None:
        """Starts an earlier run's pending replies and jobs, then the requests that it never ran."""
        pending_replies = await self._conversation.pending_replies.undelivered(PLATFORM)
        unanswered = await self._inbox.unanswered()
        for pending in pending_replies:
            self.in_flight.start(self._answer(Event.from_payload(pending.address), None, pending))
        for receipt, payload in unanswered:
            self.in_flight.start(
                self._answer(Event.from_payload(payload), receipt, PendingReply(payload))
            )

    async def _set_profile(self) -> None:
        async def unless_refused(call: Callable[[], Awaitable[bool]]) -> None:
            try:
                await call()
            except BadRequest as error:
                log.warning("Telegram refused a menu or a description: %s", error)

        for call in profile_calls(self._bot, self._conversation.router, self._conversation.voice):
            await self._retry(partial(unless_refused, call))

    async def _poll(self, offset: int | None) -> int | None:
        """Confirm everything before `offset`, take over one batch, and return the next offset."""
        updates = await self._fetch_updates(offset)
        events = await self._take_in(updates)
        # Chatter changes nothing, so it is answered without its words ever being stored.
        letters = {
            number: event.letter(raw)
            for number, (event, raw) in enumerate(events)
            if not self._conversation.lines.is_chatter_from_anyone(event.input)
        }
        try:
            receipts = dict(
                zip(letters, await self._inbox.accept([*letters.values()]), strict=True)
            )
        except Unavailable as error:
            # Left unconfirmed they would meet silence, and be acted on long after.
            log.error("The database is unavailable: %s", error)
            for event, _ in events:
                self.in_flight.start(self._refuse_unsaved(event))
        else:
            for number, (event, _) in enumerate(events):
                if number not in receipts:
                    self.in_flight.start(self._answer(event, None, None))
                elif receipt := receipts[number]:
                    pending = PendingReply(letters[number].payload)
                    self.in_flight.start(self._answer(event, receipt, pending))
        # An old offset is dropped, since Telegram may restart its numbering below it.
        return int(updates[-1]["update_id"]) + 1 if updates else None

    async def _take_in(self, updates: list[dict[str, Any]]) -> list[tuple[Event, dict[str, Any]]]:
        """The requests, each with its update. Group news, queries and double taps end here."""
        parsed = [(self._parse(raw), raw) for raw in updates]
        await self._follow_moved_chats()
        for news, _ in parsed:
            if isinstance(news, GroupChange):
                await self._conversation.noticeboard.group_changed(news)
        events = []
        for event, raw in parsed:
            if isinstance(event, inline.Query):
                self.in_flight.start(inline.answer(self._bot, self._conversation, event))
            if not isinstance(event, Event):
                continue
            if self._taps.is_repeat(event.act):
                self.in_flight.start(self._pass_over(event))
            else:
                events.append((self._admins.proved_by(event) or event, raw))
        return events

    async def _fetch_updates(self, offset: int | None) -> list[dict[str, Any]]:
        # After a fault it does not wait for updates, so that the recovery shows at once.
        seconds = POLL_SECONDS if self.is_connected else 0
        wanted = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS}
        try:
            updates = await self._bot.do_api_request(
                "getUpdates", wanted, read_timeout=seconds + 10
            )
        except TelegramError:
            self.is_connected = False
            raise
        self.is_connected = True
        return list(updates)

    def _parse(self, raw: dict[str, Any]) -> Event | GroupChange | inline.Query | None:
        try:
            update = Update.de_json(without_keyboard(raw), self._bot)
            if moved := moved_chat(update):
                self._outbox.moved[moved[0]] = moved[1]
            commands = self._conversation.router.menu
            return (
                group_change(update)
                or inline_in(update, self._hidden_chats)
                or event_in(update, self._bot.username, commands)
            )
        except Exception as error:
            log.warning("Skipped an update that could not be parsed (%s)", type(error).__name__)
            return None

    async def _answer(
        self, event: Event, receipt: Receipt | None, pending: PendingReply | None
    ) -> None:
        file, is_denied = event.file, False

        async def is_admin() -> bool:
            nonlocal is_denied
            # It waits out an outage, during which a no would be untrue.
            is_denied = not await self._retry(partial(self._admins.include, event))
            return not is_denied

        upload = Upload(file.name, file.size, partial(self._fetch, file.file_id)) if file else None
        request = replace(event.request(is_admin), receipt=receipt, upload=upload, pending=pending)
        delivery = Delivery(self._conversation, self._writer, event, pending)
        reply = await self._in_order(request, event.message)
        with self._conversation.writing_to(event.sender):
            if is_denied and event.query_id and not reply.screen and not (pending and pending.id):
                proof = self._admins.proof_for(event)
                reply = Reply(notice=self._conversation.voice.unless_anonymous_admin(proof))
            with self._taps.answering(event.act, reply):
                await delivery.deliver(reply)
        if pending and pending.id:
            await self._conversation.pending_replies.settle(pending)
        elif receipt:
            await self._inbox.answered(receipt)

    async def _pass_over(self, event: Event) -> None:
        with self._conversation.writing_to(event.sender):
            await Delivery(self._conversation, self._writer, event).pass_over()

    async def _refuse_unsaved(self, event: Event) -> None:
        with self._conversation.writing_to(event.sender):
            refusal = Reply(notice=self._conversation.voice.not_saved())
        with self._taps.answering(event.act, refusal):
            await Delivery(self._conversation, self._writer, event).deliver(refusal)

    async def _in_order(self, request: Request, message: Hashable) -> Reply:
        """The reply, once any that an earlier run left for that message has been queued.

        A pending board may have been read just before the other player's move, and must not land
        on top of it.
        """
        if request.pending and request.pending.id:
            async with self._late_replies.turn(message):
                return await self._conversation.answer(request)
        reply = await self._conversation.answer(request)
        await self._late_replies.wait(message)
        return reply

    async def _fetch(self, file_id: str) -> bytes:
        try:
            return bytes(await (await self._bot.get_file(file_id)).download_as_bytearray())
        except TelegramError:
            raise UploadFailed from None

    async def _post(self, posting: Posting) -> str:
        try:
            return str(await post(self._writer, posting))
        except Moved:
            await self._follow_moved_chats()
            raise

    async def _follow_moved_chats(self) -> None:
        for old, new in list(self._outbox.moved.items()):
            await self._conversation.noticeboard.chat_moved(PLATFORM, str(old), str(new))
            self._outbox.moved.pop(old, None)
