"""Work that a teacher is about to set: a form's defaults, and the choices that it offers."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from math import ceil
from zoneinfo import ZoneInfo

from bot.school.classes.rules.deadlines import END_OF_DAY, MORNING
from bot.school.classes.rules.format import Assignment
from bot.school.classes.rules.medals import thresholds

LESSON_MINUTES = (5, 10, 15, 20, 30, 45)
# Counted from the day on which it opens.
HOMEWORK_DAYS = (0, 1, 2, 3, 4, 5, 6, 7, 14)
USUAL_HOMEWORK_DAYS = 7
TEAM_COUNTS = (2, 3, 4, 5, 6, 7, 8, 10)
_ROUND_BUDGETS = (25, 30, 40, 60, 100, 140, 200)
_FEW_BUDGETS = 10


@dataclass(frozen=True)
class Plan:
    """A form, as it has been filled in. With neither `minutes` nor `due`, it has no deadline."""

    format: Assignment
    games: int
    in_teams: bool = False
    # 0 for as soon as it is set.
    opens: int = 0
    # How long it stays open, in a lesson.
    minutes: int = 0
    # When it closes, as homework.
    due: int = 0
    # How many teams to deal first, for a class that has none.
    new_teams: int = 0

    def start(self, now: float) -> int:
        return max(self.opens, int(now))

    def deadline(self, now: float) -> int | None:
        return self.start(now) + 60 * self.minutes if self.minutes else self.due or None

    def opening_at(self, opens: int, now: float, zone: ZoneInfo) -> "Plan":
        """The plan with another opening. Homework keeps its number of days."""
        moved = replace(self, opens=opens)
        if not self.due:
            return moved
        days = (_day(self.due, zone) - _day(self.start(now), zone)).days
        return replace(moved, due=days_after(moved.start(now), max(days, 0), zone))

    def as_of(self, now: float, zone: ZoneInfo) -> "Plan":
        """The plan without the times that have passed. Such homework gets the usual days."""
        plan = replace(self, opens=0) if self.opens <= now else self
        if self.due and self.due <= plan.start(now):
            return replace(plan, due=days_after(plan.start(now), USUAL_HOMEWORK_DAYS, zone))
        return plan


def usual(rules: Assignment, now: float, zone: ZoneInfo) -> Plan:
    """The defaults: it opens at once, for part of a lesson or, if it takes days, for a week."""
    if not (days := days_needed(rules)):
        return Plan(rules, rules.games, minutes=rules.minutes)
    return Plan(rules, rules.games, due=days_after(now, max(days, USUAL_HOMEWORK_DAYS), zone))


def days_needed(rules: Assignment) -> int:
    """The days over which its usual games are released, or 0 if they all come at once."""
    return ceil(rules.games / rules.games_a_day) if rules.games_a_day else 0


def budgets(rules: Assignment) -> list[int]:
    """A few budgets to choose from, with each of which the medals tell skill from luck."""
    if len(rules.budgets) <= _FEW_BUDGETS:
        return list(rules.budgets)
    fair = (n for n in _ROUND_BUDGETS if n in rules.budgets and not thresholds(rules, n).doubt)
    return sorted({rules.games, *fair})


def mornings(now: float, zone: ZoneInfo) -> list[int]:
    """The next seven mornings, on which work could open."""
    coming = (days_after(now, days, zone, MORNING) for days in range(8))
    return [each for each in coming if each > now][:7]


def homework_deadlines(start: float, zone: ZoneInfo) -> list[int]:
    """The ends of the days on which work that opens at `start` could be due."""
    return [due for days in HOMEWORK_DAYS if (due := days_after(start, days, zone)) > start]


def days_after(moment: float, days: int, zone: ZoneInfo, at: time = END_OF_DAY) -> int:
    return int(datetime.combine(_day(moment, zone) + timedelta(days), at, zone).timestamp())


def _day(moment: float, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()
