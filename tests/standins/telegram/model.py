"""Messages, files, calls and errors, as the stand-in records them."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

Json = dict[str, Any]
MB = 1 << 20
BOT: Json = {"id": 4242, "is_bot": True, "first_name": "Fake", "username": "fake_bot"}
ANONYMOUS_ADMIN = 1087968824


class ApiError(Exception):
    def __init__(self, description: str, code: int = 400, **parameters: int) -> None:
        self.body: Json = {"ok": False, "error_code": code}
        self.body["description"] = f"Bad Request: {description}" if code == 400 else description
        if parameters:
            self.body["parameters"] = parameters


class Place(Enum):
    """What can become of a chat or a topic, with the error that a message to it gets."""

    KICKED = "Forbidden: bot was kicked from the supergroup chat", 403
    DELETED = "Forbidden: the group chat was deleted", 403
    MUTED = "not enough rights to send text messages to the chat", 400
    TOPIC_CLOSED = "TOPIC_CLOSED", 400
    TOPIC_DELETED = "message thread not found", 400


@dataclass(frozen=True)
class File:
    name: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Message:
    """A snapshot of a message. Pressing an old snapshot acts as an out-of-date client."""

    chat: int
    id: int
    sender: int
    text: str = ""  # text or caption as displayed, without tags
    source: str = ""  # as sent, with tags
    keyboard: list[list[Json]] = field(default_factory=list)
    kind: str = "text"  # or "photo", "document"
    file: File | None = None
    thread: int | None = None
    inline: str | None = None  # its inline_message_id, in a chat that the bot cannot see
    date: int = field(default_factory=lambda: int(time.time()))

    @property
    def buttons(self) -> list[list[str]]:
        return [[button["text"] for button in row] for row in self.keyboard]

    def key(self, button: str | tuple[int, int]) -> Json:
        """By its unique label or by (row, column)."""
        if not isinstance(button, str):
            return self.keyboard[button[0]][button[1]]
        [chosen] = [each for row in self.keyboard for each in row if each["text"] == button]
        return chosen


@dataclass(frozen=True)
class Call:
    time: float  # time.monotonic() when the call took effect
    method: str
    params: Json  # strings as sent; uploads are File
    error: str | None
