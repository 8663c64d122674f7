"""The list of a teacher's classes."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.pages import Page
from bot.i18n import lazy, ngettext
from bot.school.classes.rules.standings import Round
from bot.school.classes.screens import phrases
from bot.school.pages.screens.layout import path_of
from engine.keyboards import name_order
from storage.classes import Class

WORDS = {
    "new_class": lazy("Make a class"),
    "first_class": lazy(
        "Give it a name, and you get a link for your students. Nobody needs an account."
    ),
    "name": lazy("Class name"),
    # Translators: An example of a name for a class of 13-year-olds.
    "example": lazy("Year 9"),
    "create": lazy("Create"),
    "nothing_open": lazy("No work is open"),
    "returning": lazy("Already have a class?"),
    "games": lazy("Games"),
}


@dataclass(frozen=True, slots=True)
class ClassCard:
    name: str
    path: str
    students: str
    # The titles of its open challenges.
    work: Sequence[str]


def card(school_class: Class, students: int, running: Sequence[Round]) -> ClassCard:
    work = list(phrases.told_apart(running))
    return ClassCard(
        school_class.name,
        path_of(school_class),
        ngettext("{n} student", "{n} students", students),
        work,
    )


def home(cards: Sequence[ClassCard], is_at_risk: bool) -> Page:
    listed = sorted(cards, key=lambda each: name_order(each.name))
    return Page("classes/home", {"say": WORDS, "cards": listed, "is_at_risk": is_at_risk})
