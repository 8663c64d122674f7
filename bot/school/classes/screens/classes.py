"""Answers to a teacher's commands for the class itself."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.questions import Question
from bot.chat.screen import Button, Screen, TextField, Tone
from bot.chat.text import fill, lines, paragraphs, quoted
from bot.i18n import _
from bot.school.classes.rules.zones import city_of
from bot.school.classes.screens import phrases
from bot.school.classes.screens.class_actions import ShowSettings, back_to
from bot.school.classes.screens.lookup import about_class
from bot.views.actions import Cancel
from bot.views.voice import say
from storage.classes import Class

SURE, STOP, ZONE = "sure", "stop", "zone"


def ask_name(person_id: int) -> Screen:
    # Translators: Use a name that a class of 13-year-olds would have in your schools.
    text = lines(_("What is your class called? Type its name, such as Year 9."))
    field = TextField(_("Class name"), "/class new", _("Make the class"))
    return Screen(text, [[Button(_("Cancel"), Cancel(person_id))]], secret=True, asks_text=field)


def ask_zone(school_class: Class) -> Screen:
    text = fill(
        "{name} keeps {zone} time. To change that, type your country.",
        name=quoted(school_class.name),
        zone=school_class.time_zone,
    )
    field = TextField(
        _("Country or city"),
        f"/class zone class_id:{school_class.id}",
        _("Set", context="save a setting"),
    )
    cancel = Button(_("Cancel"), ShowSettings(school_class.id))
    return Screen(text, [[cancel]], secret=True, asks_text=field)


def sure_to_delete(school_class: Class, leaving: bool) -> Question:
    text = paragraphs(
        _(
            "You are its only teacher, so leaving closes it. To hand it on, use `/class teacher` "
            "first."
        )
        if leaving
        else None,
        fill(
            "Delete {name}, with all its scores and challenge games?",
            name=quoted(school_class.name),
        ),
        _("That can't be undone. To keep its marks, download them from Marks first."),
    )
    return Question(
        SURE, text, {"yes": _("Yes, delete it")}, tone=Tone.DANGER, about=about_class(school_class)
    )


def sure_to_stop_teaching(school_class: Class) -> Question:
    text = fill(
        "Stop teaching {name}? You will no longer see its students or marks, unless one of its "
        "teachers invites you back.",
        name=quoted(school_class.name),
    )
    return Question(
        STOP, text, {"yes": _("Yes, leave it")}, tone=Tone.DANGER, about=about_class(school_class)
    )


def teacher_code(school_class: Class) -> Screen:
    text = fill(
        "To make a colleague a teacher of {name}, have them send me this in private:\n"
        "`/join` {code}\n"
        "It works once, and replaces any earlier one. A teacher sees every student's name.",
        name=quoted(school_class.name),
        code=school_class.teacher_code,
    )
    return Screen(text, secret=True)


def locked(school_class: Class) -> Screen:
    name = quoted(school_class.name)
    if school_class.locked:
        return say(fill("{name} is locked: nobody new can join.", name=name))
    return say(fill("{name} is open to join.", name=name))


def zone_set(school_class: Class, now: float) -> Screen:
    text = fill(
        "{name} keeps {zone} time, where it is {now}. "
        "A deadline that is already set does not move.",
        name=quoted(school_class.name),
        zone=school_class.time_zone,
        now=phrases.when(now, ZoneInfo(school_class.time_zone)),
    )
    return Screen(text, [[back_to(school_class.id)]], secret=True)


def deleted(school_class: Class) -> Screen:
    return say(
        fill(
            "{name} is deleted, with its scores and challenge games.",
            name=quoted(school_class.name),
        )
    )


def admins_only() -> Screen:
    return say(
        _(
            "Only this group's admins (on Discord: Manage Server) can put a class here. `/class "
            "new` works in a private chat too."
        )
    )


def nowhere_for_a_card() -> Screen:
    return say(
        _(
            "A class's card can't go here, because I can only answer commands in this chat. Use a "
            "server that has added me, or your own private chat with me."
        )
    )


def which_zone(typed: str, zones: Sequence[str], school_class: Class, now: float) -> Question:
    def label(zone: str) -> str:
        return f"{city_of(zone)} {phrases.clock(datetime.fromtimestamp(now, ZoneInfo(zone)))}"

    labels = {zone: label(zone) for zone in zones}
    return Question(
        ZONE,
        fill(
            "“{typed}” has more than one clock. Tap the one that shows your time.",
            typed=quoted(typed),
        ),
        labels,
        about=about_class(school_class),
    )


def offset_is_no_zone(typed: str) -> Screen:
    return say(
        fill(
            "“{typed}” doesn't tell me when your clocks change. Give your country or its capital, "
            "such as `/class zone` Berlin.",
            typed=quoted(typed),
        )
    )


def unknown_zone(typed: str) -> Screen:
    return say(
        # Translators: Name a country in which your language is spoken.
        fill(
            "I don't know the time zone “{typed}”. Give your country, such as India.",
            typed=quoted(typed),
        )
    )
