"""Whose seat a browser holds, and giving a seat back to a student who has lost theirs."""

from collections.abc import Sequence
from dataclasses import replace

from bot.account.screens import HOME_LINK, left_behind, not_you, written
from bot.chat.actions import Action, Run
from bot.chat.screen import Button, Purpose, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, lines, paragraphs, quoted
from bot.i18n import _, lazy
from bot.school.classes.screens.actions import ShowRoster
from bot.school.classes.screens.paging import page_of
from bot.school.classes.screens.phrases import NAME_LENGTH, who
from bot.views.voice import say
from storage.belongings import Belongings
from storage.classes import Class, Member
from storage.seat_requests import SeatRequest

MOST_GUESSES = 3


class AskForSeat(Action, code="washere"):
    class_code: str


class ShowSeatRequests(Action, code="askers"):
    class_id: int
    page: int = 0


class ShowSeatRequest(Action, code="asker"):
    request_id: int
    # From 1, to pick among all the students. 0 offers those whose names fit.
    page: int = 0


class GiveSeat(Action, code="giveseat"):
    request_id: int
    # 0 refuses.
    member_id: int


class MakeSeatCode(Action, code="seatcode"):
    member_id: int


class UseCard(Action, code="usecard"):
    """The page's account.js knows this code, since only a request of its own can set a cookie."""

    card_code: str


def card(
    seat: Member, school_class: Class, code: str, someone: str = "", left: Belongings | None = None
) -> Screen:
    """A sign-in card, before the tap. `someone` is signed in here, and would leave `left`."""
    at_risk = left_behind(left) if left and (left.taught or not left.has_code) else None
    text = paragraphs(
        fill(
            "This is the card of {student}, in {name}.",
            student=quoted(seat.name, NAME_LENGTH),
            name=quoted(school_class.name),
        ),
        fill("Using it signs {name} out of this browser.", name=quoted(someone, NAME_LENGTH))
        if someone
        else at_risk and _("Using it signs you out of this browser."),
        at_risk,
    )
    if at_risk:
        go = Button(_("Sign in anyway"), UseCard(code), Tone.DANGER)
    else:
        go = Button(_("That's me: sign in"), UseCard(code), Tone.PRIMARY)
    cancel = Button(_("Cancel"), Run(f"/start {HOME_LINK}"))
    return Screen(text, [[go, cancel]], secret=True, purpose=Purpose.ONCE)


def no_such_card() -> Screen:
    text = paragraphs(
        _(
            "No sign-in card has that code. Check each character, or ask your teacher for a new "
            "card."
        ),
        _("If it is a personal code, tap More, then Sign in."),
    )
    return Screen(text, secret=True)


def name_first(school_class: Class, someone: Member | None, has_cards: bool) -> Screen:
    """A request for a name. `someone` is whom the browser already stands for, in another class."""
    text = paragraphs(
        _("This class has sign-in cards. If you have one, tap “Sign in with my code” instead.")
        if has_cards
        else None,
        fill(
            "To join {name}, type the name that your teacher knows you by. Only its teachers see "
            "it.",
            name=quoted(school_class.name),
        ),
        _signed_in_as(someone) if someone else None,
    )
    buttons = [was_here(school_class)]
    if someone:
        buttons.append(not_you(someone.person_id, school_class.code))
    return Screen(text, [buttons], asks_name=_("Join"))


def was_here(school_class: Class) -> Button:
    return Button(_("I was here before"), AskForSeat(school_class.code))


def with_whose_seat(screen: Screen, member: Member, class_code: str = "") -> Screen:
    """The screen with who is signed in, since the next student may have sat down at a browser."""
    text = paragraphs(_signed_in_as(member), screen.text)
    buttons = [*screen.buttons, [not_you(member.person_id, class_code)]]
    return replace(screen, text=text, buttons=buttons)


def _signed_in_as(member: Member) -> Text:
    if member.name == member.alias:
        return lines(_("A teacher is signed in here."))
    return fill("Signed in here: {name}", name=quoted(member.name, NAME_LENGTH))


def name_to_ask(school_class: Class) -> Screen:
    return Screen(
        fill(
            "To get your seat in {name} back, type the name that you joined with.",
            name=quoted(school_class.name),
        ),
        asks_name=_("Ask my teacher"),
    )


def waiting(request: SeatRequest, school_class: Class, left: Belongings) -> Screen:
    """The asker's screen. It is the same for any name, so it tells nobody who is in the class."""
    text = paragraphs(
        lines(_("Show your teacher this word:"), bold(request.word)),
        _("When they have checked it, your seat comes back here by itself."),
        left_behind(left) if left and not (left.taught or left.attended) else None,
    )
    instead = Button(_("Join as someone new"), Run(f"/join {school_class.code}"))
    return Screen(text, [[instead]], secret=True, purpose=Purpose.WAITING)


