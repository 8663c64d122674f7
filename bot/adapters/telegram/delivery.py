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

    async def deliver(self, reply: Reply) -> None:
        # Writes are queued before anything is awaited, which keeps a person's replies in order.
        event = self._event
        calls: list[Awaitable[object]] = []
        if event.query_id:
            calls.append(self._answer_press(event.query_id, *self._pop_up(reply)))
        elif reply.notice:
            calls.append(self._post((event.sender.account, "notice"), reply.notice))
        if screen := reply.screen:
            if reply.in_place and self._can_edit(screen):
                write = partial(self._edit, screen, event.message_id)
                calls.append(self._outbox.post(event.chat_id, event.message_id, write))
            else:
                key = (event.sender.account, screen.subject) if screen.subject else None
                calls.append(self._post(key, screen))
        await asyncio.gather(*calls)

    @property
    def _private_link(self) -> str:
        return f"{self._bot.link}?start={RESUME.options['link']}"

    def _post(self, key: Hashable | None, screen: Screen) -> Awaitable[int | None]:
        # Nothing is dropped in private, where nothing has to wait.
        key = key if self._event.in_group else None
        return self._outbox.post(self._event.chat_id, key, partial(self._send, screen))

    def _pop_up(self, reply: Reply) -> tuple[str | None, str | None]:
        """What to answer a press with: a text, and an address to open."""
        event = self._event
        notice = str(reply.notice.text) if reply.notice else None
        delay = self._outbox.delay(event.chat_id)
        if not reply.screen or delay < NOTICEABLE_SECONDS:
            return notice, None
        if self._outbox.is_waiting(event.chat_id, event.message_id):
            return notice, self._private_link
        return notice or self._voice.group_busy(delay), None

    async def _answer_press(self, query_id: str, text: str | None, url: str | None) -> None:
        text = text and text[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH]
        try:
            alert = True if text and not url else None
            await self._bot.answer_callback_query(query_id, text, show_alert=alert, url=url)
        except TelegramError as error:
            log.info("A press went unacknowledged: %s", error)

    def _can_edit(self, screen: Screen) -> bool:
        """Telegram cannot turn a picture back into text."""
        if self._event.query_id is None or isinstance(screen.attachment, Document):
            return False
        return self._event.pressed_media == isinstance(screen.attachment, Picture)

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
