"""Turns a reply into Telegram's messages, edits and pop-ups."""

import asyncio
import logging
from collections.abc import Awaitable, Hashable
from dataclasses import replace
from functools import partial

from telegram.constants import CallbackQueryLimit
from telegram.error import TelegramError

from bot.adapters.telegram.events import Event
from bot.adapters.telegram.markup import private_link
from bot.adapters.telegram.outbox import Write
from bot.adapters.telegram.writer import Writer
from bot.chat.conversation import RESUME_LINK, Conversation
from bot.chat.noticeboard import key_of
from bot.chat.outbox import PendingReply
from bot.chat.screen import Picture, Reply

log = logging.getLogger(__name__)

# A shorter wait is not worth a pop-up.
NOTICEABLE_SECONDS = 3.0


class Delivery:
    """Answers one event."""

    def __init__(
        self,
        conversation: Conversation,
        writer: Writer,
        event: Event,
        pending: PendingReply | None = None,
    ) -> None:
        # A reply that was pending from the start comes too late for a pop-up.
        self._pending, self._is_late = pending, bool(pending and pending.id)
        self._conversation, self._voice, self._event = conversation, conversation.voice, event
        self._bot, self._outbox, self._in_private = writer.bot, writer.outbox, writer
        quoting = event.message_id if event.in_group and not event.query_id else None
        self._here = replace(writer, thread_id=event.thread_id, quoting=quoting)
        # The message that an in-place screen replaces, and whether it has a file.
        self._shown = (event.message_id, event.pressed_media) if event.query_id else None

    async def deliver(self, reply: Reply) -> None:
        # Writes are queued before anything is awaited, which keeps a person's replies in order.
        if self._changes_nothing(reply):
            reply = replace(reply, screen=None)
        if (query_id := self._event.query_id) and not self._is_late:
            pop_up = self._answer_press(query_id, *self._pop_up(reply))
            await asyncio.gather(pop_up, self._show(reply))
        elif self._event.inline_id:
            await self._show(reply)
        else:
            await asyncio.gather(self._show(Reply(reply.notice)), self._show(reply))
        if reply.then:
            self._shown = None
            async for later in reply.then:
                await self._show(Reply(later.notice) if later.notice else later)

    async def pass_over(self) -> None:
        """Ends a repeated press, which in a busy group takes one's own game to the private chat."""
        event = self._event
        assert event.query_id
        delay = self._outbox.delay(event.chat_id)
        if not (event.in_group and delay >= NOTICEABLE_SECONDS):
            await self._answer_press(event.query_id, None, None)
        elif self._here.shown.is_own_board.get(event.message):
            await self._answer_press(event.query_id, *self._carry_on())
        else:
            await self._answer_press(event.query_id, self._voice.must_wait(delay), None)

    def _changes_nothing(self, reply: Reply) -> bool:
        """Whether it would edit a group's message into what that shows already."""
        event = self._event
        if not (reply.screen and event.in_group) or reply.card or self._is_diverted(reply):
            return False
        if not (key := event.inline_id or self._to_edit(reply)):
            return False
        is_shown = self._here.shown.has(event.message, reply.screen)
        return is_shown and not self._outbox.is_waiting(event.chat_id, key)

    def _show(self, reply: Reply) -> Awaitable[None]:
        """Queues at once. The result is ready when the message is out."""
        if (screen := reply.screen) is None:
            return asyncio.sleep(0)
        event = self._event
        if event.inline_id:
            write = partial(self._here.write_inline, screen, event.inline_id)
            return self._note(reply, self._post(event.chat_id, event.inline_id, write))
        if self._is_diverted(reply):
            write = partial(self._in_private.write, screen, None)
            return self._or_invite(self._post(int(self._event.sender.account), None, write))
        write = partial(self._here.write, screen, message_id := self._to_edit(reply))
        if event.in_group and event.query_id and message_id == event.message_id:
            self._here.shown.is_own_board.note(event.message, bool(screen.subject))
            write = partial(self._here.write_if_changed, screen, message_id)
        return self._note(reply, self._post(self._event.chat_id, self._key(reply), write))

    def _post(self, chat_id: int, key: Hashable | None, write: Write) -> Awaitable[int | None]:
        return self._outbox.post(chat_id, key, write, kept=bool(self._pending and self._pending.id))

    def _is_diverted(self, reply: Reply) -> bool:
        """Whether it must go to the person's private chat instead of the group."""
        return bool(self._event.in_group and reply.screen and reply.screen.secret)

    async def _or_invite(self, written: Awaitable[int | None]) -> None:
        # A bot cannot open a private chat. One invitation serves all who are waiting for one.
        if await written is None:
            write = partial(self._here.write, self._voice.open_private_chat(RESUME_LINK), None)
            await self._outbox.post(self._event.chat_id, "invitation", write)

    async def _note(self, reply: Reply, written: Awaitable[int | None]) -> None:
        message_id = await written
        has_file = bool(reply.screen and reply.screen.attachment)
        self._shown = (message_id, has_file) if message_id else None
        if reply.card and message_id:
            await self._conversation.noticeboard.posted(reply.card, str(message_id))

    def _to_edit(self, reply: Reply) -> int | None:
        if not (reply.in_place and reply.screen and self._shown):
            return None
        (message_id, has_file), file = self._shown, reply.screen.attachment
        # Telegram cannot turn a picture back into text.
        same_kind = isinstance(file, Picture) if has_file else file is None
        return message_id if same_kind else None

    def _key(self, reply: Reply) -> Hashable | None:
        """The key under which a newer message replaces this one, so that nobody can use up a
        group's allowance. News of a change is never dropped, unless it is a board."""
        if reply.card:
            return key_of(reply.card)
        if message_id := self._to_edit(reply):
            return message_id
        account, subject = self._event.sender.account, reply.screen and reply.screen.subject
        if (pending := self._pending) and pending.id:
            return (account, pending.match_id) if pending.match_id and subject else None
        return (account, subject) if self._event.in_group else None

    def _pop_up(self, reply: Reply) -> tuple[str | None, str | None]:
        """What to answer a press with: a text, and an address to open."""
        chat_id = self._event.chat_id
        delay = self._outbox.delay(chat_id)
        if self._is_diverted(reply):
            return str(self._voice.ANSWERED_IN_PRIVATE), None
        if not (reply.screen and self._event.in_group and delay >= NOTICEABLE_SECONDS):
            return str(reply.notice.text) if reply.notice else None, None
        if not reply.screen.subject:
            # A shared board is not in anyone's private chat, so there is nothing to do but wait.
            wait = self._voice.must_wait(delay)
            return f"{reply.notice.text}\n\n{wait}" if reply.notice else wait, None
        if self._outbox.is_waiting(chat_id, self._key(reply)):
            return self._carry_on()
        return self._voice.group_busy(delay), None

    def _carry_on(self) -> tuple[str, str]:
        return str(self._voice.CARRY_ON), private_link(self._bot.link, RESUME_LINK)

    async def _answer_press(self, query_id: str, text: str | None, url: str | None) -> None:
        text = text and text[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH]
        try:
            alert = True if text and not url else None
            await self._bot.answer_callback_query(query_id, text, show_alert=alert, url=url)
        except TelegramError as error:
            log.info("A press went unacknowledged: %s", error)
