"""Wording that the classroom's screens share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import chain, count
from typing import Literal
from zoneinfo import ZoneInfo

from babel.units import format_unit

from bot.chat.text import Text, bold, fill, inline, nfill, quoted, timed
from bot.i18n import _, current_language, day_and_time, lazy, ngettext
from bot.school.classes.rules.format import Assignment, Format
from bot.school.classes.rules.standings import Medal, Round, Standings
from bot.school.classes.screens import units
from storage.classes import Class, Member, Role

NAME_LENGTH = 24

MEDALS = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉"}


def when(moment: float, zone: ZoneInfo) -> str:
    local = datetime.fromtimestamp(moment, zone)
    return f"{date(local, 'yMMMEd')}, {clock(local)} {local.tzname()}"


def date(local: datetime, skeleton: str) -> str:
    """The fields that a CLDR skeleton names, with no comma, since a date is often in a list."""
    return day_and_time(local, skeleton).replace(",", "")


def clock(local: datetime, with_seconds: bool = False) -> str:
    # Not translated: CLDR skeletons.
    return day_and_time(local, "Hms" if with_seconds else "Hm")


def length(n: int, unit: Literal["minute", "day", "week"]) -> str:
    """A length of time to stand alone, such as "2 days"."""
    return format_unit(n, f"duration-{unit}", locale=current_language().locale)


def minutes(n: int) -> str:
    # Translators: Minutes, on a small button.
    return _("{n} min", n=n)


def due(moment: float, zone: ZoneInfo) -> Text:
    """A moment as `when` writes it, which is worth counting down to."""
    return timed(when(moment, zone), moment)


def title(round_: Round) -> Text:
    return inline(bold(heading(round_)), " · ", quoted(round_.school_class.name))


def join_code(school_class: Class) -> str:
    """A demo's would only be tried, and refused."""
    if school_class.is_demo:
        return _("A real class has its code here")
    return _("Code: {code}", code=school_class.code)


def told_apart(rounds: Sequence[Round]) -> dict[str, Round]:
    """The rounds, each under a short name that none of the others has."""
    named: dict[str, Round] = {}
    for each in rounds:
        name = heading(each)
        numbered = (f"{name} {number}" for number in count(2))
        named[next(free for free in chain([name], numbered) if free not in named)] = each
    return named


def heading(round_: Round) -> str:
    return in_teams(round_.format) if round_.challenge.in_teams else str(round_.format.title)


def in_teams(rules: Assignment) -> str:
    # Translators: {title} is a challenge's, such as Coach.
    return _("{title} in teams", title=rules.title)


def state(round_: Round) -> Text | str:
    challenge = round_.challenge
    if round_.is_live:
        return _("Closed. The bots are playing.")
    if round_.is_over:
        # Translators: The state of a challenge, as are "Paused." and "Open until…".
        return _("Over.")
    if round_.is_waiting:
        opens = due(challenge.opened_at, round_.zone)
        if not challenge.deadline:
            # Translators: A challenge opens. {opens} is a date and time.
            return fill("Opens {opens}.", opens=opens)
        deadline = when(challenge.deadline, round_.zone)
        # Translators: A challenge opens. {opens} is a date and time.
        return fill("Opens {opens}, until {deadline}.", opens=opens, deadline=deadline)
    if challenge.is_due(round_.now):
        return _("Closed. The reveal follows when the last extension ends.")
    if not challenge.deadline:
        return _("Paused.") if challenge.paused else _("Open, with no deadline.")
    template = (
        lazy("Paused. It runs until {deadline}.")
        if challenge.paused
        else lazy("Open until {deadline}.")
    )
    return fill(template, deadline=due(challenge.deadline, round_.zone))


def terms(round_: Round) -> str:
    return f"{budget(round_)} {_thresholds(round_)}"


def budget(round_: Round) -> str:
    unit, daily = round_.format.unit, round_.format.games_a_day
    is_staged = daily and daily < round_.games
    if not round_.challenge.in_teams:
        games = units.counted(unit, round_.games)
        if is_staged:
            # Translators: {games} is such as "30 games", of which {daily} become playable each day.
            return _("{games} each, released {daily} a day.", games=games, daily=daily)
        # Translators: {games} is such as "30 games" or "8 questions", for each student.
        return _("{games} each.", games=games)
    games = units.given(unit, round_.games)
    if not round_.is_pooled:
        # Translators: {games} is such as "3 steps", in the form "what is given".
        return _("Each team has one bot, and each member has {games}.", games=games)
    if is_staged:
        # Translators: {games} is such as "30 games", in the form "what is given".
        return _(
            "Each team has one machine, and shares {games}, released {daily} a day.",
            games=games,
            daily=daily,
        )
    # Translators: {games} is such as "30 games", in the form "what is given".
    return _("Each team has one machine, and shares {games}.", games=games)


