"""What a group is told first."""

from collections.abc import Sequence

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import fill, join, lines, quoted
from bot.i18n import _
from bot.play.screens.groups import challenge_someone, play_together
from bot.views.language import language_button
from storage.classes import Class


def to_a_group() -> Screen:
    text = lines(
        _("Hello! I've brought this group a machine that learns from every game."),
        _("Beat it together while you still can, or play each other."),
    )
    return Screen(text, [[play_together(), challenge_someone()], [language_button()]])


def to_a_class(classes: Sequence[Class]) -> Screen:
    names = join(", ", (quoted(each.name) for each in classes))
    text = lines(
        # Translators: {names} lists the names of one or more classes.
        fill("Hello, {names}!", names=names),
        _("Your teacher sets the challenges here. In between, you can play each other."),
    )
    challenge = Button(_("Class challenge"), Run("/challenge"), Tone.PRIMARY)
    return Screen(text, [[challenge, challenge_someone()], [language_button()]])
