"""The list of a teacher's classes."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.pages import Page
from bot.school.classes.rules.standings import Round
from bot.school.classes.screens import phrases
from bot.school.pages.screens.layout import path_of
from bot.views import words
from engine.keyboards import name_order
from storage.classes import Class

WORDS = {
    "new_class": "Make a class",
    "first_class": "Give it a name, and you get a link for your students. Nobody needs an account.",
    "name": "Class name",
    "example": "Year 9",
    "create": "Create",
    "nothing_open": "No work is open",
    "returning": "Already have a class?",
    "games": "Games",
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
        school_class.name, path_of(school_class), words.count(students, "student"), work
    )


def home(cards: Sequence[ClassCard], is_at_risk: bool) -> Page:
    listed = sorted(cards, key=lambda each: name_order(each.name))
    return Page("classes/home", {"say": WORDS, "cards": listed, "is_at_risk": is_at_risk})
