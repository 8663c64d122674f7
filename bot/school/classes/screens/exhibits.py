"""What a teacher's page shows of a challenge's work, in the same shapes for every format."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.board import Diagram
from bot.chat.machine import CupGrid
from bot.chat.text import Mood, Text
from bot.i18n import Words, lazy

_SO_MANY = lazy("{count} of {total}")


@dataclass(frozen=True, slots=True)
class Share:
    """So many out of so many, such as the students who missed one idea."""

    label: str
    count: int
    total: int
    remark: str = ""


@dataclass(frozen=True, slots=True)
class Breakdown:
    """How a whole class did on each part of a challenge. It names nobody."""

    title: str
    shares: Sequence[Share]
    note: str = ""
    # How a share is written.
    counted: Words = _SO_MANY
    # Whether each part was dealt in secret, so that even a rare one points to nobody.
    is_dealt_blind: bool = False


@dataclass(frozen=True, slots=True)
class Item:
    """One game, question or program: a line, and what is behind it."""

    summary: str
    body: Text
    mood: Mood = Mood.NEUTRAL
    board: Diagram | None = None


@dataclass(frozen=True, slots=True)
class Portfolio:
    """All that one student did in a challenge."""

    title: str
    items: Sequence[Item]
    cups: CupGrid | None = None
