"""Naming a language, and the way to /language for someone who can't read the screen."""

from dataclasses import dataclass, replace

from bot.chat.actions import Run
from bot.chat.options import Choice, plain_word
from bot.chat.screen import ROOM, Button, Screen
from bot.i18n import ENGLISH, LANGUAGES, _, best_language, current_language
from bot.views.summaries import OPTION_HELP


@dataclass(frozen=True)
class LanguageChoice(Choice):
    """A language's tag, or its name in itself, in English or in the reader's."""

    def read(self, word: str) -> str | None:
        wanted = plain_word(word)
        namers = LANGUAGES[ENGLISH].locale, current_language().locale
        for code, language in LANGUAGES.items():
            names = (each.languages.get(language.locale.language, code) for each in namers)
            if wanted in map(plain_word, (code, language.name, *names)):
                return code
        return best_language(word.strip())


LANGUAGE = LanguageChoice(
    "language", OPTION_HELP["language"], LANGUAGES, title=lambda code: LANGUAGES[code].name
)


def language_button() -> Button:
    # Translators: Keep the globe, by which people who can't read this language will know it.
    return Button(_("🌐 Language"), Run("/language"))


def with_language_button(screen: Screen) -> Screen:
    """The screen with that button in a row of its own, or else ending the last that has room."""
    rows = [[*row] for row in screen.buttons]
    if len(rows) < ROOM:
        rows.append([])
    if roomy := [row for row in rows if len(row) < ROOM]:
        roomy[-1].append(language_button())
    return replace(screen, buttons=rows)
