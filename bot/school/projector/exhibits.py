"""What a feature says to put something live on a class's projector, and in its groups."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.chat.projection import Panel, Slide
from bot.chat.screen import Screen
from bot.i18n import Words
from storage.classes import Class
from storage.database import Transaction

State = TypeVar("State")


@dataclass(frozen=True)
class Exhibit(Generic[State]):
    """A kind of exhibit. A feature lists its own in `EXHIBITS`, and `operations.show` puts one up.

    The whole room sees it, so it holds no real name and no last place. `on_wall` and
    `in_group` are called in the class's language.
    """

    # It is stored, so it never changes.
    name: str
    # What the teacher's controls call it.
    title: Words
    # Reads the exhibit with this key as it stands at this time, or None if it has gone.
    # The projector asks several times a second, and draws again only if the value differs.
    fetch: Callable[[Transaction, Class, str, float], State | None]
    on_wall: Callable[[State], Slide | Panel]
    # The group's one message, which is edited after each `operations.changed`.
    in_group: Callable[[State], Screen]
    # Whether time alone will change it, so that the group's message must be written again.
    is_moving: Callable[[State], bool] = lambda state: False
    # Whether `on_wall` and `in_group` are slow enough to need a worker.
    is_heavy: bool = False


# By name. `bot/features.py` fills it in.
EXHIBITS: dict[str, Exhibit[Any]] = {}
