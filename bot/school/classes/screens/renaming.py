"""Asking for a corrected name."""

from bot.chat.questions import Question
from bot.chat.screen import Button, Screen, TextField
from bot.chat.text import fill, lines, quoted
from bot.i18n import _
from bot.school.classes.screens.actions import ShowRoster, ShowStudent
from bot.school.classes.screens.class_actions import AskClassName, ShowSettings, back_to
from bot.school.classes.screens.lookup import about_class
from bot.school.classes.screens.naming import name_of, named
from storage.classes import Class, Member

# The key under which "Rename the class" comes back.
# Not translated: it is never shown.
WHOLE_CLASS = "whole class"


def ask_student(member: Member) -> Screen:
    text = fill("Type the new name for {student}.", student=named(member))
    field = TextField(_("New name"), f"/class rename member_id:{member.id}", _("Rename"))
    return Screen(
        text, [[Button(_("Cancel"), ShowStudent(member.id))]], secret=True, asks_text=field
    )


def ask_class(school_class: Class) -> Screen:
    text = fill("Type the new name for {name}.", name=quoted(school_class.name))
    field = TextField(_("New name"), f"/class rename class_id:{school_class.id}", _("Rename"))
    cancel = Button(_("Cancel"), ShowSettings(school_class.id))
    return Screen(text, [[cancel]], secret=True, asks_text=field)


def renamed(before: Member, after: Member) -> Screen:
    text = fill("{old} is now {new}.", old=name_of(before), new=named(after))
    buttons = [
        Button(_("Back"), ShowStudent(after.id)),
        Button(_("Students"), ShowRoster(after.class_id)),
    ]
    return Screen(text, [buttons], secret=True)


def class_renamed(school_class: Class) -> Screen:
    text = fill("The class is now called {name}.", name=quoted(school_class.name))
    return Screen(text, [[back_to(school_class.id)]], secret=True)


def rename_whom(school_class: Class) -> Screen:
    buttons = [
        # Translators: This and "The class's" answer "Whose name is to change?"
        Button(_("A student's"), ShowRoster(school_class.id, picking=1)),
        Button(_("The class's"), AskClassName(school_class.id)),
    ]
    return Screen(lines(_("Whose name is to change?")), [buttons], secret=True)


def is_it_the_class(school_class: Class, typed: str) -> Question:
    text = fill(
        "No student matches “{typed}”. Is it a new name for the class {name}?",
        typed=quoted(typed),
        name=quoted(school_class.name),
    )
    labels = {"yes": _("Yes, rename the class")}
    return Question(WHOLE_CLASS, text, labels, about=about_class(school_class), secret=True)
