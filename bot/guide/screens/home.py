"""Welcoming someone back."""

from collections.abc import Sequence
from typing import TypeAlias

from bot.account.screens import with_code_advice
from bot.chat.actions import Run
from bot.chat.screen import Button, Purpose, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, lines, paragraphs, quoted
from bot.guide.screens.machines import my_machines
from bot.i18n import _
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import student
from bot.school.classes.screens.seats import with_whose_seat
from bot.views.voice import my_class
from storage.classes import Class, Member, Role

Places: TypeAlias = Sequence[tuple[Class, Member]]


def home(places: Places, standings: Sequence[Standing], has_machines: bool) -> Screen:
    """The home screen. `standings` are in the challenges that are open."""
    buttons = student.ways_in(standings)
    if any(member.role == Role.TEACHER for _class, member in places):
        buttons.append(my_class())
    buttons.append(Button(_("Pick a game"), Run("/play"), Tone.NORMAL if buttons else Tone.PRIMARY))
    if has_machines:
        buttons.append(my_machines())
    text = _greeting(places, standings)
    return Screen(text, rows_of(buttons, 2), secret=True, purpose=Purpose.WAITING)


def at_the_same_browser(
    places: Places, standings: Sequence[Standing], has_machines: bool
) -> Screen:
    """Whoever has opened the page may not be who was here last."""
    school_class, member = places[0]
    is_only_seat = len(places) == 1 and member.role == Role.STUDENT
    return with_whose_seat(
        home(places, standings, has_machines), member, school_class.code if is_only_seat else ""
    )


def signed_in(
    places: Places,
    standings: Sequence[Standing],
    has_code: bool,
    has_machines: bool,
    beside_a_game: bool,
    is_new: bool,
) -> Screen:
    rows = home(places, standings, has_machines).buttons
    if beside_a_game:
        rows = rows_of(student.ways_in(standings), 2)
    # The notices that came while they were away arrive at once, and must not take its place.
    screen = Screen(_greeting(places, standings, is_new), rows, secret=True)
    return screen if has_code else with_code_advice(screen)


def _greeting(places: Places, standings: Sequence[Standing], is_new: bool = False) -> Text:
    heading = bold(_("Welcome!") if is_new else _("Welcome back!"))
    welcome = lines(heading, *(_place(*each) for each in places))
    return paragraphs(student.summaries(standings), welcome)


def _place(school_class: Class, member: Member) -> Text:
    name = quoted(school_class.name)
    if member.role == Role.TEACHER:
        # Translators: {name} is a class's.
        return fill("You teach {name}.", name=name)
    # Translators: {name} is a class's, and {alias} is the student's made-up name in it.
    return fill("You are in {name} as {alias}.", name=name, alias=bold(member.alias))
