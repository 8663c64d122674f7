"""Finds the words on a screen that were never translated."""

import re
from functools import cache
from itertools import product

from babel.dates import get_day_names, get_month_names
from babel.units import format_unit

from bot.chat.options import Choice
from bot.chat.text import Style
from bot.features import ROUTER
from bot.i18n import LANGUAGES, all_of, checks, either, reading_in
from bot.i18n.__main__ import read
from bot.school.community.rules.bots import NAMES

# The languages in which nothing may be left in English. Any other may be partial.
COMPLETE = ("de", "es", "pt_BR", "ru")

_WORD = re.compile(r"\b[A-Za-z][a-z]{2,}\b")
# What people typed, what they are to type, and a file's name or an address.
_NOT_OURS = (Style.QUOTED, Style.LINK, Style.COMMAND, Style.SHORTCUT)
_LITERAL = re.compile(r"/[a-z]+( [a-z]+)?|\S+[./]\w+")


def wording_on(screen):
    """All that a screen says, with what waits behind Details and what a screen reader hears."""
    spans = (*screen.in_words().text.spans, *screen.text.details)
    text = "".join(" " if each.style in _NOT_OURS else each.content for each in spans)
    labels = [each.label for row in (*screen.buttons, *screen.fewer_buttons) for each in row]
    cells = screen.board.cells if screen.board else ()
    return [text, *labels, *(cell.spoken for cell in cells)]


def english_in(texts, code):
    """The plain words that are neither in that language's catalogue nor meant to stay English."""
    found = _WORD.findall(_LITERAL.sub(" ", "\n".join(texts)))
    return {word for word in found if word.lower() not in _allowed(LANGUAGES[code])}


@cache
def _allowed(language):
    messages = (each for each in read(language.catalogue) if each.id)
    known = [form for each in messages for form in checks.forms(each.string)]
    known = [re.sub(r"\{[^{}]*}", " ", checks.COMMAND.sub(" ", each)) for each in known]
    for names in (get_day_names, get_month_names):
        for width in ("abbreviated", "wide"):
            known += names(width, locale=language.locale).values()
    for unit, count in product(("minute", "hour", "day", "week"), (1, 2)):
        known.append(format_unit(count, f"duration-{unit}", locale=language.locale))
    known += (each.name for each in LANGUAGES.values())
    with reading_in(language.code):
        known += either("12"), all_of("12"), NAMES
    for command in ROUTER.commands.values():
        for option in command.options:
            known += option.name, *(option.values if isinstance(option, Choice) else ())
    return set(re.findall(r"\w+", " ".join(known).lower()))
