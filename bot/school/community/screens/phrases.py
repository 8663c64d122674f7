"""Wording that the community challenge's screens share."""

from collections.abc import Mapping

from bot.chat.text import Text, bold, inline, lines
from bot.experiments.screens.community_findings import ANSWERS
from bot.i18n import Words, _, lazy
from bot.school.community.rules.bots import Course
from bot.school.community.rules.history import NEWCOMER
from engine.social.census import Order

COURSES = {
    Course.TURNS: lazy("Taking turns", context="what a bot studies"),
    Course.CASTE: lazy("A caste", context="what a bot studies"),
    # Translators: Half of the games that a bot watches show taking turns, and half a caste.
    Course.BOTH: lazy("Half of each"),
    Course.NOTHING: lazy("Nothing", context="what a bot studies"),
}
ORDERS = {
    Order.TURN_TAKING: lazy("Everyone helps sometimes, and all win about as often."),
    Order.CASTE: lazy("The same few bots do the work, and the others do the winning."),
    Order.NEITHER: lazy("The job often goes undone, or all do it at once, or it is in between."),
}
FAVOURS = lazy("A bot that shirks while another helps owes it a favour.")


def bot_name(stored: str) -> str:
    # Translators: Stands for the name of a bot that joins late, in a chart's key.
    return _("Newcomer") if stored == NEWCOMER else stored


def defined(name: Words, meaning: Words) -> Text:
    return inline(bold(f"{name}:"), f" {meaning}")


def courses_chosen(counts: Mapping[Course, int]) -> Text:
    return lines(*(f"{name}: {counts.get(each, 0)}" for each, name in COURSES.items()))


def predictions_made(counts: Mapping[Order, int]) -> Text:
    return lines(*(f"{name}: {counts.get(each, 0)}" for each, name in ANSWERS.items()))