def shortfall(round_: Round) -> str | None:
    """A warning, if it closes before all its games have been released."""
    if not (deadline := round_.challenge.deadline):
        return None
    if (in_time := replace(round_, now=deadline - 1).released) == round_.games:
        return None
    return ngettext(
        "Only {n} of those games comes before the deadline.",
        "Only {n} of those games come before the deadline.",
        in_time,
    )


def _thresholds(round_: Round) -> str:
    gold, silver = round_.challenge.gold, round_.challenge.silver
    if gold is None and not round_.format.shared:
        return _("Bronze for finishing, and no gold or silver.")
    if gold is None:
        return _("Everyone who plays gets bronze.")
    if silver == gold:
        return _("Gold from a score of {gold}, no silver, bronze for finishing.", gold=gold)
    return _(
        "Gold from a score of {gold}, silver from {silver}, bronze for finishing.",
        gold=gold,
        silver=silver,
    )


def medal_name(medal: Medal) -> str:
    return {
        Medal.GOLD: _("gold", context="medal"),
        Medal.SILVER: _("silver", context="medal"),
        Medal.BRONZE: _("bronze", context="medal"),
    }[medal]


def medals(tally: Counter[Medal]) -> str:
    return "  ".join(
        f"{MEDALS[each]} {medals_won(each, tally[each])}" for each in Medal if tally[each]
    )


def medals_won(medal: Medal, n: int) -> str:
    match medal:
        case Medal.GOLD:
            # Translators: How many medals of this kind were won.
            return ngettext("{n} gold", "{n} gold", n)
        case Medal.SILVER:
            return ngettext("{n} silver", "{n} silver", n)
        case Medal.BRONZE:
            return ngettext("{n} bronze", "{n} bronze", n)


def students(n: int) -> str:
    return ngettext("{n} student", "{n} students", n)


def and_more(names: Text | str, more: int) -> Text:
    """A list that was cut short, if `more` were left out."""
    if more <= 0:
        return inline(names)
    # Translators: {names} is a list of people or teams, with commas between.
    return nfill("{names} and {n} more", "{names} and {n} more", more, names=names)


def totals(standings: Standings) -> str:
    entrants, rules = standings.entrants, standings.round.format
    playing = sum(bool(each.entry.started) for each in entrants)
    # Translators: It ends in a full stop, or leads a list such as "…, 3 finished, 40 games played."
    started = ngettext(
        "{playing} of {n} student started",
        "{playing} of {n} students started",
        len(entrants),
        playing=playing,
    )
    if rules.shared:
        return f"{started}. {_shared_news(standings)}"
    if teams := standings.teams:
        finished = sum(each.finished for each in teams)
        # Translators: {games} is "of their 80 games".
        news = ngettext(
            "The {n} team has played {finished} {games}.",
            "The {n} teams have played {finished} {games}.",
            len(teams),
            finished=finished,
            games=ngettext(
                "of their {n} game", "of their {n} games", standings.round.games * len(teams)
            ),
        )
        return f"{started}. {news}"
    done = sum(each.has_finished for each in entrants)
    # Translators: How many students have finished, in a list of figures.
    figures = [started, ngettext("{n} finished", "{n} finished", done, context="students")]
    if isinstance(rules, Format):
        played = sum(each.entry.finished for each in entrants)
        figures.append(ngettext("{n} game played", "{n} games played", played))
    return f"{', '.join(figures)}."


def _shared_news(standings: Standings) -> str:
    games = standings.shared_games
    if standings.shared_done:
        # Translators: "It" is the machine that the whole class trains.
        return ngettext(
            "It became unbeatable after {n} game!", "It became unbeatable after {n} games!", games
        )
    # Translators: "It" is the machine that the whole class trains.
    return ngettext(
        "After {n} game it can still be beaten.", "After {n} games it can still be beaten.", games
    )


def who(member: Member) -> Text:
    """A member's alias with their real name, which only a teacher may be shown."""
    name = quoted(member.name, NAME_LENGTH)
    if member.role == Role.TEACHER:
        return name
    return inline(member.alias, " (", name, ")") if member.name else inline(member.alias)
