"""What only a class's teachers see: who is who, and how each is doing."""

import re
from collections.abc import Sequence
from datetime import datetime

from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, inline, join, lines, paragraphs, quoted
from bot.school.classes.rules.reports import Roster, RosterRow, State
from bot.school.classes.rules.standings import Round, Standing, Standings, Trouble
from bot.school.classes.screens import paging, phrases
from bot.school.classes.screens.actions import (
    ExportClass,
    ListGames,
    SetAdmitted,
    ShowRoster,
    ShowStudent,
    ShowTeams,
)
from bot.school.classes.screens.gradebook import STATUSES
from bot.school.classes.screens.namesakes import namesakes_button
from bot.school.classes.screens.paging import page_of
from bot.school.classes.screens.phrases import NAME_LENGTH, who
from bot.school.classes.screens.removal import RemoveSince
from bot.school.classes.screens.seats import MakeSeatCode, requests_button
from bot.views import words
from bot.views.actions import OpenCups, Replay
from bot.views.voice import say
from engine.game import Seat
from storage.classes import Class, Member, Role
from storage.matches import Status

# Escaping can double a name's length, and Discord's messages end at 2,000 characters.
PAGE_LENGTH = 1550
_STATES = {
    State.TEACHER: ": teacher",
    State.REMOVED: ": removed",
    State.NO_CHALLENGE: "",
    State.RELEASED: ": games released",
    State.NOT_STARTED: ": {progress}",
    State.AT_WORK: ": {finished}/{budget}, {score}",
    State.FINISHED: ": {finished}/{budget}, {score} ✓",
    Trouble.ALWAYS_WINS: ": {finished}/{budget}, {score} ⚠ wins every game",
    Trouble.IDLE: ": {finished}/{budget}, {score} ⚠ idle {idle}",
}


def roster(report: Roster, page: int, looks: Sequence[Button]) -> Screen:
    """A page of the roster, with a button for each other challenge that is open."""
    school_class, members = report.school_class, report.members
    standings, running = report.standings, report.running
    shown = standings.round.challenge.id if standings and len(running) > 1 else 0
    pages = paging.filled(map(_with_cost, report.rows), PAGE_LENGTH)
    page = min(page, len(pages) - 1)

    students = words.count(sum(each.role == Role.STUDENT for each in members), "student")
    code, zone = phrases.join_code(school_class), school_class.time_zone
    text = paragraphs(
        lines(
            quoted(school_class.name),
            f"{code} · {students}, locked · {zone}"
            if school_class.locked
            else f"{code} · {students} · {zone}",
        ),
        _overview(standings) if standings else None,
        lines(*pages[page]),
        f"Page {page + 1} of {len(pages)}" if len(pages) > 1 else None,
    )
    tools = [
        Button("Refresh", ShowRoster(school_class.id, page, 0, shown), Tone.PRIMARY),
        Button("Students", ShowRoster(school_class.id, 0, 1)),
        Button("CSV", ExportClass(school_class.id)),
    ]
    pager = [
        Button(label, ShowRoster(school_class.id, to, 0, shown))
        for label, to in paging.turns(page, len(pages))
    ]
    others = [
        Button(name, ShowRoster(school_class.id, 0, 0, each.challenge.id))
        for name, each in phrases.told_apart(running).items()
        if shown not in (0, each.challenge.id)
    ]
    if any(each.team_id for each in members):
        tools.append(Button("Teams", ShowTeams(school_class.id)))
    if pairs := report.namesakes:
        looks = [namesakes_button(school_class.id, pairs), *looks]
    if report.seat_requests:
        looks = [requests_button(school_class.id, report.seat_requests), *looks]
    rows = [*rows_of(pager, 2), *rows_of(others, 3), *rows_of(looks, 3), tools]
    return Screen(text, rows, secret=True)


