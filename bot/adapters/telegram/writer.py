"""Sends and edits one message. The outbox decides when."""

from dataclasses import dataclass, field
from typing import Any

from telegram import Bot, InputFile, InputMediaPhoto, LinkPreviewOptions, ReplyParameters
from telegram.constants import ParseMode
from telegram.error import BadRequest

from bot.adapters.double_taps import safely_ordered
from bot.adapters.telegram import markup
from bot.adapters.telegram.outbox import Outbox, Unchanged
from bot.adapters.telegram.shown import Shown
from bot.chat.actions import Run
from bot.chat.conversation import RESUME_LINK
from bot.chat.screen import Button, Document, Picture, Screen
from bot.i18n import Lazy, reading_in

# For a preview, Telegram would fetch the link, which may be a projector's or a duel's.
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


@dataclass(frozen=True, slots=True)
class Writer:
    bot: Bot
    outbox: Outbox
    carry_on: Lazy
    thread_id: int | None = None
    # The message to quote, which in a group shows who an answer is for.
    quoting: int | None = None
    shown: Shown = field(default_factory=Shown)

    async def write(self, screen: Screen, message_id: int | None, chat_id: int) -> int:
        """Edit `message_id` if there is one and it can be edited, and else send anew."""
        if message_id is None or not await self.edit(screen, message_id, chat_id):
            message_id = await self._send(screen, chat_id)
        if chat_id < 0:
            self.shown.note((chat_id, message_id), screen)
        return message_id

    async def write_if_changed(self, screen: Screen, message_id: int, chat_id: int) -> int:
        """The same for a message that was just pressed, and so is still there. Raises Unchanged."""
        if self.shown.has((chat_id, message_id), screen):
            raise Unchanged(message_id)
        return await self.write(screen, message_id, chat_id)

    async def write_inline(self, screen: Screen, inline_id: str, chat_id: int) -> int:
        """Edit an inline message. It has no number, so this returns 0. Raises Unchanged."""
        if self.shown.has(inline_id, screen):
            raise Unchanged(0)
        self.shown.forget(inline_id)
        try:
            await self.bot.edit_message_text(
                markup.html(screen.text),
                inline_message_id=inline_id,
                parse_mode=ParseMode.HTML,
                api_kwargs=markup.keyboard(screen.buttons, self.bot.link),
                link_preview_options=_NO_PREVIEW,
            )
        except BadRequest as error:
            if not _is_not_modified(error):
                raise
        self.shown.note(inline_id, screen)
        return 0

    async def edit(self, screen: Screen, message_id: int, chat_id: int) -> bool:
        """Whether the message shows the screen afterwards."""
        text, keyboard = self._render(screen, chat_id)
        self.shown.forget((chat_id, message_id))
        try:
            if isinstance(picture := screen.attachment, Picture):
                photo = InputMediaPhoto(picture.png, text, ParseMode.HTML, filename=picture.name)
                await self.bot.edit_message_media(photo, chat_id, message_id, api_kwargs=keyboard)
            else:
                await self.bot.edit_message_text(
                    text,
                    chat_id,
                    message_id,
                    parse_mode=ParseMode.HTML,
                    api_kwargs=keyboard,
                    link_preview_options=_NO_PREVIEW,
                )
        except BadRequest as error:
            if _is_not_modified(error):
                return True
            # Where a group forbids photos, the message was sent in words.
            in_words = chat_id < 0 and isinstance(screen.attachment, Picture)
            return in_words and await self.edit(screen.in_words(), message_id, chat_id)
        return True

    async def _send(self, screen: Screen, chat_id: int) -> int:
        (text, keyboard), file = self._render(screen, chat_id), screen.attachment
        common: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "api_kwargs": keyboard,
            "message_thread_id": self.thread_id,
        }
        if screen.hushed:
            common["disable_notification"] = True
        if self.quoting:
            common["reply_parameters"] = ReplyParameters(
                self.quoting, allow_sending_without_reply=True
            )
        if file is None:
            common["link_preview_options"] = _NO_PREVIEW
            return (await self.bot.send_message(chat_id, text, **common)).message_id
        if isinstance(file, Document):
            document = InputFile(file.data, file.name)
            return (await self.bot.send_document(chat_id, document, text, **common)).message_id
        try:
            photo = InputFile(file.png, file.name)
            return (await self.bot.send_photo(chat_id, photo, text, **common)).message_id
        except BadRequest:  # a group may forbid photos
            return await self._send(screen.in_words(), chat_id)

    def _render(self, screen: Screen, chat_id: int) -> tuple[str, dict[str, object]]:
        screen = screen.on(markup.KEYBOARD)
        rows = list(safely_ordered(screen, screen.buttons))
        if screen.subject and self.outbox.is_busy(chat_id):
            with reading_in(screen.language):
                rows.append([Button(str(self.carry_on), Run(""), link=RESUME_LINK)])
        addressee = self.bot.username if chat_id < 0 else None
        link, is_inline = screen.copies or self.bot.link, bool(self.bot.supports_inline_queries)
        share = markup.share_key(screen.shares, link, is_inline) if screen.shares else None
        return markup.html(screen.text, addressee), markup.keyboard(rows, self.bot.link, share)


def _is_not_modified(error: BadRequest) -> bool:
    return "not modified" in error.message.lower()
