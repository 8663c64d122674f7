"""Puts a deadline that was typed in the reader's language into English, word by word."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from bot.i18n import Lazy, current_language, listed_in
from bot.i18n.languages import Language
from bot.views import deadline_words
from bot.views.deadline_words import (
    AFTER_A_NUMBER,
    AT,
    FILLERS,
    MEANINGS,
    NUMBERS,
    ONE,
    ORDINAL,
    UNTIL,
)
from engine.keyboards import normalised, unaccented

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_UNIT = r"(?:min|h|days|weeks)"
# What is left to do, in order, once each word is English.
# Not translated: patterns.
_REPHRASINGS: Mapping[str, str | Callable[[re.Match[str]], str]] = {
    rf"\b({'|'.join(DAYS)}) next\b": r"next \1",
    r"\bhalf to (\d\d?)\b": lambda hour: f"{int(hour[1]) - 1 or 12}:30",
    r"\bat (\d\d?)(?: ?h)? and a half\b": r"at \1:30",
    r"\b(\d+) ?(?:h and a half|and a half h)\b": r"\1h 30min",
    r"\bh and a half\b": "h 30min",
    # Russian leaves out the number in "in an hour".
    rf"(?<!\d )(?<!\d)(?<!\ba )\b({_UNIT})(?=$| 30min)": r"a \1",
    r"(\d)[- ]?th\b(?: th\b)?": r"\1th",
    r"(\d) h\b": r"\1h",
    r"(\d:\d\d)h\b": r"\1",
    r"\b(\d\d?)h ([ap]m)\b": r"\1 \2",
    # After "until", 15h is a time of day.
    r"\buntil (?=(?:1?\d|2[0-4])h(?:\d\d)?$)": "until at ",
    r"\bat (\d\d?)h(\d\d)\b": r"at \1:\2",
    r"\bat (\d\d?)h\b": r"at \1:00",
}


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """One language's words, each with the English that it is read as."""

    words: Mapping[str, str]
    # Apart, since "mar" is both a day and a month in Spanish.
    months: Mapping[str, str]
    opening: frozenset[str]
    closing: frozenset[str]
    now: frozenset[str]
    # Apart, since "día" is also a length of time.
    before_a_day: frozenset[str]

    def in_english(self, text: str) -> str:
        english, plain = "", " ".join(normalised(text).lower().split())
        parts = self._any_word.split(self._day_follows.sub("the", plain))
        for between, word in zip(parts[::2], parts[1::2], strict=False):
            english += between
            english += self._meaning(unaccented(word), after=english)
        english = " ".join((english + parts[-1]).split())
        for pattern, rephrasing in _REPHRASINGS.items():
            english = re.sub(pattern, rephrasing, english)
        return english

    def pieces(self, english_piece: str) -> str:
        """A pattern for a run of a deadline's pieces, in this language or in English.

        Small words count only beside a piece, since "de la" may be part of a student's name.
        """
        small = self._meaning_any("", "at", "a", "until")
        counted, spelt = self._meaning_any(*AFTER_A_NUMBER), self._meaning_any(*NUMBERS)
        ending = self._meaning_any("th")
        ordinal = rf"\d\d?(?:o|[- ]?{ending}(?: {ending})?)"
        number = rf"(?:{ordinal}|\d\d?|{spelt})"
        date = rf"{number}\.? ?(?:{small} )?{any_of(self.months)}\.?(?:,? (?:{small} )?\d{{4}})?"
        # Not translated: a key of MEANINGS.
        half = self._meaning_any("and a half")
        span = rf"(?:\d{{1,6}}(?:[.,:]\d+)? ?|{spelt} )(?:{half} )?{counted}(?: {counted})?"
        day = rf"{ordinal}|{any_of(self.before_a_day)} (?:{date}|{english_piece}|{number})"
        # After one of these words, a number is never a count of games.
        bare = rf"{self._meaning_any('at', 'until', 'half to')} {number}"
        alone = self._meaning_any(*MEANINGS, "days", "weeks", "h")
        piece = (
            rf"(?:{small} ){{0,3}}(?:{date}|{span}|{english_piece}|{day}|{bare}|{alone})"
            r"[,.]{0,2}(?!\S)"
        )
        return rf"{piece}(?: {piece})*(?: {small}\.?(?!\S)){{0,3}}"

    def _meaning(self, word: str, after: str) -> str:
        meanings = self._meanings
        follows_a_day = re.search(r"(?<![\d:])\d\d?(?:[.o]|[- ]?th)? *$", after)
        if word in self._months and (follows_a_day or word not in meanings):
            return self._months[word]
        return meanings.get(word, word)

    def _meaning_any(self, *meanings: str) -> str:
        return any_of(word for word, meaning in self.words.items() if meaning in meanings)

    @cached_property
    def _meanings(self) -> Mapping[str, str]:
        return {unaccented(word): meaning for word, meaning in reversed(list(self.words.items()))}

    @cached_property
    def _months(self) -> Mapping[str, str]:
        return {unaccented(word): month for word, month in self.months.items()}

    @cached_property
    def _day_follows(self) -> re.Pattern[str]:
        """Finds the "día" of "día 8", but not that of "1 día 8 horas"."""
        number = rf"(?:\d|{self._meaning_any(*NUMBERS)}\b)"
        span = rf"\w+ {self._meaning_any('min', 'h')}\b|\d+(?:h|m|min)\b"
        return re.compile(rf"\b{any_of(self.before_a_day)}(?= (?!{span}){number})")

    @cached_property
    def _any_word(self) -> re.Pattern[str]:
        """A word may touch a number, as in 3дня, and takes the dot that shortens it."""
        return re.compile(rf"(?<![^\W\d])({any_of([*self.words, *self.months])})(?![^\W\d])\.?")


def vocabulary() -> Vocabulary | None:
    """The reader's. English needs none."""
    language = current_language()
    return _vocabulary(language) if language.catalogue else None


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words that fits, with or without its accents."""

    def letter(char: str) -> str:
        bare = unaccented(char)
        return re.escape(char) if bare == char else f"(?:{char}|{bare})"

    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(''.join(map(letter, word)) for word in longest_first) or '(?!)'})"


@cache
def _vocabulary(language: Language) -> Vocabulary:
    def listed(message: Lazy) -> frozenset[str]:
        return frozenset(_tidy(listed_in(language, message)))

    words: dict[str, str] = {}
    small = ("th", ORDINAL), ("at", AT), ("a", ONE), ("", FILLERS), ("until", UNTIL)
    for meaning, message in (*(MEANINGS | AFTER_A_NUMBER | NUMBERS).items(), *small):
        words |= {word: meaning for word in listed(message) if word not in words}
    locale = language.locale
    words |= {name: DAYS[day] for name, day in _names(locale.days) if name not in words}
    months = {name: _MONTHS[month - 1] for name, month in _names(locale.months)}
    apart = deadline_words.FROM, UNTIL, deadline_words.NOW, deadline_words.BEFORE_A_DAY
    return Vocabulary(words, months, *map(listed, apart))


def _names(calendar: Mapping[str, Mapping[str, Mapping[int, str]]]) -> Iterator[tuple[str, int]]:
    """Babel's names in every context and width, but for initials, which several share."""
    for widths in calendar.values():
        for names in widths.values():
            for number, name in names.items():
                yield from ((each, number) for each in _tidy([name]) if len(each) > 1)


def _tidy(words: Iterable[str]) -> Iterator[str]:
    return filter(None, (normalised(word).lower().strip(" .\n") for word in words))
