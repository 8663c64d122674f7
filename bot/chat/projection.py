"""What a class's projector shows, as plain data. It holds no real name, and no last place."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.chat.machine import OpenCup
from bot.chat.screen import Picture
from bot.chat.text import Text


@dataclass(frozen=True, slots=True)
class Bar:
    name: str
    done: int
    total: int
    # The same in words.
    label: str


@dataclass(frozen=True, slots=True)
class Seating:
    """A team, and who is in it."""

    name: str
    aliases: Sequence[str]


@dataclass(frozen=True, slots=True)
class Dots:
    """A band of scores, with a nameless dot for each."""

    name: str
    count: int


@dataclass(frozen=True, slots=True)
class Medals:
    # "gold", "silver" or "bronze".
    metal: str
    count: int
    label: str


@dataclass(frozen=True, slots=True)
class Slide:
    heading: str
    text: Text
    cups: Sequence[OpenCup] = ()
    picture: Picture | None = None
    teams: Sequence[Seating] = ()
    bars: Sequence[Bar] = ()
    spread: Sequence[Dots] = ()
    medals: Sequence[Medals] = ()
    # A line for each leading place.
    leaders: Sequence[str] = ()
    footer: str = ""

    @property
    def is_plain(self) -> bool:
        """Whether it is only words."""
        return not any((self.cups, self.picture, self.teams, self.bars, self.spread, self.medals))


@dataclass(frozen=True, slots=True)
class Panel:
    """An exhibit that draws itself, with `projector/NAME.html` and `projector-NAME.css`."""

    name: str
    # A frozen value, with all its words. The template knows it as `data`.
    data: object


@dataclass(frozen=True, slots=True)
class Reveal:
    # When this changes, the page goes to `slide`.
    showing: str
    slides: Sequence[Slide]
    # The one that a teacher has stepped to, counting from 0.
    slide: int = 0


@dataclass(frozen=True, slots=True)
class Doorway:
    """The way into the class."""

    name: Text
    # Empty for a class that nobody can ever join.
    code: str
    # None while nobody can join.
    link: str | None
    qr: Picture | None
    joined: str
    # In the order of joining.
    aliases: Sequence[str]


@dataclass(frozen=True, slots=True)
class Contest:
    """The challenge in hand."""

    heading: Text
    brief: str
    totals: str
    # In seconds since 1970, while it is counting down.
    deadline: int | None
    bars: Sequence[Bar]
    # The class's beads, pooled.
    pooled: Slide | None
    # While it is paused, this takes the clock's place.
    pause: Text | None = None


@dataclass(frozen=True, slots=True)
class Projection:
    doorway: Doorway
    # The code of the class's language, which all of it is in.
    language: str
    contest: Contest | None = None
    # The other challenges that are open, or are to open.
    others: Sequence[Text] = ()
    # Once the challenge in hand is over.
    reveal: Reveal | None = None
    # What a teacher has put up in place of any challenge.
    exhibit: Slide | Panel | None = None


class Projector(Protocol):
    async def look(self) -> Projection | None:
        """The newest state. None if the link is unknown or revoked."""
