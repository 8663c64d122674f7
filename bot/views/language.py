"""The way to /language, for someone who may not be able to read the screen that it is on."""

from dataclasses import replace

from bot.chat.actions import Run
from bot.chat.screen import ROOM, Button, Screen
from bot.i18n import _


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