def picker(school_class: Class, members: Sequence[Member], page: int) -> Screen:
    students = [each for each in members if each.role in (Role.STUDENT, Role.REMOVED)]
    shown, turns = page_of(students, page)
    controls = [Button(label, ShowRoster(school_class.id, to, 1)) for label, to in turns]
    if len(students) > 1:
        controls.append(Button("Remove several", RemoveSince(school_class.id)))
    return Screen(
        paragraphs("Whose challenge would you like to see?", lines(*map(who, shown))),
        [
            *rows_of([Button(each.alias, ShowStudent(each.id)) for each in shown], 4),
            [*controls, Button("Roster", ShowRoster(school_class.id))],
        ],
        secret=True,
    )


def student(
    row: RosterRow, others: Sequence[Round], looks: Sequence[Button], gets_codes: bool
) -> Screen:
    member, standing = row.member, row.standing
    text = who(member)
    if standing:
        text = lines(text, inline(bold(standing.round.format.title), _status(row)))
    earlier = [
        Button(f"{each.format.title}, {_day(each)}", ShowStudent(member.id, each.challenge.id))
        for each in others[-6:]
    ]
    if member.role == Role.REMOVED:
        admission = Button("Readmit", SetAdmitted(member.id, 1))
    else:
        admission = Button("Remove", SetAdmitted(member.id, 0), Tone.DANGER)
    controls = [admission, Button("Students", ShowRoster(member.class_id, 0, 1))]
    if gets_codes and member.role == Role.STUDENT:
        controls.insert(0, Button("Seat code", MakeSeatCode(member.id)))
    return Screen(text, [*rows_of(looks, 2), *rows_of(earlier, 2), controls], secret=True)


def cups_and_games(standing: Standing, learner_id: int) -> list[Button]:
    listing = ListGames(standing.member.id, standing.round.challenge.id)
    return [Button("Cups", OpenCups(learner_id)), Button("Games", listing)]


def games(
    standing: Standing, played: Sequence[tuple[int, Status, Seat | None]], page: int
) -> Screen:
    member, round_ = standing.member, standing.round

    def label(number: int, status: Status, winner: Seat | None) -> str:
        went = "won" if winner == round_.rules.seat else "drew" if winner is None else "lost"
        return f"{number}: {went if status == Status.FINISHED else 'open'}"

    buttons = [
        Button(label(n, status, winner), Replay(id_))
        for n, (id_, status, winner) in enumerate(played, start=1)
    ]
    shown, turns = page_of(buttons, page)
    controls = [Button(word, ListGames(member.id, round_.challenge.id, to)) for word, to in turns]
    back = Button("Back", ShowStudent(member.id, round_.challenge.id))
    text = lines(who(member), f"Their {round_.format.title} games. Tap one to replay it.")
    return Screen(text, [*rows_of(shown, 4), [*controls, back]], secret=True)


def student_gone() -> Screen:
    return say("That student is no longer in the class.")


def _overview(standings: Standings) -> Text:
    stuck = sum(bool(each.trouble) for each in standings.students)
    return lines(
        inline(bold(phrases.heading(standings.round)), " · ", phrases.state(standings.round)),
        join(" ", [phrases.totals(standings), f"{stuck} may be stuck." if stuck else None]),
    )


def _with_cost(listed: RosterRow) -> tuple[Text, int]:
    row = inline(who(listed.member), _status(listed))
    return row, len(row) + len(re.findall(r"[^\w ]|_", listed.member.name[:NAME_LENGTH])) * 2 + 1


def _status(row: RosterRow) -> str:
    if (standing := row.standing) is None:
        return _STATES[row.state]
    return _STATES[row.state].format(
        progress=STATUSES[standing.progress],
        finished=standing.entry.finished,
        budget=standing.budget,
        score="no score" if standing.mark is None else f"score {standing.mark}",
        idle=_span(standing.idle_seconds),
    )


def _span(seconds: float) -> str:
    minutes = int(seconds // 60)
    return f"{minutes} min" if minutes < 120 else f"{minutes // 60} h"


def _day(round_: Round) -> str:
    return f"{datetime.fromtimestamp(round_.challenge.opened_at, round_.zone):%d %b}"
