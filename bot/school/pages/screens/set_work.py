"""Set work: a card for each format, and the choices on the form that starts one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.screen import Refusal
from bot.school.classes.rules import plans
from bot.school.classes.rules.deadlines import FURTHEST
from bot.school.classes.rules.format import Assignment
from bot.school.classes.rules.plans import Plan
from bot.school.classes.rules.teams import FEWEST, MOST
from bot.school.classes.screens.plans import day, takes, teaches
from bot.school.pages.screens.now import usual_teams
from bot.views import words
from bot.views.voice import say
from storage.classes import Class

# The kinds of opening and deadline, as the form sends them: `minutes-15`, `days-7`.
MINUTES, DAYS, NEVER, OTHER = "minutes", "days", "never", "other"
WORDS = {
    "choose": "Choose a challenge",
    "choose_hint": "Set one for a lesson, or as homework. Nothing starts until you tap Start.",
    "suits_teams": "Alone or in teams",
    "shared": "The whole class together",
    "all_formats": "All challenges",
    "students_see": "What students are told",
    "who": "Who plays",
    "alone": "Each student alone",
    "in_teams": "In teams",
    "dealt": "The class has {count} teams.",
    "deal": "Teams to deal",
    "opens": "Opens",
    "opens_at": "Opening date and time",
    "closes": "Deadline",
    "due_at": "Deadline's date and time",
    "zone": "Times are in {zone}.",
    "start": "Start",
}
BAD_OPENING = "Choose a date and time for it to open, in the next {days} days."
BAD_DEADLINE = "Choose a date and time for the deadline, in the {days} days after it opens."
_LESSON, _HOMEWORK, _ANOTHER = "In a lesson", "As homework", "Another time…"


@dataclass(frozen=True, slots=True)
class FormatCard:
    rules: Assignment
    teaches: str
    takes: str


def card(rules: Assignment) -> FormatCard:
    return FormatCard(rules, teaches(rules), takes(rules))


def cards(formats: Iterable[Assignment]) -> list[FormatCard]:
    """Those for a lesson come first."""
    return [card(each) for each in sorted(formats, key=plans.days_needed)]


def out_of_reach(template: str) -> Refusal:
    return Refusal(say(template.format(days=FURTHEST.days)))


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
        f"{MINUTES}-{each}": f"After {words.count(each, 'minute')}"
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
        "budget": f"Number of {rules.unit}s",
        "dealt": dealt,
        "team_counts": range(FEWEST, MOST + 1),
        "openings": {"0": "Now", **mornings, OTHER: _ANOTHER},
        "closings": {
            _LESSON: lesson,
            _HOMEWORK: homework,
            "Or": {OTHER: _ANOTHER, NEVER: "No deadline"},
        },
    }


def _moment(moment: int, zone: ZoneInfo) -> str:
    return f"{day(moment, zone)}, {datetime.fromtimestamp(moment, zone):%H:%M}"
