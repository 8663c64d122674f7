"""Numbers, lists and dates as the reader's language writes them."""

from collections.abc import Iterable
from datetime import date
from functools import cache

from babel import Locale
from babel.lists import format_list

from bot.i18n.languages import current_language


def number(value: float, spec: str = ",") -> str:
    """Python's `format(value, spec)`, with the language's own point, separator and % sign."""
    written, language = format(value, spec), current_language()
    return written.translate(_symbols(language.locale)) if language.catalogue else written


def either(items: Iterable[object]) -> str:
    """A list such as "1, 2 or 3"."""
    return format_list([str(each) for each in items], "or", current_language().locale)


def all_of(items: Iterable[object]) -> str:
    """A list such as "1, 2 and 3"."""
    return format_list([str(each) for each in items], "standard", current_language().locale)


def day_and_time(when: date, skeleton: str) -> str:
    """The fields that a CLDR skeleton names: `MMMEd` gives "Fri 5 Mar", and `Hm` "14:30"."""
    from babel.dates import format_skeleton

    return format_skeleton(skeleton, when, locale=current_language().locale)


@cache
def _symbols(locale: Locale) -> dict[int, str]:
    symbols = locale.number_symbols["latn"]
    after_percentage = locale.percent_formats[None].suffix[0] or "%"
    return {ord(","): symbols["group"], ord("."): symbols["decimal"], ord("%"): after_percentage}
