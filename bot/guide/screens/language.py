"""Choosing a language, for oneself or for a group."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.actions import Action, Run
from bot.chat.screen import ROOM, Button, Rows, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, lines, paragraphs
from bot.guide.screens import menus
from bot.i18n import ENGLISH, LANGUAGES, _, current_language, lazy
from bot.play.screens.groups import challenge_someone, play_together
from bot.views.voice import say

_ADMINS_ONLY = lazy("Only an admin of this group can change its language.")


class GroupLanguage(Action, code="glang"):
    """Set the group's language or, without one, show the choice."""

    language: str = ""


def choice(group_language: str | None = None, may_change_it: bool = False) -> Screen:
    """The reader's own choice. In a group it says what that shares its boards in."""
    text = lines(
        bold(_("🌐 Choose your language")),
        group_language and _shared(group_language),
        _ADMINS_ONLY if group_language and not may_change_it else None,
    )
    rows = _languages(current_language().code, lambda code: Run(f"/language {code}"))
    for_group = [[Button(_("Change the group's"), GroupLanguage())]] if may_change_it else []
    return Screen(text, [*rows, *for_group])


def chosen(onward: str) -> Screen:
    """`onward` is the word after /start that leads back to what they were doing."""
    carry_on = Button(_("Carry on"), Run(f"/start {onward}"), Tone.PRIMARY)
    return Screen(_from_now_on(), [[carry_on]])


def chosen_by_newcomer() -> Screen:
    welcome = menus.welcome()
    return replace(welcome, text=paragraphs(_from_now_on(), welcome.text))


def chosen_in_group(group_language: str) -> Screen:
    differs = group_language != current_language().code
    return Screen(lines(_from_now_on(), _shared(group_language) if differs else None))


def choice_for_group(group_language: str) -> Screen:
    text = lines(
        bold(_("🌐 Choose this group's language")),
        _("It is for the boards that you share here. Everyone keeps their own for the rest."),
    )
    return Screen(text, _languages(group_language, GroupLanguage))


def chosen_for_group() -> Screen:
    """Written in the group's new language."""
    return Screen(_shared(current_language().code), [[play_together(), challenge_someone()]])


def admins_only() -> Screen:
    return say(str(_ADMINS_ONLY))


def _languages(current: str, choose: Callable[[str], Action]) -> Rows:
    buttons = [
        Button(f"✓ {each.name}" if code == current else each.name, choose(code))
        for code, each in LANGUAGES.items()
    ]
    # A row is left for the group's button.
    return rows_of(buttons, 3 if len(buttons) <= 3 * (ROOM - 1) else ROOM)


def _from_now_on() -> Text:
    # Translators: Name your own language here, in place of "English".
    return fill("✓ I'll write to you in English from now on.")


def _shared(code: str) -> Text:
    language = LANGUAGES.get(code) or LANGUAGES[ENGLISH]
    # Translators: {language} is a language's name for itself, such as "Deutsch".
    return fill("This group's language, for shared boards: {language}", language=language.name)
