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
class GroupChange:
    """After a crash Telegram may tell of one twice. Discord tells only of RIGHTS for a server that
    added the bot while it was off, or just starting."""

    platform: str
    change: Change
    # A Telegram group's own id, or those of a Discord server's channels and open threads.
    chats: Sequence[str]
