"""What becomes of the bot in a group or server, in no platform's terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto


class Change(StrEnum):
    ADDED = auto()
    REMOVED = auto()
    # What it may do there has changed, or may have while it was out of touch.
    RIGHTS = auto()


@dataclass(frozen=True, slots=True)
class Server:
    """What adds or removes the bot as a whole, and is greeted once for all its chats."""

    id: str
    # None if the bot may write nowhere there.
    chat_to_greet: str | None


@dataclass(frozen=True, slots=True)
class GroupChange:
    """Either platform may tell of one twice: Telegram after a crash, and Discord as it connects."""

    platform: str
    change: Change
    # A Telegram group's own id, or those of a Discord server's channels and open threads.
    chats: Sequence[str]
    # None where a group is one chat.
    server: Server | None = None
    # That of whoever added the bot, or of the server. Empty if it is not known.
    language_tag: str = ""

    @property
    def place(self) -> Server:
        return self.server or Server(self.chats[0], self.chats[0])
