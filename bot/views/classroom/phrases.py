"""Wording that the classroom's screens share."""

from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.text import Text, bold, inline, quoted
from bot.school.standings import Medal, Round, Standings
from bot.views import words
from storage.classes import Member, Role

NAME_LENGTH = 24
MEDALS = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉"}


def when(moment: float, zone: ZoneInfo) -> str:
    local = datetime.fromtimestamp(moment, zone)
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M} {local.tzname()}"


def title(round_: Round) -> Text:
    return inline(bold(round_.format.title), " · ", quoted(round_.school_class.name))


def state(round_: Round) -> str:
    challenge = round_.challenge
    if round_.is_over:
        return "Over."
    if challenge.deadline and round_.now >= challenge.deadline:
        return "Closed. The reveal follows when the last extension ends."
    until = f"until {when(challenge.deadline, round_.zone)}" if challenge.deadline else None
    if challenge.paused:
        return f"Paused. It runs {until}." if until else "Paused."
    return f"Open {until}." if until else "Open, with no deadline."


def terms(round_: Round) -> str:
    challenge, daily = round_.challenge, round_.format.games_a_day
    staged = f", released {daily} a day" if daily and daily < round_.games else ""
    games = f"{words.count(round_.games, 'game')} each{staged}"
    gold, silver = challenge.gold, challenge.silver
    if gold is None:
        return f"{games}. Everyone who plays gets bronze."
    return f"{games}. Gold from {gold}, silver from {silver}, bronze for finishing."


def medals(tally: Counter[Medal]) -> str:
    return "  ".join(f"{MEDALS[medal]} {tally[medal]} {medal}" for medal in Medal)


def totals(standings: Standings) -> str:
    students = standings.students
    playing = sum(bool(each.entry.started) for each in students)
    started = f"{playing} of {words.count(len(students), 'student')} started"
    if standings.round.format.shared:
        games = words.count(standings.shared_games, "game")
        news = (
            f"It became unbeatable after {games}!"
            if standings.shared_done
            else f"After {games} it can still be beaten."
        )
        return f"{started}. {news}"
    done = sum(each.has_finished for each in students)
    played = sum(each.entry.finished for each in students)
    return f"{started}, {done} finished, {words.count(played, 'game')} played."


def who(member: Member) -> Text:
    """For a teacher's eyes only."""
    name = quoted(member.name, NAME_LENGTH)
    if member.role == Role.TEACHER:
        return name
    return inline(f"{member.alias} (", name, ")") if member.name else inline(member.alias)
