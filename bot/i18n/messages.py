"""The marks that put a sentence in the catalogues, and give it back in the reader's language.

    _("Cup {pile} is empty.", pile=7)
    ngettext("It lost {n} bead.", "It lost {n} beads.", lost)
    _("Back", context="to the previous slide")    where the same English has two meanings
    lazy("Cancel")                                a constant, translated whenever it is shown
    translated("Nim")                             a class's attribute, translated when it is read

`fill` and `nfill`, in `bot.chat.text`, do the same as the first two with styled fields.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple, TypeAlias, cast

from bot.i18n.formats import number
from bot.i18n.languages import Language, current_language

# The field that holds the count on which a plural depends. Its thousands are always grouped.
COUNT = "n"
_SENTENCE_ENDED = re.compile(r"([.!?] |\n)\W*\Z")


class Noun(str):
    """Words such as "your machine", which take a capital wherever they open a sentence."""

    __slots__ = ()

    @property
    def capitalised(self) -> str:
        return self[:1].upper() + self[1:]


@dataclass(frozen=True, slots=True)
class Lazy:
    """A message that is not yet in any language. `str` or `format` puts it in the reader's."""

    message: str
    context: str | None = None
    fields: Mapping[str, object] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return _written(look_up(self.message, self.context), self.fields)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def format(self, **fields: object) -> str:
        return _written(look_up(self.message, self.context), {**self.fields, **fields})


Words: TypeAlias = str | Lazy


def _(message: str, /, *, context: str | None = None, **fields: object) -> str:
    return _written(look_up(message, context), fields)


def ngettext(
    one: str, many: str, n: int, /, *, context: str | None = None, **fields: object
) -> str:
    return _written(look_up_plural(one, many, n, context), {COUNT: n, **fields})


def lazy(message: str, /, *, context: str | None = None, **fields: object) -> Lazy:
    return Lazy(message, context, fields)


class _Attribute(Lazy):
    def __get__(self, instance: object, owner: type | None = None) -> str:
        return str(self)


def translated(message: str, /, *, context: str | None = None, **fields: object) -> str:
    """A class's attribute that reads as a plain string, which is all that a plug-in's need be."""
    return cast(str, _Attribute(message, context, fields))


def listed_in(language: Language, words: Lazy) -> list[str]:
    """That language's alternatives to a list with commas. A list left in English gives none."""
    written = language.run(words.format)
    return written.split(",") if written != words.message else []


def look_up(message: str, context: str | None) -> str:
    # To gettext, the empty message means the catalogue's header.
    if (language := current_language()).catalogue is None or not message:
        return message
    catalogue = language.translations
    return catalogue.pgettext(context, message) if context else catalogue.gettext(message)


def look_up_plural(one: str, many: str, n: int, context: str | None) -> str:
    catalogue, n = current_language().translations, abs(n)
    if context:
        return catalogue.npgettext(context, one, many, n)
    return catalogue.ngettext(one, many, n)


def pieces(template: str, fields: Mapping[str, object], keep: type | None = None) -> list[Any]:
    """A template's words and fields in order, as strings, but for fields of the type to `keep`."""
    found: list[Any] = []
    for words, name, spec, opens_sentence in _parse(template):
        found.append(words)
        if name is None:
            continue
        value: Any = fields[name]
        if (kind := type(value)) is keep:
            found.append(value)
        elif kind is Noun and opens_sentence:
            found.append(value.capitalised)
        elif isinstance(value, float) or (spec and isinstance(value, int)):
            found.append(number(value, spec))
        else:
            found.append(format(value, spec))
    return found


def _written(template: str, fields: Mapping[str, object]) -> str:
    return "".join(pieces(template, fields)) if "{" in template else template


class _Piece(NamedTuple):
    words: str
    # The field that follows them, if any.
    name: str | None
    spec: str
    opens_sentence: bool


@lru_cache(maxsize=4096)
def _parse(template: str) -> tuple[_Piece, ...]:
    found: list[_Piece] = []
    for words, name, spec, _conversion in Formatter().parse(template):
        opens = _SENTENCE_ENDED.search(words if found else f"\n{words}") is not None
        found.append(_Piece(words, name, spec or ("," if name == COUNT else ""), opens))
    return tuple(found)
