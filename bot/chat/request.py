"""What a person did, in no platform's terms."""

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from bot.chat.screen import Keyboard
from bot.i18n import ENGLISH, best_language
from engine.keyboards import normalised
from storage.inbox import Receipt
from storage.owed_messages import PendingReply


@dataclass(frozen=True, slots=True)
class Sender:
    platform: str
    account: str
    # Empty in a browser, except in answer to a screen that `asks_name`.
    name: str
    # Posting as a group or channel, so `account` is not a person's own.
    anonymous: bool = False
    # The @username by which others can name them, where there are such.
    handle: str | None = None
    # The tag that their app or browser gives, such as `pt-BR`. Empty if it gives none.
    language_tag: str = field(default="", compare=False)

    @property
    def key(self) -> tuple[str, str]:
        return self.platform, self.account

    @property
    def device_language(self) -> str | None:
        """The nearest of our languages to their device's, if that is known."""
        return (best_language(self.language_tag) or ENGLISH) if self.language_tag else None


@dataclass(frozen=True, slots=True)
class Room:
    """A chat, in its platform's ids."""

    chat: str
    thread: str | None = None


@dataclass(frozen=True, slots=True)
class Typed:
    """A line of text: a command with its options, or a bare move."""

    line: str

    def __post_init__(self) -> None:
        # Only a command's own word is evened out here, since a name after it must stay as written.
        words = (word for word in re.finditer(r"\S+", self.line) if normalised(word[0]).strip())
        if (first := next(words, None)) and (command := normalised(first[0])).startswith("/"):
            object.__setattr__(self, "line", command + self.line[first.end() :])


@dataclass(frozen=True, slots=True)
class Invoked:
    """A command whose options the platform has already named."""

    command: str
    options: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Pressed:
    data: str


class NoCommand(StrEnum):
    """Why a message is not its sender's own command. Its content is neither run nor kept."""

    FORWARDED = "forwarded"
    QUOTED = "quoted"
    EDITED = "edited"
    MEDIA = "media"


Input: TypeAlias = Typed | Invoked | Pressed | NoCommand


class UploadFailed(Exception):
    """The file could not be fetched. The message is the reason, if one is known."""


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    size: int
    # Raises UploadFailed.
    fetch: Callable[[], Awaitable[bytes]]
    # Where it can be fetched again after a restart, on a platform that says.
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Visit:
    """What a request from a browser comes with."""

    browser_id: int
    # Its network address, which a whole school may share.
    network: str
    # The name of its time zone, as the browser gave it.
    zone: str = ""


@dataclass(frozen=True, slots=True)
class Request:
    sender: Sender
    input: Input
    in_group: bool = False
    # Set if the request came through the inbox.
    receipt: Receipt | None = None
    upload: Upload | None = None
    # None in the terminal.
    room: Room | None = None
    # Whom the request mentions or replies to.
    mentioned: Sender | None = None
    # Whether the sender runs this group. Finding out can cost a call to the platform.
    is_admin: Callable[[], Awaitable[bool]] | None = None
    # Set by a platform whose keyboard is too small for some boards, which then come as pictures.
    keyboard: Keyboard | None = None
    # False where the bot can only answer: in a chat that the sender has brought it to.
    can_post: bool = True
    # With it, whatever the request changes leaves a reply in the outbox, for the adapter to settle.
    # One that is there already stands for `input`: that reply is what the request is given.
    pending: PendingReply | None = None
    visit: Visit | None = None
    # Set for a press on a message that someone posted through the bot, in a chat that it can't
    # see. It names that message, which can be edited, though nothing else can be sent there.
    inline_message: str | None = None
    # The id of the message that was pressed, in `room`.
    message: str | None = None
    # Whether everyone in the chat shares a small allowance of messages, so that boards can jam.
    is_rationed: bool = False
    # False where the bot hears only commands and presses, and never a bare line.
    hears_lines: bool = True

    async def is_from_admin(self) -> bool:
        return bool(self.is_admin and await self.is_admin())
