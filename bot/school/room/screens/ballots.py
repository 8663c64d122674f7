"""What surrounds any ballot on a student's device."""

from dataclasses import replace

from bot.chat.screen import ROOM, Button, Purpose, Screen
from bot.i18n import _
from bot.school.room.screens.actions import BackToWork
from bot.views.voice import say
from storage.ballots import Ballot


def on_device(screen: Screen, ballot: Ballot, has_voted: bool) -> Screen:
    """A kind's screen as a student gets it. Once they are done, it leads back to their work."""
    rows = list(screen.buttons)
    is_done = (has_voted or not ballot.is_open) and screen.purpose != Purpose.PLAYING
    if len(rows) < ROOM and is_done:
        # Above the options while there are any, so that it is not where a second tap would land.
        rows.insert(
            0 if ballot.is_open else len(rows),
            [Button(_("Back to my work"), BackToWork(ballot.class_id))],
        )
    # Not translated: the subject is an id.
    subject = f"ballot {ballot.class_id}"
    return replace(
        screen,
        buttons=rows,
        secret=True,
        is_board=False,
        subject=subject,
        purpose=Purpose.CHOOSING if ballot.is_open else Purpose.WAITING,
    )


def counted(option: str) -> Screen:
    # Translators: {option} is a letter or a move. It is the vote that closes.
    return say(_("Got it: {option}. You can change it until it closes.", option=option))


def too_late() -> Screen:
    # Translators: A question or a vote.
    return say(_("That one has closed, so this tap changed nothing. No harm done!"))


def students_only() -> Screen:
    return say(_("Only this class's students can answer. To join it, tap Join on its card."))


def not_for_teachers() -> Screen:
    return say(_("This one is for your students, so your tap is not counted."))
