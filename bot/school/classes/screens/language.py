"""Choosing the language of all that a class sees together."""

from bot.chat.screen import Button, Screen, rows_of
from bot.chat.text import Part, fill, lines, paragraphs, quoted
from bot.i18n import ENGLISH, LANGUAGES, _
from bot.school.classes.screens.class_actions import SetClassLanguage, ShowSettings, back_to
from storage.classes import Class


def language_name(school_class: Class) -> str:
    """English, if its catalogue has gone, since that is what it is then written in."""
    return LANGUAGES.get(school_class.language, LANGUAGES[ENGLISH]).name


def ask_language(school_class: Class, unknown: str | None = None) -> Screen:
    """A button for each language. `unknown` was typed, and is none of them."""
    text = paragraphs(
        fill("I don't speak “{typed}”.", typed=quoted(unknown)) if unknown else None,
        _how_it_stands(school_class),
    )
    choices = [
        Button(
            f"✓ {each.name}" if code == school_class.language else each.name,
            SetClassLanguage(school_class.id, code),
        )
        for code, each in LANGUAGES.items()
    ]
    back = Button(_("Back"), ShowSettings(school_class.id))
    return Screen(text, [*rows_of(choices, 3), [back]], secret=True)


def language_set(school_class: Class) -> Screen:
    text = lines(
        _how_it_stands(school_class), _("Aliases and teams keep the names that they have.")
    )
    return Screen(text, [[back_to(school_class.id)]], secret=True)


def _how_it_stands(school_class: Class) -> Part:
    return lines(
        # Translators: {name} is a class, and {language} a language's own name, such as Deutsch.
        fill(
            "The language of {name}: {language}.",
            name=quoted(school_class.name),
            language=language_name(school_class),
        ),
        _(
            "It is used for its card, projector, lessons, paper and new aliases. In private, "
            "everyone reads their own."
        ),
    )
