"""Wording that the classroom's screens share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import chain, count
from zoneinfo import ZoneInfo

from bot.chat.text import Text, bold, fill, inline, quoted, timed
from bot.school.classes.rules.format import Format
from bot.school.classes.rules.standings import Medal, Round, Standings
from bot.views import words
from storage.classes import Class, Member, Role

NAME_LENGTH = 24
# By whether it is in teams, and whether its games come a few a day.
_BUDGETS = {
    (False, False): "{games} each.",
    (False, True): "{games} each, released {daily} a day.",
    (True, False): "Each team has one machine, and shares {games}.",
    (True, True): "Each team has one machine, and shares {games}, released {daily} a day.",
}
MEDALS = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉"}


def when(moment: float, zone: ZoneInfo) -> str:
    local = datetime.fromtimestamp(moment, zone)
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M} {local.tzname()}"


def due(moment: float, zone: ZoneInfo) -> Text:
    """A moment as `when` writes it, which is worth counting down to."""
    return timed(when(moment, zone), moment)


def title(round_: Round) -> Text:
    return inline(bold(heading(round_)), " · ", quoted(round_.school_class.name))


def join_code(school_class: Class) -> str:
    """A demo's would only be tried, and refused."""
    if school_class.is_demo:
        return "A real class has its code here"
    return f"Code: {school_class.code}"


def told_apart(rounds: Sequence[Round]) -> dict[str, Round]:
    """The rounds, each under a short name that none of the others has."""
    named: dict[str, Round] = {}
    for each in rounds:
        name = heading(each)
        numbered = (f"{name} {number}" for number in count(2))
        named[next(free for free in chain([name], numbered) if free not in named)] = each
    return named


def heading(round_: Round) -> str:
    name = round_.format.title
    return f"{name} in teams" if round_.challenge.in_teams else name


def state(round_: Round) -> Text | str:
    challenge = round_.challenge
    if round_.is_live:
        return "Closed. The bots are playing."
    if round_.is_over:
        return "Over."
    if round_.is_waiting:
        return fill(
            "Opens {opens}, until {deadline}." if challenge.deadline else "Opens {opens}.",
            opens=due(challenge.opened_at, round_.zone),
            deadline=challenge.deadline and when(challenge.deadline, round_.zone),
        )
    if challenge.is_due(round_.now):
        return "Closed. The reveal follows when the last extension ends."
    if not challenge.deadline:
        return "Paused." if challenge.paused else "Open, with no deadline."
    template = "Paused. It runs until {deadline}." if challenge.paused else "Open until {deadline}."
    return fill(template, deadline=due(challenge.deadline, round_.zone))


def terms(round_: Round) -> str:
    return f"{budget(round_)} {_thresholds(round_)}"


def budget(round_: Round) -> str:
    in_teams, daily = round_.challenge.in_teams, round_.format.games_a_day
    games, is_staged = words.count(round_.games, round_.format.unit), daily and daily < round_.games
    if in_teams and not round_.is_pooled:
        return f"Each team has one bot, and each member has {games}."
    return _BUDGETS[in_teams, bool(is_staged)].format(games=games, daily=daily)


def shortfall(round_: Round) -> str | None:
    """A warning, if it closes before all its games have been released."""
    if not (deadline := round_.challenge.deadline):
        return None
    if (in_time := replace(round_, now=deadline - 1).released) == round_.games:
        return None
    return f"Only {in_time} of those games come before the deadline."


def _thresholds(round_: Round) -> str:
    gold, silver = round_.challenge.gold, round_.challenge.silver
    if gold is None and not round_.format.shared:
        return "Bronze for finishing, and no gold or silver."
    if gold is None:
        return "Everyone who plays gets bronze."
    if silver == gold:
        return f"Gold from a score of {gold}, no silver, bronze for finishing."
    return f"Gold from a score of {gold}, silver from {silver}, bronze for finishing."


def medals(tally: Counter[Medal]) -> str:
    return "  ".join(f"{MEDALS[medal]} {tally[medal]} {medal}" for medal in Medal if tally[medal])


def totals(standings: Standings) -> str:
    students = standings.entrants
    playing = sum(bool(each.entry.started) for each in students)
    everyone = words.count(len(students), "student")
    if standings.round.format.shared:
        games = words.count(standings.shared_games, "game")
        news = (
            f"It became unbeatable after {games}!"
            if standings.shared_done
            else f"After {games} it can still be beaten."
        )
        return f"{playing} of {everyone} started. {news}"
    done = sum(each.has_finished for each in students)
    if teams := standings.teams:
        finished, budget = sum(each.finished for each in teams), standings.round.games * len(teams)
        return (
            f"{playing} of {everyone} started. "
            f"The {len(teams)} teams have played {finished} of their {budget} games."
        )
    if not isinstance(standings.round.format, Format):
        return f"{playing} of {everyone} started, {done} finished."
    played = words.count(sum(each.entry.finished for each in students), "game")
    return f"{playing} of {everyone} started, {done} finished, {played} played."


def who(member: Member) -> Text:
    """A member's alias with their real name, which only a teacher may be shown."""
    name = quoted(member.name, NAME_LENGTH)
    if member.role == Role.TEACHER:
        return name
    return fill("{alias} ({name})" if member.name else "{alias}", alias=member.alias, name=name)
