"""Asking which class or student is meant, and saying why none can be."""

from collections.abc import Sequence

from bot.chat.conversation import WHICH_CLASS
from bot.chat.questions import Question
from bot.chat.screen import Screen
from bot.chat.text import bold, fill, inline, lines, paragraphs, quoted
from bot.i18n import _
from bot.school.classes.rules.standings import Round
from bot.school.classes.screens import phrases
from bot.school.classes.screens.class_actions import new_class
from bot.school.classes.screens.naming import named
from bot.views.voice import say
from storage.classes import Class, Member

# The keys under which answers to questions come back.
CLASS = WHICH_CLASS
STUDENT = "student"
CHALLENGE = "challenge"


def which_class(choices: Sequence[Class], secret: bool) -> Question:
    names = [each.name for each in choices]
    labels = {
        str(each.id): each.name if names.count(each.name) == 1 else f"{each.name} ({each.code})"
        for each in choices
    }
    return Question(CLASS, lines(_("Which class?")), labels, secret=secret)


def which_challenge(rounds: Sequence[Round]) -> Question:
    apart = phrases.told_apart(rounds)
    text = paragraphs(
        _("Which challenge?"),
        lines(*(inline(bold(name), " · ", phrases.state(each)) for name, each in apart.items())),
    )
    labels = {str(each.challenge.id): name for name, each in apart.items()}
    return Question(CHALLENGE, text, labels, about=about_class(rounds[0].school_class))


def which_student(candidates: Sequence[Member], school_class: Class) -> Question:
    labels = {str(each.id): str(named(each)) for each in candidates}
    return Question(
        STUDENT, lines(_("Who do you mean?")), labels, about=about_class(school_class), secret=True
    )


def no_class() -> Screen:
    text = lines(_("You are in no class. `/join` CODE joins one. Teachers start their own."))
    return Screen(text, [[new_class()]])


def not_your_class() -> Screen:
    return say(_("That is for a class that isn't yours, or has been deleted. Nothing changed."))


def challenge_deleted() -> Screen:
    return say(_("Your teacher has deleted that challenge. [/challenge] shows what is open."))


def teachers_only() -> Screen:
    return say(
        _("Only a class's teachers can do that. `/class new` NAME starts a class of your own.")
    )


def wrong_code() -> Screen:
    return say(
        _(
            "No class has that code. It is six letters and digits, on your class's card. A "
            "friend's code has eight."
        )
    )


def no_such_student(typed: str) -> Screen:
    return say(
        fill(
            "No student matches “{typed}”. To pick from a list, send [/class] and tap Students.",
            typed=quoted(typed),
        )
    )


def about_class(school_class: Class) -> dict[str, str]:
    """Ties a question to its class, so that a late answer can't land on another."""
    return {CLASS: str(school_class.id)}
