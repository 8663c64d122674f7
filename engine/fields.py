"""Checks the values in a file that someone has sent, and names the place of a wrong one."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from engine.errors import CausedError
from engine.file_causes import FileCause, Part, Where
from engine.game import GameError
from engine.games.typed import tidy
from engine.graphemes import cut
from engine.learner import MAX_COUNT, Data

T = TypeVar("T")
Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Weight = Annotated[float, Field(ge=-1e12, le=1e12)]
Small = Annotated[float, Field(ge=-1000, le=1000)]


class FileError(CausedError, ValueError):
    """A file is refused. Give it a cause and its facts, or a text that is fit to show."""


@contextmanager
def at(place: Where | str) -> Iterator[None]:
    """Puts `place` in front of whatever is refused inside."""
    try:
        yield
    except (FileError, GameError) as error:
        raise FileError(FileCause.AT, place=place, error=error) from None


def shown(value: object) -> str:
    text = " ".join(str(value).split())
    return f"“{cut(text, 24)}”"


def whole_number(value: object, comma_groups: bool = False, signed: bool = False) -> int:
    """`comma_groups` says that a comma separates thousands, and so is no decimal mark."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = tidy(str(value)).removeprefix("'").removeprefix("+")
    text = re.sub(r"(?<=\d)[ '’](?=\d{3}(?!\d))", "", text)
    if comma_groups and re.fullmatch(r"-?\d{1,3}(,\d{3})+(\.0+)?", text):
        text = text.replace(",", "")
    if re.fullmatch(r"-?[1-9]\d{0,2}[.,]\d{3}", text):
        raise FileError(FileCause.AMBIGUOUS_NUMBER, value=shown(value))
    if re.fullmatch(r"-?[0-9]([.,][0-9]{1,20})?e[-+]?[0-9]{1,2}", text):
        text = f"{Decimal(text.replace(',', '.')):f}"
    if not text:
        raise FileError(FileCause.THE_COUNT_IS_MISSING)
    if not (found := re.fullmatch(r"(-?[0-9]{1,40})(?:[.,]0+)?", text)):
        raise FileError(FileCause.NOT_WHOLE, value=shown(value))
    number = int(found[1])
    if number < 0 and not signed:
        raise FileError(FileCause.NEGATIVE, value=shown(value))
    if abs(number) > MAX_COUNT:
        raise FileError(FileCause.TOO_LARGE, value=shown(value), most=MAX_COUNT)
    return number


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


def checked(kind: type[T], value: object, *place: str) -> T:
    """The value as a `kind`. Raises FileError, naming the first key that is wrong."""
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        # `errors()` would build every one, and a small file can have hundreds of thousands.
        listed = error.json(include_url=False, include_context=False, include_input=False)
        first, _ = json.JSONDecoder().raw_decode(listed, 1)
        steps = (
            Where(Part.ITEM, number=each + 1) if isinstance(each, int) else shown(each)
            for each in first["loc"]
        )
        path = (*place, *steps) or Where(Part.FILE)
        raise FileError(FileCause.INVALID, place=path, detail=first["msg"][:200]) from None


def required(file: Data, key: str) -> object:
    if file.get(key) is None:
        raise FileError(FileCause.KEY_MISSING, key=key)
    return file[key]


def as_object(value: object, name: str | None = None) -> Data:
    if isinstance(value, dict):
        return value
    if name is None:
        raise FileError(FileCause.IT_IS_NOT_AN_OBJECT, value=shown(value))
    raise FileError(FileCause.NOT_AN_OBJECT, name=name, value=shown(value))
