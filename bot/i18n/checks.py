"""What a translation must have in common with its English."""

import re
from collections import Counter
from collections.abc import Iterator
from gettext import c2py
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural

from bot.i18n.messages import COUNT

# A command with its mark, if it has one. The option words inside a mark stay English too.
COMMAND = re.compile(r"`/\w[^`]*`|\[/\w[^]]*]|(?<![\w/}])/[a-z]+")
# Stands for any command, and so is a word to translate.
ANY_COMMAND = "/command"


def faults(catalogue: Catalog) -> Iterator[str]:
    """A line for each translation that is wrong. One that is missing is no fault."""
    assert catalogue.locale
    rule = get_plural(catalogue.locale)
    if catalogue.num_plurals != rule.num_plurals:
        yield f"Plural-Forms should be: {rule.plural_forms}"
        return
    counts_in_form = Counter(map(c2py(catalogue.plural_expr), range(200)))
    for message in catalogue:
        if message.id and is_translated(message):
            english = forms(message.id)[-1]
            for index, form in enumerate(forms(message.string)):
                # Russian's first form is also for 21, so only some languages can leave the 1 out.
                is_one_count = message.pluralizable and counts_in_form[index] == 1
                if fault := _fault(english, form, {COUNT} if is_one_count else set()):
                    yield f"{fault}: {english!r} -> {form!r}"


def is_translated(message: Message) -> bool:
    return any(forms(message.string)) and not message.fuzzy


def forms(words: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (words or "",) if isinstance(words, str | None) else tuple(words)


def _fault(english: str, form: str, optional: set[str]) -> str | None:
    if not form:
        return "A plural form is missing"
    try:
        differing = _fields(english) ^ _fields(form)
    except ValueError:
        return "A brace is unmatched"
    if {name for name, _spec in differing} - optional or _fields(form) - _fields(english):
        return "The fields differ"
    commands = set(COMMAND.findall(english))
    if commands not in ({ANY_COMMAND}, set(COMMAND.findall(form))):
        return "The commands differ"
    return None


def _fields(template: str) -> set[tuple[str, str | None]]:
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None}
