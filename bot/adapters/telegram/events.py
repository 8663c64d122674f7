"""Boils a Telegram update down to what it takes to answer it."""

import json
import re
from collections.abc import Awaitable, Callable, Container, Hashable
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Any

from pydantic import TypeAdapter
from telegram import (
    Chat,
    ChatMember,
    ChatMemberRestricted,
    Document,
    MaybeInaccessibleMessage,
    Message,
    MessageEntity,
    Update,
    User,
)

from bot.adapters.double_taps import Act
from bot.adapters.telegram.inline import HiddenChats, Query
from bot.adapters.telegram.markup import KEYBOARD
from bot.chat.conversation import IMPORT
from bot.chat.groups import Change, GroupChange
from bot.chat.inbox import Letter
from bot.chat.request import NoCommand, Pressed, Request, Room, Sender, Typed

PLATFORM = "telegram"
UPDATE_KINDS = ["message", "edited_message", "callback_query", "inline_query", "my_chat_member"]
_QUOTING = [
    MessageEntity.BLOCKQUOTE,
    MessageEntity.EXPANDABLE_BLOCKQUOTE,
    MessageEntity.CODE,
    MessageEntity.PRE,
]
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?")


@dataclass(frozen=True, slots=True)
class SentFile:
    file_id: str
    name: str
    size: int


@dataclass(frozen=True, slots=True)
class Event:
    """An update to answer. It is stored until then, so a new field needs a default."""

    sender: Sender
    input: Typed | Pressed | NoCommand
    chat_id: int
    in_group: bool
    thread_id: int | None
    # The person's message, or the one whose button they pressed.
    message_id: int
    query_id: str | None = None
    pressed_media: bool = False
    file: SentFile | None = None
    mentioned: Sender | None = None
    # Whether it was posted in the group's own name, as only an anonymous admin can.
    as_group: bool = False
    # Set for a press on an inline message. `chat_id` is then only for pacing.
    inline_id: str | None = None

    @property
    def message(self) -> Hashable:
        return self.inline_id or (self.chat_id, self.message_id)

    @property
    def act(self) -> Act:
        return Act(self.sender.account, self.message, self.input)

    def request(self, is_admin: Callable[[], Awaitable[bool]]) -> Request:
        request = Request(self.sender, self.input, self.in_group)
        if self.inline_id:
            return replace(request, keyboard=KEYBOARD, inline_message=self.inline_id)
        return replace(
            request,
            room=Room(str(self.chat_id), str(self.thread_id) if self.thread_id else None),
            mentioned=self.mentioned,
            is_admin=is_admin,
            message=str(self.message_id) if self.query_id else None,
            is_rationed=self.in_group,
        )

    def letter(self, raw_update: dict[str, Any]) -> Letter:
        # Not the update_id: Telegram restarts those at random after an idle week.
        content = json.dumps(raw_update | {"update_id": 0}, sort_keys=True).encode()
        fingerprint = blake2b(content, digest_size=16).digest()
        return Letter(fingerprint, self.sender.account, _EVENT.dump_json(self).decode())

    @staticmethod
    def from_payload(payload: str) -> "Event":
        return _EVENT.validate_json(payload)


_EVENT = TypeAdapter(Event)


def event_in(update: Update, username: str, commands: Container[str]) -> Event | None:
    """The update's event, or None if it is not for this bot to answer."""
    if (query := update.callback_query) and query.message:
        pressed = Pressed(_storable(query.data or ""))
        return _event(_sender(query.from_user), pressed, query.message, query.id)
    message = update.message or update.edited_message
    if message is None or message.from_user is None:
        return None
    if message.via_bot and message.via_bot.username == username:
        return None  # one of our own inline offers
    if why := _no_command(message, edited=update.message is None):
        # A live location is edited again and again, and a group needs no remark on any of these.
        is_worth_a_word = why != NoCommand.EDITED or message.text or message.caption
        if message.chat.type == Chat.PRIVATE and is_worth_a_word:
            return _event(_sender(message.from_user), why, message)
        return None
    line = Typed(_storable(message.text or (message.document and message.caption) or "")).line
    if message.document and message.chat.type == Chat.PRIVATE:
        line = IMPORT
    if not line:
        return None
    if message.chat.type != Chat.PRIVATE and _calls_on(username, line):
        line = "/start"
    command = _COMMAND.match(line)
    if command and command[2]:
        if command[2].casefold() != username.casefold():
            return None
        line = f"/{command[1]}{line[command.end() :]}"
    elif message.chat.type != Chat.PRIVATE and not (command and command[1].lower() in commands):
        return None  # people talking, or a command for some other bot
    sender = _sender(message.from_user, anonymous=message.sender_chat is not None)
    mentioned = None
    if command and message.text:
        line, mentioned = _take_mention(line, message)
    as_group = message.sender_chat == message.chat
    event = replace(_event(sender, Typed(line), message), mentioned=mentioned, as_group=as_group)
    # A file comes with the command, or in the message that the command replies to.
    document = _file_in(message) or (
        message.reply_to_message and _file_in(message.reply_to_message)
    )
    if not document:
        return event
    name = _storable(document.file_name or "")
    return replace(event, file=SentFile(document.file_id, name, document.file_size or 0))


