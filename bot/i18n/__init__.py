"""Words, numbers, lists and dates in the language of whoever is being written to."""

from bot.i18n.formats import all_of, day_and_time, either, number
from bot.i18n.languages import (
    ENGLISH,
    LANGUAGES,
    Language,
    best_language,
    current_language,
    in_every_language,
    language_called,
    reading_in,
)
from bot.i18n.messages import Lazy, Noun, Words, _, lazy, listed_in, ngettext, translated

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "Language",
    "Lazy",
    "Noun",
    "Words",
    "_",
    "all_of",
    "best_language",
    "current_language",
    "day_and_time",
    "either",
    "in_every_language",
    "language_called",
    "lazy",
    "listed_in",
    "ngettext",
    "number",
    "reading_in",
    "translated",
]
