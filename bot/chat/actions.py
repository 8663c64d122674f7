"""What a button does, packed into the few bytes that a platform hands back when it is pressed."""

from collections.abc import Iterable
from dataclasses import Field, dataclass, fields
from typing import Any, ClassVar, Self, dataclass_transform

# Telegram's limit, the tighter of the two.
MAX_BYTES = 64


@dataclass_transform(frozen_default=True)
class Action:
    """A button's data. A subclass is a frozen dataclass of ints and strings, with its own code.

    Only its last field may hold a colon.
    Buttons outlive releases: a code is never reused, and a new field goes last, with a default.
    A press can be forged or repeated, so its handler checks who pressed and what has changed.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    code: ClassVar[str]

    def __init_subclass__(cls, code: str | None = None) -> None:
        if code:  # one that only holds shared fields has none
            cls.code = code
        dataclass(frozen=True)(cls)

    def encode(self) -> str:
        return ":".join((self.code, *map(str, vars(self).values())))

    @classmethod
    def decode(cls, data: str) -> Self:
        """The action that a button's data stands for. Raises ValueError."""
        own = fields(cls)
        values = data.split(":", len(own))[1:]
        pairs = zip(own, values, strict=False)
        try:
            return cls(*(_number(value) if field.type is int else value for field, value in pairs))
        except TypeError as error:
            raise ValueError(data) from error


class Run(Action, code="run"):
    """Run a command line for whoever presses."""

    line: str


class RunFor(Action, code="own"):
    """Run a command line, but only for this person."""

    person_id: int
    line: str


class RunForClass(Action, code="for"):
    """Run a command line for whoever presses, with "Which class?" answered."""

    class_id: int
    line: str


def decode(data: str, kinds: Iterable[type[Action]]) -> Action | None:
    code = data.partition(":")[0]
    try:
        return next((kind.decode(data) for kind in kinds if kind.code == code), None)
    except ValueError:
        return None


def _number(text: str) -> int:
    # SQLite's integers end at 2**63.
    if not (text.isascii() and text.isdecimal() and len(text) <= 18):
        raise ValueError(text)
    return int(text)
