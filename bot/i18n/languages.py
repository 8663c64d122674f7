"""The languages that have a catalogue, and the one that is being written in.

That one belongs to the running task. It goes along to the database's threads and to the workers.
"""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TypeVar

from babel import Locale

T = TypeVar("T")

FOLDER = Path(__file__).parent.parent / "locales"
ENGLISH = "en"


@dataclass(frozen=True, slots=True)
class Language:
    # As it is stored, and as its catalogue is named: `pt_BR`.
    code: str
    # None for English, which is in the source.
    catalogue: Path | None = None

    @property
    def tag(self) -> str:
        """As browsers and platforms write it: `pt-BR`."""
        return self.code.replace("_", "-")

    @property
    def locale(self) -> Locale:
        return _locale(self.code)

    @property
    def name(self) -> str:
        """What its own speakers call it: `Português`."""
        return str(self.locale.language_name).capitalize()

    @property
    def translations(self) -> NullTranslations:
        return _translations(self.catalogue)

    def run(self, work: Callable[[], T]) -> T:
        """Does the work in this language. A worker is sent this method with its job."""
        with _Reading(self):
            return work()


LANGUAGES = {ENGLISH: Language(ENGLISH)} | {
    path.stem: Language(path.stem, path) for path in sorted(FOLDER.glob("*.po"))
}
_current = ContextVar("language", default=LANGUAGES[ENGLISH])
current_language = _current.get


class _Reading(AbstractContextManager[None]):
    def __init__(self, language: Language) -> None:
        self._language = language

    def __enter__(self) -> None:
        self._token = _current.set(self._language)

    def __exit__(self, *raised: object) -> None:
        _current.reset(self._token)


def language_called(code: str) -> Language:
    """That language, or English if its catalogue has gone."""
    return LANGUAGES.get(code) or LANGUAGES[ENGLISH]


def reading_in(code: str) -> AbstractContextManager[None]:
    """A block in which all is written in that language."""
    return _Reading(language_called(code))


def in_every_language(write: Callable[[], T]) -> dict[str, T]:
    """What `write` gives in each language, by its code."""
    return {code: language.run(write) for code, language in LANGUAGES.items()}


def best_language(*tags: str) -> str | None:
    """The code for the first tag that we can serve, such as `es-419` or `de_AT.UTF-8`."""
    codes = tuple(LANGUAGES)
    for tag in tags:
        if code := _nearest(tag, codes):
            return code
    return None


@lru_cache(maxsize=256)
def _nearest(tag: str, codes: tuple[str, ...]) -> str | None:
    parts = re.split("[-_.@]", tag.casefold())
    near = [code for code in codes if code.partition("_")[0] == parts[0]]
    exact = [code for code in near if code.casefold() == "_".join(parts[:2])]
    return next(iter(exact or near), None)


@cache
def _locale(code: str) -> Locale:
    # Our English is British: the day comes before the month, and no comma before "or".
    return Locale.parse("en_GB" if code == ENGLISH else code)


@cache
def _translations(catalogue: Path | None) -> NullTranslations:
    """Compiled on first use, so that there is no build step and no stale copy."""
    if catalogue is None:
        return NullTranslations()
    from babel.messages import mofile, pofile

    with catalogue.open("rb") as source:
        messages = pofile.read_po(source)
    # Babel would fill a missing plural with English, in the forms of the other language's rule.
    for each in [each for each in messages if each.pluralizable and not all(each.string or [""])]:
        messages.delete(each.id, each.context)
    mofile.write_mo(compiled := BytesIO(), messages)
    return GNUTranslations(BytesIO(compiled.getvalue()))
