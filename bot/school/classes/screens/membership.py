"""Answers to joining a class, and to leaving it."""

from bot.chat.actions import Run
from bot.chat.questions import Answer
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import fill, lines, paragraphs, quoted
from bot.i18n import _, ngettext
from bot.school.classes.screens.class_actions import ShowClass
from bot.school.classes.screens.seats import was_here
from bot.views.voice import say
from storage.classes import Class


def now_teaching(school_class: Class) -> Screen:
    text = fill("You teach {name}.", name=quoted(school_class.name))
    onward = Button(_("Open the class"), ShowClass(school_class.id), Tone.PRIMARY)
    return Screen(text, [[onward]], secret=True)


def invited_to_teach(school_class: Class, code: str) -> Screen:
    text = fill("This link makes you a teacher of {name}.", name=quoted(school_class.name))
    return Screen(text, [[Button(_("Join"), Run(f"/join {code}"), Tone.PRIMARY)]], secret=True)


def left(school_class: Class) -> Screen:
    return Screen(
        fill(
            "You have left {name}. [/forget] also deletes your games.",
            name=quoted(school_class.name),
        ),
        secret=True,
    )


def student_left(school_class: Class, undo_id: int) -> Screen:
    text = paragraphs(
        left(school_class).text,
        _("Your name is off its marks. If you didn't mean to leave, tap Undo."),
    )
    return Screen(text, [[Button(_("Undo"), Answer(undo_id, 1), Tone.PRIMARY)]], secret=True)


def too_many_classes(most: int) -> Screen:
    return say(
        ngettext(
            "You are in {n} class already, which is the limit. Leave or delete one first.",
            "You are in {n} classes already, which is the limit. Leave or delete one first.",
            most,
        )
    )


def is_locked(school_class: Class, in_browser: bool) -> Screen:
    text = lines(_("You can't join: the class is locked. Ask your teacher."))
    return Screen(text, [[was_here(school_class)]] if in_browser else [])


def is_full() -> Screen:
    return say(_("You can't join: the class is full. Ask your teacher."))


def was_removed() -> Screen:
    text = lines(_("You can't join: you were removed from this class. Ask your teacher."))
    return Screen(text, secret=True)
