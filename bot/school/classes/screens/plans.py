"""What a chat and the class's page both say of work that is to be set, ended or deleted."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.text import Text, fill, join, lines, quoted
from bot.school.classes.rules.format import Assignment
from bot.school.classes.rules.plans import Plan, days_needed
from bot.school.classes.rules.standings import Round, Standings
from bot.school.classes.screens import medals, phrases
from bot.views import words
from storage.challenges import Challenge
from storage.classes import Class

# By whether it opens later, and then by how it closes.
_TIMES = {
    (False, "minutes"): "{title} opens now for {name}, and closes after {minutes}.",
    (False, "due"): "{title} opens now for {name}, and closes on {deadline}.",
    (False, "never"): "{title} opens now for {name}, and stays open until you end it.",
    (True, "minutes"): "{title} opens for {name} on {opens}, and closes after {minutes}.",
    (True, "due"): "{title} opens for {name} on {opens}, and closes on {deadline}.",
    (True, "never"): "{title} opens for {name} on {opens}, and stays open until you end it.",
}


def teaches(rules: Assignment) -> str:
    return rules.teaches or rules.summary


def takes(rules: Assignment) -> str:
    """How long its usual budget takes."""
    days = days_needed(rules)
    return words.count(days, "day") if days else words.count(rules.minutes, "minute")


def day(moment: float, zone: ZoneInfo) -> str:
    """A short label for a choice of day."""
    local = datetime.fromtimestamp(moment, zone)
    return f"{local:%a} {local.day} {local:%b}"


def what_will_happen(plan: Plan, school_class: Class, now: float) -> Text:
    """When it opens and closes, who does how much, and any warning. It goes before Start."""
    start, deadline, zone = plan.start(now), plan.deadline(now), ZoneInfo(school_class.time_zone)
    closing = "minutes" if plan.minutes else "due" if deadline else "never"
    times = fill(
        _TIMES[start > now, closing],
        title=plan.format.title,
        name=quoted(school_class.name),
        opens=phrases.when(start, zone),
        minutes=words.count(plan.minutes, "minute"),
        deadline=deadline and phrases.when(deadline, zone),
    )
    terms = plan.format.name, plan.games, None, None, start, deadline
    to_be = Round(school_class, Challenge(0, school_class.id, *terms, in_teams=plan.in_teams), now)
    dealing = f"The class is dealt into {plan.new_teams} teams." if plan.new_teams else None
    warnings = phrases.shortfall(to_be), medals.caution(to_be)
    return join(" ", [times, dealing, phrases.budget(to_be), *warnings])


def what_ends(standings: Standings) -> Text:
    """The question to ask before a challenge is ended."""
    round_ = standings.round
    question = fill(
        "End {title} for {name} now? Play stops, and the class gets its results.",
        title=phrases.heading(round_),
        name=quoted(round_.school_class.name),
    )
    has_extensions = (round_.challenge.latest_extension or 0) > round_.now
    also = "Students' own extensions end too." if has_extensions else None
    return lines(question, phrases.totals(standings), also)


def with_work(standings: Standings) -> int:
    return sum(bool(each.entry.started) for each in standings.students)


def what_goes(standings: Standings) -> Text:
    """The question to ask before a challenge is deleted."""
    started = with_work(standings)
    template = (
        "Delete {title} from {name}? The work and marks of {students} go with it, for good."
        if started
        else "Delete {title} from {name}? Nobody has started it, and it will leave no marks."
    )
    return fill(
        template,
        title=phrases.heading(standings.round),
        name=quoted(standings.round.school_class.name),
        students=words.count(started, "student"),
    )
