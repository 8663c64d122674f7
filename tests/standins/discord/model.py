"""Users, channels, messages and calls, as the stand-in records them."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

Json = dict[str, Any]
TOKEN, APP_ID, STAMP = "fake-token", "900000000000000001", "2026-01-01T00:00:00+00:00"
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
PERMISSIONS = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 31
MANAGE_GUILD, SEND, GUILD_MESSAGES = 1 << 5, 1 << 11, 1 << 9
MAX_FILE = 10 << 20


@dataclass(frozen=True)
class User:
    id: str
    name: str

    def wire(self) -> Json:
        return {
            "id": self.id,
            "username": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.id == APP_ID,
        }


@dataclass(frozen=True)
class Channel:
    id: str
    guild_id: str | None = None
    recipient: User | None = None
    # False where only a user install reaches: a DM between people, or a server that lacks the bot.
    has_bot: bool = True

    @property
    def context(self) -> int:
        return 0 if self.guild_id else 1 if self.recipient else 2

    def wire(self) -> Json:
        if self.context == 2:
            return {"id": self.id, "type": 1, "recipients": []}
        if self.recipient:
            return {"id": self.id, "type": 1, "recipients": [self.recipient.wire()]}
        return {"id": self.id, "type": 0, "guild_id": self.guild_id, "name": "class", "position": 0}


class Place(Enum):
    """What can become of a channel or a thread."""

    ARCHIVED = auto()
    LOCKED = auto()
    DELETED = auto()
    HIDDEN = auto()
    READ_ONLY = auto()


@dataclass(frozen=True)
class File:
    filename: str
    data: bytes = field(repr=False)
    description: str | None = None


@dataclass
class Message:
    """Live: edits change this object. `copy.copy` it to press a stale button later."""

    id: str
    channel: Channel
    only_for: User | None = None
    loading: bool = False
    content: str = ""
    embeds: list[Json] = field(default_factory=list)
    components: list[Json] = field(default_factory=list)
    files: dict[str, File] = field(default_factory=dict)

    @property
    def ephemeral(self) -> bool:
        return self.only_for is not None

    @property
    def buttons(self) -> list[Json]:
        return [c for row in self.components for c in row["components"] if c["type"] == 2]


@dataclass
class Interaction:
    id: str
    user: User
    channel: Channel
    source: Message | None
    created: float = field(default_factory=time.monotonic)
    latency: float | None = None  # None: never acknowledged, so the user saw a failure
    message: Message | None = None  # what "@original" refers to
    choices: list[Json] | None = None  # the answer to an autocomplete
    acked: asyncio.Event = field(default_factory=asyncio.Event, repr=False)


@dataclass
class Call:
    at: float  # time.monotonic()
    method: str  # an HTTP verb, or "WS" for a gateway frame from the bot
    path: str
    body: Any = None
    uploads: dict[str, File] = field(default_factory=dict)
    status: int = 200
    error: Json | None = None


class ApiError(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        self.status, self.body = status, {"code": code, "message": message}


BOT = User(APP_ID, "bot")
