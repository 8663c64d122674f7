"""Wording that the community challenge's screens share."""

from collections.abc import Mapping

from bot.chat.text import Text, bold, inline, lines
from bot.experiments.screens.community_findings import ANSWERS
from bot.school.community.rules.bots import Course
from engine.social.census import Order

COURSES = {
    Course.TURNS: "Taking turns",
    Course.CASTE: "A caste",
    Course.BOTH: "Half of each",
    Course.NOTHING: "Nothing",
}
ORDERS = {
    Order.TURN_TAKING: "Everyone helps sometimes, and all win about as often.",
    Order.CASTE: "The same few bots do the work, and the others do the winning.",
    Order.NEITHER: "The job often goes undone, or all do it at once, or it is in between.",
}
FAVOURS = "A bot that shirks while another helps owes it a favour."


def defined(name: str, meaning: str) -> Text:
    return inline(bold(f"{name}:"), f" {meaning}")


def courses_chosen(counts: Mapping[Course, int]) -> Text:
    return lines(*(f"{name}: {counts.get(each, 0)}" for each, name in COURSES.items()))


def predictions_made(counts: Mapping[Order, int]) -> Text:
    return lines(*(f"{name}: {counts.get(each, 0)}" for each, name in ANSWERS.items()))
