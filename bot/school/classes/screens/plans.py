"""What a chat and the class's page both say of work that is to be set, ended or deleted."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.text import Text, fill, join, lines, nfill, quoted
from bot.i18n import _, lazy, ngettext
from bot.school.classes.rules.format import Assignment
from bot.school.classes.rules.plans import Plan, days_needed
from bot.school.classes.rules.standings import Round, Standings
from bot.school.classes.screens import medals, phrases
from storage.challenges import Challenge
from storage.classes import Class

# By whether it opens later, and then by whether it has a deadline.
_TIMES = {
    # Translators: In these, {title} is a challenge, {name} a class, and the others are dates.
    (False, True): lazy("{title} opens now for {name}, and closes on {deadline}."),
    (False, False): lazy("{title} opens now for {name}, and stays open until you end it."),
    (True, True): lazy("{title} opens for {name} on {opens}, and closes on {deadline}."),
    (True, False): lazy("{title} opens for {name} on {opens}, and stays open until you end it."),
}


def teaches(rules: Assignment) -> str:
    return str(rules.teaches or rules.summary)


def takes(rules: Assignment) -> str:
    """How long its usual budget takes."""
    days = days_needed(rules)
    return phrases.length(days, "day") if days else phrases.length(rules.minutes, "minute")


def day(moment: float, zone: ZoneInfo) -> str:
    """A short label for a choice of day."""
    return phrases.date(datetime.fromtimestamp(moment, zone), "MMMEd")


def what_will_happen(plan: Plan, school_class: Class, now: float) -> Text:
    """When it opens and closes, who does how much, and any warning. It goes before Start."""
    start, deadline = plan.start(now), plan.deadline(now)
    terms = plan.format.name, plan.games, None, None, start, deadline
    to_be = Round(school_class, Challenge(0, school_class.id, *terms, in_teams=plan.in_teams), now)
    dealing = (
        ngettext(
            "The class is dealt into {n} team.",
            "The class is dealt into {n} teams.",
            plan.new_teams,
        )
        if plan.new_teams
        else None
    )
    warnings = phrases.shortfall(to_be), medals.caution(to_be)
    return join(" ", [_times(plan, school_class, now), dealing, phrases.budget(to_be), *warnings])


def _times(plan: Plan, school_class: Class, now: float) -> Text:
    start, deadline, zone = plan.start(now), plan.deadline(now), ZoneInfo(school_class.time_zone)
    title, name, opens = plan.format.title, quoted(school_class.name), phrases.when(start, zone)
    if not plan.minutes:
        closes = deadline and phrases.when(deadline, zone)
        return fill(
            _TIMES[start > now, bool(deadline)],
            title=title,
            name=name,
            opens=opens,
            deadline=closes,
        )
    if start > now:
        return nfill(
            "{title} opens for {name} on {opens}, and closes after {n} minute.",
            "{title} opens for {name} on {opens}, and closes after {n} minutes.",
            plan.minutes,
            title=title,
            name=name,
            opens=opens,
        )
    return nfill(
        "{title} opens now for {name}, and closes after {n} minute.",
        "{title} opens now for {name}, and closes after {n} minutes.",
        plan.minutes,
        title=title,
        name=name,
    )


def what_ends(standings: Standings) -> Text:
    """The question to ask before a challenge is ended."""
    round_ = standings.round
    question = fill(
        "End {title} for {name} now? Play stops, and the class gets its results.",
        title=phrases.heading(round_),
        name=quoted(round_.school_class.name),
    )
    has_extensions = (round_.challenge.latest_extension or 0) > round_.now
    also = _("Students' own extensions end too.") if has_extensions else None
    return lines(question, phrases.totals(standings), also)


def with_work(standings: Standings) -> int:
    return sum(bool(each.entry.started) for each in standings.students)


def what_goes(standings: Standings) -> Text:
    """The question to ask before a challenge is deleted."""
    title, name = phrases.heading(standings.round), quoted(standings.round.school_class.name)
    if started := with_work(standings):
        return nfill(
            "Delete {title} from {name}? The work and marks of {n} student go with it, for good.",
            "Delete {title} from {name}? The work and marks of {n} students go with it, for good.",
            started,
            title=title,
            name=name,
        )
    return fill(
        "Delete {title} from {name}? Nobody has started it, and it will leave no marks.",
        title=title,
        name=name,
    )