def not_given(school_class: Class) -> Screen:
    again = Button(_("Try again"), Run(f"/join {school_class.code}"), Tone.PRIMARY)
    return Screen(
        fill(
            "You have no seat in {name} here. If you should have, ask your teacher.",
            name=quoted(school_class.name),
        ),
        [[again]],
        secret=True,
    )


def already_seated() -> Screen:
    return say(
        _("This browser already has a seat in that class. Sign out, and open its link again.")
    )


def request(asked: SeatRequest, school_class: Class, fitting: Sequence[Member]) -> Screen:
    """A seat request, for a teacher. `fitting` are the students with the likest names."""
    # Translators: A button: give the asker the seat of this student.
    label = lazy("Give the seat back") if len(fitting) == 1 else lazy("Give back {student}")
    shown = fitting[:MOST_GUESSES]
    text = paragraphs(
        _asking(asked, school_class),
        # Translators: A seat is a student's place in the class, with their alias and work.
        lines(*(fill("Seat: {student}", student=who(each)) for each in shown))
        or _("Nobody in a browser has that name."),
    )
    give = [
        [Button(label.format(student=each.alias), GiveSeat(asked.id, each.id), Tone.PRIMARY)]
        for each in shown
    ]
    others = [
        Button(_("Another student"), ShowSeatRequest(asked.id, 1)),
        Button(_("Refuse"), GiveSeat(asked.id, 0)),
    ]
    return Screen(text, [*give, others], secret=True)


def pick_seat(
    asked: SeatRequest, school_class: Class, students: Sequence[Member], page: int
) -> Screen:
    shown, turns = page_of(students, page - 1)
    text = paragraphs(_asking(asked, school_class), _("Whose seat is it?"), lines(*map(who, shown)))
    seats = [Button(each.alias, GiveSeat(asked.id, each.id)) for each in shown]
    controls = [Button(label, ShowSeatRequest(asked.id, to + 1)) for label, to in turns]
    back = Button(_("Back"), ShowSeatRequest(asked.id))
    return Screen(text, [*rows_of(seats, 4), [*controls, back]], secret=True)


def _asking(asked: SeatRequest, school_class: Class) -> Text:
    return lines(
        fill(
            "Someone asks for their seat in {name}, as “{student}”.",
            name=quoted(school_class.name),
            student=quoted(asked.name, NAME_LENGTH),
        ),
        fill("Check that their screen shows {word}.", word=bold(asked.word)),
    )


def requests(class_id: int, waiting: Sequence[SeatRequest], page: int) -> Screen:
    shown, turns = page_of(waiting, page)
    listed = (
        fill("{word}: {name}", word=each.word, name=quoted(each.name, NAME_LENGTH))
        for each in shown
    )
    heading = _("Tap the word on their screen.") if waiting else _("Nobody is asking for a seat.")
    words = [Button(each.word, ShowSeatRequest(each.id)) for each in shown]
    controls = [Button(label, ShowSeatRequests(class_id, to)) for label, to in turns]
    rows = [*rows_of(words, 4), [*controls, Button(_("Students"), ShowRoster(class_id))]]
    return Screen(paragraphs(heading, lines(*listed)), rows, secret=True)


def answered(class_id: int, seat: Member | None, more: int) -> Screen:
    """What came of a seat request. `more` are still asking."""
    text = (
        fill("{student} has their seat back.", student=who(seat))
        if seat
        else lines(_("Refused. Nothing changed."))
    )
    rows = [[requests_button(class_id, more)]] if more else []
    return Screen(text, rows, secret=True)


def requests_button(class_id: int, waiting: int) -> Button:
    return Button(
        # Translators: A button, with how many people are asking.
        _("Asking for a seat: {waiting}", waiting=waiting),
        ShowSeatRequests(class_id),
        Tone.PRIMARY,
    )


def seat_code(member: Member, code: str, url: str, is_whole: bool) -> Screen:
    text = paragraphs(
        fill("The code for {student}: {code}", student=who(member), code=bold(written(code))),
        fill("They open {url}, tap Sign in, and type it. It works once, within a day.", url=url),
        _(
            "It gives them back their alias, scores and machines, and signs them out of every "
            "other computer."
        )
        if is_whole
        else _(
            "It gives them back their alias and scores in this class. They are in another class "
            "too, so it opens nothing else of theirs."
        ),
    )
    return Screen(text, secret=True, purpose=Purpose.ONCE, copies=written(code))


def seat_is_in_a_chat(member: Member) -> Screen:
    return Screen(
        fill(
            "{student} joined from a chat account. They can send [/code] there, to get their own.",
            student=who(member),
        ),
        secret=True,
    )