def inline_in(update: Update, chats: HiddenChats) -> Event | Query | None:
    """The update's inline query, or its press on an inline message. It must see every press."""
    if query := update.inline_query:
        return Query(query.id, _sender(query.from_user), _storable(query.query))
    if (press := update.callback_query) is None:
        return None
    chat_id = chats.id_of(press)
    if not press.inline_message_id:
        return None
    sender, pressed = _sender(press.from_user), Pressed(_storable(press.data or ""))
    return Event(
        sender, pressed, chat_id, True, None, 0, press.id, inline_id=press.inline_message_id
    )


def moved_chat(update: Update) -> tuple[int, int] | None:
    """The old and new ids, if this says that a group has become a supergroup."""
    if (message := update.message) and message.migrate_to_chat_id:
        return message.chat_id, message.migrate_to_chat_id
    if message and message.migrate_from_chat_id:
        return message.migrate_from_chat_id, message.chat_id
    return None


def group_change(update: Update) -> GroupChange | None:
    """What has become of the bot in a group, if that is what this says."""
    news = update.my_chat_member
    if news is None or news.chat.type not in (Chat.GROUP, Chat.SUPERGROUP):
        return None
    was_in, is_in = _is_in(news.old_chat_member), _is_in(news.new_chat_member)
    change = Change.RIGHTS if was_in == is_in else Change.ADDED if is_in else Change.REMOVED
    tag = news.from_user.language_code or ""
    return GroupChange(PLATFORM, change, [str(news.chat.id)], language_tag=tag)


def _calls_on(username: str, line: str) -> bool:
    """Whether the line is talk that mentions the bot."""
    mention = rf"(?<![\w/])@{re.escape(username)}\b"
    return not line.startswith("/") and bool(re.search(mention, line, re.IGNORECASE))


def _is_in(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


def _no_command(message: Message, edited: bool) -> NoCommand | None:
    if edited:
        return NoCommand.EDITED
    if message.effective_attachment and not _file_in(message):
        return NoCommand.MEDIA
    if message.forward_origin or message.is_automatic_forward or message.via_bot:
        return NoCommand.FORWARDED
    # Only the opening counts: a class's code may well be pasted after /join in its own style.
    entities = (*message.entities, *message.caption_entities)
    if any(each.type in _QUOTING and each.offset == 0 for each in entities):
        return NoCommand.QUOTED
    return None


def _file_in(message: Message) -> Document | None:
    """The message's file, unless it is a GIF, which Telegram gives as a document too."""
    return None if message.animation else message.document


def _take_mention(line: str, message: Message) -> tuple[str, Sender | None]:
    """The line and whom it mentions. A mention by name is cut out, since it is no option."""
    for entity, name in message.parse_entities([MessageEntity.TEXT_MENTION]).items():
        if entity.user:
            return line.replace(f" {name}", "", 1), _sender(entity.user)
    quoted = message.reply_to_message
    # In a topic, every message counts as a reply to the one that opened the topic.
    author = quoted.from_user if quoted and not quoted.forum_topic_created else None
    return line, _sender(author) if author and not author.is_bot else None


def _sender(user: User, anonymous: bool = False) -> Sender:
    name, tag = _storable(user.full_name), user.language_code or ""
    return Sender(PLATFORM, str(user.id), name, anonymous, user.username, tag)


def _event(
    sender: Sender,
    given: Typed | Pressed | NoCommand,
    message: MaybeInaccessibleMessage,
    query_id: str | None = None,
) -> Event:
    readable = message if isinstance(message, Message) else None
    return Event(
        sender,
        given,
        message.chat.id,
        in_group=message.chat.type != Chat.PRIVATE,
        # Replies in the General topic have a thread id too, which Telegram then refuses.
        thread_id=readable.message_thread_id if readable and readable.is_topic_message else None,
        message_id=message.message_id,
        query_id=query_id,
        pressed_media=bool(readable and (readable.photo or readable.document)),
    )


def _storable(text: str) -> str:
    """The text without half surrogate pairs, which JSON can carry and UTF-8 cannot."""
    return text.encode(errors="replace").decode()
