"""Plain pages and forms, as data. A feature lists their routes, and the web adapter serves them."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from bot.chat.context import Context
from bot.chat.screen import Document
from bot.chat.text import Text


@dataclass(frozen=True, slots=True)
class Form:
    """What a request says: its query or its form's fields, and the ids in its path."""

    fields: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, bytes] = field(default_factory=dict)

    def text(self, name: str) -> str:
        return self.fields.get(name, "").strip()

    def id(self, name: str) -> int:
        """The field as an id, or else 0, which no row has."""
        digits = self.text(name)
        return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 16 else 0


@dataclass(frozen=True, slots=True)
class Page:
    """A template's name, and what it shows."""

    template: str
    facts: Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Redirect:
    """Where a form leads. By default that is the page it was on."""

    to: str = ""
    # These two reach that page once, and never travel in an address.
    notice: Text | str = ""
    fields: Mapping[str, str] = field(default_factory=dict)


class NoSuchPage(Exception):
    """There is no such page, or it is someone else's. Nobody is told which."""


Response: TypeAlias = Page | Redirect | Document


@dataclass(frozen=True, slots=True)
class Route:
    method: Literal["GET", "POST"]
    # Each `{name}` in it stands for an id.
    path: str
    # Raises NoSuchPage. A POST's may raise Refusal, which is shown by its form.
    handler: Callable[[Context, Form], Awaitable[Response]]
    # Whether a browser that is nobody's yet is made a new person's, and not asked to sign in.
    is_for_newcomers: bool = False
