"""What the classes' own commands say of a demo class."""

from dataclasses import replace

from bot.chat.screen import Button, Screen
from bot.i18n import _
from bot.school.classes.screens.actions import Stop, TourDemo
from bot.views.voice import say


def menu() -> Button:
    return Button(_("Demo menu"), TourDemo(Stop.MENU))


def with_way_back(screen: Screen) -> Screen:
    return replace(screen, buttons=[*screen.buttons, [menu()]], secret=True)


def nobody_joins() -> Screen:
    return say(
        _("That is a demo class, which nobody can join. `/class new` NAME starts a real one.")
    )


def has_no_card() -> Screen:
    return say(
        _(
            "A demo's card stays out of chats, but [/class demo] shows it. `/class new` NAME "
            "starts a real class."
        )
    )
