"""Set work: a card for each format, and the choices on the form that starts one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.screen import Refusal
from bot.i18n import _, day_and_time, lazy, ngettext
from bot.school.classes.rules import plans
from bot.school.classes.rules.deadlines import FURTHEST
from bot.school.classes.rules.format import Assignment
from bot.school.classes.rules.plans import Plan
from bot.school.classes.rules.teams import FEWEST, MOST
from bot.school.classes.screens import units
from bot.school.classes.screens.plans import day, takes, teaches
from bot.school.pages.screens.now import usual_teams
from bot.views.voice import say
from storage.classes import Class

# The kinds of opening and deadline, as the form sends them: `minutes-15`, `days-7`.
MINUTES, DAYS, NEVER, OTHER = "minutes", "days", "never", "other"
WORDS = {
    "choose": lazy("Choose a challenge"),
    "choose_hint": lazy(
        "Set one for a lesson, or as homework. Nothing starts until you tap Start."
    ),
    "suits_teams": lazy("Alone or in teams"),
    "shared": lazy("The whole class together"),
    "all_formats": lazy("All challenges"),
    "students_see": lazy("What students are told"),
    "who": lazy("Who plays"),
    "alone": lazy("Each student alone"),
    "in_teams": lazy("In teams"),
    "dealt": lambda n: ngettext("The class has {n} team.", "The class has {n} teams.", n),
    "deal": lazy("Teams to deal"),
    # Translators: Labels the choice of when a challenge opens.
    "opens": lazy("Opens"),
    "opens_at": lazy("Opening date and time"),
    "closes": lazy("Deadline"),
    "due_at": lazy("Deadline's date and time"),
    # Translators: {zone} is a time zone, such as Europe/London.
    "zone": lazy("Times are in {zone}."),
    "start": lazy("Start", context="button that starts a challenge"),
}
_LESSON, _HOMEWORK, _ANOTHER = lazy("In a lesson"), lazy("As homework"), lazy("Another time…")


@dataclass(frozen=True, slots=True)
class FormatCard:
    rules: Assignment
    teaches: str
    takes: str


def card(rules: Assignment) -> FormatCard:
    return FormatCard(rules, str(teaches(rules)), takes(rules))


def cards(formats: Iterable[Assignment]) -> list[FormatCard]:
    """Those for a lesson come first."""
    return [card(each) for each in sorted(formats, key=plans.days_needed)]


def bad_opening() -> Refusal:
    # Translators: "it" is a challenge.
    text = ngettext(
        "Choose a date and time for it to open, in the next {n} day.",
        "Choose a date and time for it to open, in the next {n} days.",
        FURTHEST.days,
    )
    return Refusal(say(text))


def bad_deadline() -> Refusal:
    # Translators: "it" is a challenge.
    text = ngettext(
        "Choose a date and time for the deadline, in the {n} day after it opens.",
        "Choose a date and time for the deadline, in the {n} days after it opens.",
        FURTHEST.days,
    )
    return Refusal(say(text))


def fields_of(plan: Plan, now: float, zone: ZoneInfo, students: int) -> dict[str, str]:
    """The form as it first is, for a plan that opens at once."""
    days = datetime.fromtimestamp(plan.due, zone).date() - datetime.fromtimestamp(now, zone).date()
    return {
        "games": str(plan.games),
        "by": "students",
        "count": str(usual_teams(students)),
        "opens": "0",
        "opens_at": "",
        "closes": f"{MINUTES}-{plan.minutes}" if plan.minutes else f"{DAYS}-{days.days}",
        "due_at": "",
    }


def form(plan: Plan, school_class: Class, now: float, dealt: int) -> Mapping[str, object]:
    rules, zone = plan.format, ZoneInfo(school_class.time_zone)
    mornings = {str(each): _moment(each, zone) for each in plans.mornings(now, zone)}
    lesson = {
        f"{MINUTES}-{each}": ngettext("After {n} minute", "After {n} minutes", each)
        for each in sorted({*plans.LESSON_MINUTES, rules.minutes})
    }
    homework = {
        f"{DAYS}-{days}": _moment(plans.days_after(plan.start(now), days, zone), zone)
        for days in sorted({*plans.HOMEWORK_DAYS, plans.days_needed(rules)})
    }
    week = max(plans.USUAL_HOMEWORK_DAYS, plans.days_needed(rules))
    usual = {_LESSON: f"{MINUTES}-{rules.minutes}", _HOMEWORK: f"{DAYS}-{week}"}
    return {
        "say": WORDS,
        # The usual deadline of each. Work that takes days is never for one lesson.
        "occasions": {} if plans.days_needed(rules) else usual,
        "card": card(rules),
        "budget": units.number_of(rules.unit),
        "dealt": dealt,
        "team_counts": range(FEWEST, MOST + 1),
        "openings": {"0": _("Now", context="when work opens"), **mornings, OTHER: _ANOTHER},
        "closings": {
            _LESSON: lesson,
            _HOMEWORK: homework,
            _("Or", context="heading over the other deadlines"): {
                OTHER: _ANOTHER,
                NEVER: _("No deadline"),
            },
        },
    }


def _moment(moment: int, zone: ZoneInfo) -> str:
    # Not translated: it names a format.
    time = day_and_time(datetime.fromtimestamp(moment, zone), "Hm")
    return f"{day(moment, zone)}, {time}"
