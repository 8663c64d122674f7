"""A pseudo-language: every message with each letter accented, and 40% longer.

So any plain ASCII word on its screens was never translated. It is added as a real one would be.
"""

import re
from functools import cache
from math import ceil

from babel.messages import Catalog

from bot.i18n import checks, extraction
from bot.i18n.__main__ import written
from bot.i18n.languages import Language

# Babel must know its code, and Esperanto has no catalogue.
PSEUDO = "eo"
_PLAIN = "abcdefghijklmnopqrstuvwxyz"
_ACCENTED = "áƀçďéƒğĥíĵķĺḿñóṕɋŕšţúṽŵẋýž"
_ACCENTS = str.maketrans(_PLAIN + _PLAIN.upper(), _ACCENTED + _ACCENTED.upper())
_KEPT = re.compile(r"(\{[^{}]*}|" + checks.COMMAND.pattern + ")")


def pseudo(message):
    """The message with 40% more characters, which lengthen its words evenly."""
    parts = _KEPT.split(message)
    words = "".join(parts[::2])
    letters, extra, seen = sum(map(str.isalpha, words)), ceil(0.4 * len(words)), 0

    def stretched(letter):
        nonlocal seen
        seen += 1
        more = seen * extra // letters - (seen - 1) * extra // letters
        return (letter[0] + letter[0].lower() * more).translate(_ACCENTS)

    parts[::2] = [re.sub(r"[^\W\d_]", stretched, part) for part in parts[::2]]
    return "".join(parts)


@cache
def template():
    return extraction.template()


def write_pseudo(folder):
    catalogue = Catalog(PSEUDO, header_comment="# Pseudo")
    for message in filter(lambda each: each.id, template()):
        forms = tuple(map(pseudo, checks.forms(message.id)))
        catalogue.add(message.id, forms if len(forms) > 1 else forms[0], context=message.context)
    (path := folder / f"{PSEUDO}.po").write_bytes(written(catalogue))
    return Language(PSEUDO, path)


def plain_words(*texts):
    """The words that were not translated, but for commands and the option words after them."""
    shown = re.sub(r"/[a-z][a-z ]*", "", "\n".join(map(str, texts)))
    return set(re.findall(r"\b[A-Za-z]{3,}\b", shown))
