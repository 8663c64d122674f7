"""Turns a reply into Telegram's messages, edits and pop-ups."""

import asyncio
import logging
from collections.abc import Awaitable, Hashable
from functools import partial
from typing import Any

from telegram import Bot, InlineKeyboardMarkup, InputFile, InputMediaPhoto, ReplyParameters
from telegram.constants import CallbackQueryLimit, ParseMode
from telegram.error import BadRequest, TelegramError

from bot.adapters.telegram import markup
from bot.adapters.telegram.events import Event
from bot.adapters.telegram.outbox import Outbox
from bot.chat.conversation import RESUME
from bot.chat.screen import Document, Picture, Reply, Screen
from bot.chat.voice import Voice

log = logging.getLogger(__name__)

# A shorter wait is not worth a pop-up.
NOTICEABLE_SECONDS = 3.0


class Delivery:
    """Answers one event."""

    def __init__(self, bot: Bot, outbox: Outbox, voice: Voice, event: Event) -> None:
        self._bot, self._outbox, self._voice, self._event = bot, outbox, voice, event
        # The message that an in-place screen replaces, and whether it has a file.
        self._shown = (event.message_id, event.pressed_media) if event.query_id else None

    async def deliver(self, reply: Reply) -> None:
        # Writes are queued before anything is awaited, which keeps a person's replies in order.
        if query_id := self._event.query_id:
            pop_up = self._answer_press(query_id, *self._pop_up(reply))
            await asyncio.gather(pop_up, self._show(reply))
        else:
            await asyncio.gather(self._show(Reply(reply.notice)), self._show(reply))
        if reply.then:
            self._shown = None
            async for later in reply.then:
                await self._show(Reply(later.notice) if later.notice else later)

    @property
    def _private_link(self) -> str:
        return f"{self._bot.link}?start={RESUME.options['link']}"

    def _show(self, reply: Reply) -> Awaitable[None]:
        """Queues at once. The result is ready when the message is out."""
        if (screen := reply.screen) is None:
            return asyncio.sleep(0)
        message_id = self._to_edit(reply)
        write = (
            partial(self._edit, screen, message_id) if message_id else partial(self._send, screen)
        )
        return self._note(screen, self._outbox.post(self._event.chat_id, self._key(reply), write))

    async def _note(self, screen: Screen, written: Awaitable[int | None]) -> None:
        message_id = await written
        self._shown = (message_id, screen.attachment is not None) if message_id else None

    def _to_edit(self, reply: Reply) -> int | None:
        if not (reply.in_place and reply.screen and self._shown):
            return None
        (message_id, has_file), file = self._shown, reply.screen.attachment
        # Telegram cannot turn a picture back into text.
        same_kind = isinstance(file, Picture) if has_file else file is None
        return message_id if same_kind else None

    def _key(self, reply: Reply) -> Hashable | None:
        """Of a person's waiting messages on one subject only the newest is sent, so that nobody
        can use up a group's allowance. Nothing is dropped in private, where nothing has to wait."""
        if message_id := self._to_edit(reply):
            return message_id
        subject = reply.screen and reply.screen.subject
        return (self._event.sender.account, subject) if self._event.in_group else None

    def _pop_up(self, reply: Reply) -> tuple[str | None, str | None]:
        """What to answer a press with: a text, and an address to open."""
        chat_id = self._event.chat_id
        delay = self._outbox.delay(chat_id)
        if not (reply.screen and self._event.in_group and delay >= NOTICEABLE_SECONDS):
            return str(reply.notice.text) if reply.notice else None, None
        if self._outbox.is_waiting(chat_id, self._key(reply)):
            return self._voice.CARRY_ON, self._private_link
        return self._voice.group_busy(delay), None

    async def _answer_press(self, query_id: str, text: str | None, url: str | None) -> None:
        text = text and text[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH]
        try:
            alert = True if text and not url else None
            await self._bot.answer_callback_query(query_id, text, show_alert=alert, url=url)
        except TelegramError as error:
            log.info("A press went unacknowledged: %s", error)

    async def _edit(self, screen: Screen, message_id: int, chat_id: int) -> int:
        text, keyboard = self._render(screen, chat_id)
        try:
            if isinstance(picture := screen.attachment, Picture):
                photo = InputMediaPhoto(picture.png, text, ParseMode.HTML, filename=picture.name)
                await self._bot.edit_message_media(
                    photo, chat_id, message_id, reply_markup=keyboard
                )
            else:
                await self._bot.edit_message_text(
                    text, chat_id, message_id, parse_mode=ParseMode.HTML, reply_markup=keyboard
                )
        except BadRequest as error:
            if "not modified" not in error.message.lower():
                return await self._send(screen, chat_id)  # deleted, or too old to edit
        return message_id

    async def _send(self, screen: Screen, chat_id: int) -> int:
        event, file = self._event, screen.attachment
        text, keyboard = self._render(screen, chat_id)
        # In a group, quoting the command shows who an answer is for.
        quote = event.in_group and event.query_id is None and chat_id == event.chat_id
        common: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "reply_markup": keyboard,
            "message_thread_id": event.thread_id,
            "reply_parameters": ReplyParameters(event.message_id, allow_sending_without_reply=True)
            if quote
            else None,
        }
        if file is None:
            return (await self._bot.send_message(chat_id, text, **common)).message_id
        if isinstance(file, Document):
            document = InputFile(file.data, file.name)
            return (await self._bot.send_document(chat_id, document, text, **common)).message_id
        try:
            photo = InputFile(file.png, file.name)
            return (await self._bot.send_photo(chat_id, photo, text, **common)).message_id
        except BadRequest:  # a group may forbid photos
            return await self._send(screen.in_words(), chat_id)

    def _render(self, screen: Screen, chat_id: int) -> tuple[str, InlineKeyboardMarkup | None]:
        busy = screen.subject and self._outbox.is_busy(chat_id)
        link = (self._voice.CARRY_ON, self._private_link) if busy else None
        addressee = self._bot.username if self._event.in_group else None
        return markup.html(screen.text, addressee), markup.keyboard(screen.buttons, link)
