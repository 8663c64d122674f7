"""What only a class's teachers see: who is who, and how each is doing."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import TypeVar

from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, inline, join, lines, paragraphs, quoted
from bot.school.standings import Round, Standing, Standings, Trouble
from bot.views import words
from bot.views.actions import OpenCups, Replay
from bot.views.classroom import phrases
from bot.views.classroom.actions import (
    ExportClass,
    ListGames,
    SetAdmitted,
    ShowRoster,
    ShowStudent,
    ShowTeams,
)
from bot.views.classroom.phrases import NAME_LENGTH, who
from bot.views.voice import say
from engine.game import Seat
from storage.classes import Class, Member, Role
from storage.matches import Status

T = TypeVar("T")
# Escaping can double a name's length, and Discord's messages end at 2,000 characters.
PAGE_LENGTH = 1550
BUTTONS_PER_PAGE = 16


def roster(
    school_class: Class,
    members: Sequence[Member],
    standings: Standings | None,
    page: int,
    running: Sequence[Round] = (),
    looks: Sequence[Button] = (),
) -> Screen:
    """If several challenges are `running`, it has buttons for the others."""
    shown = standings.round.challenge.id if standings and len(running) > 1 else 0
    by_member = {each.member.id: each for each in standings.students} if standings else {}

    def urgency(member: Member) -> tuple[bool, ...]:
        each = by_member.get(member.id)
        started, finished = (
            (bool(each.entry.started), each.has_finished) if each else (False, False)
        )
        return member.role != Role.STUDENT, not (each and each.trouble), started, finished

    pages: list[list[Text]] = [[]]
    used = 0
    for member in sorted((each for each in members if each.role != Role.LEFT), key=urgency):
        row = inline(who(member), _status(member, by_member.get(member.id)))
        cost = len(row) + len(re.findall(r"[^\w ]|_", member.name[:NAME_LENGTH])) * 2 + 1
        if (used := used + cost) > PAGE_LENGTH:
            pages.append([])
            used = cost
        pages[-1].append(row)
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
    paging = [
        Button(label, ShowRoster(school_class.id, to, 0, shown))
        for label, to in _turns(page, len(pages))
    ]
    others = [
        Button(name, ShowRoster(school_class.id, 0, 0, each.challenge.id))
        for name, each in phrases.told_apart(running).items()
        if shown not in (0, each.challenge.id)
    ]
    if any(each.team_id for each in members):
        tools.append(Button("Teams", ShowTeams(school_class.id)))
    rows = [*rows_of(paging, 2), *rows_of(others, 3), *rows_of(looks, 3), tools]
    return Screen(text, rows, secret=True)


def picker(school_class: Class, members: Sequence[Member], page: int) -> Screen:
    students = [each for each in members if each.role in (Role.STUDENT, Role.REMOVED)]
    shown, turns = _page_of(students, page)
    controls = [Button(label, ShowRoster(school_class.id, to, 1)) for label, to in turns]
    return Screen(
        paragraphs("Whose challenge would you like to see?", lines(*map(who, shown))),
        [
            *rows_of([Button(each.alias, ShowStudent(each.id)) for each in shown], 4),
            [*controls, Button("Roster", ShowRoster(school_class.id))],
        ],
        secret=True,
    )


def student(
    member: Member,
    standing: Standing | None,
    learner_id: int | None,
    others: Sequence[Round],
    looks: Sequence[Button] = (),
) -> Screen:
    text = who(member)
    if standing:
        text = lines(text, inline(bold(standing.round.format.title), _status(member, standing)))
        if learner_id and standing.entry.started:
            looks = cups_and_games(standing, learner_id)
    earlier = [
        Button(f"{each.format.title}, {_day(each)}", ShowStudent(member.id, each.challenge.id))
        for each in others[-6:]
    ]
    if member.role == Role.REMOVED:
        admission = Button("Readmit", SetAdmitted(member.id, 1))
    else:
        admission = Button("Remove", SetAdmitted(member.id, 0), Tone.DANGER)
    controls = [admission, Button("Students", ShowRoster(member.class_id, 0, 1))]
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
    shown, turns = _page_of(buttons, page)
    controls = [Button(word, ListGames(member.id, round_.challenge.id, to)) for word, to in turns]
    back = Button("Back", ShowStudent(member.id, round_.challenge.id))
    text = lines(who(member), f"Their {round_.format.title} games. Tap one to replay it.")
    return Screen(text, [*rows_of(shown, 4), [*controls, back]], secret=True)


def admitted(member: Member, is_in: bool) -> Screen:
    template = (
        "{student} is in the class, with their work as it was."
        if is_in
        else "{student} is out, and can't rejoin. /class readmit undoes that."
    )
    return Screen(fill(template, student=who(member)), secret=True)


def student_gone() -> Screen:
    return say("That student is no longer in the class.")


def _overview(standings: Standings) -> Text:
    stuck = sum(bool(each.trouble) for each in standings.students)
    return lines(
        inline(bold(phrases.heading(standings.round)), " · ", phrases.state(standings.round)),
        join(" ", [phrases.totals(standings), f"{stuck} may be stuck." if stuck else None]),
    )


def _status(member: Member, standing: Standing | None) -> str:
    if member.role != Role.STUDENT:
        return f": {member.role}"
    if standing is None:
        return ""
    entry = standing.entry
    if not entry.started:
        return ": games released" if entry.released else ": not started"
    notes = {
        Trouble.ALWAYS_WINS: " ⚠ wins every game",
        Trouble.IDLE: f" ⚠ idle {_span(standing.round.now - (entry.active_at or 0))}",
        None: " ✓" if standing.has_finished else "",
    }
    score = "no score" if standing.mark is None else f"score {standing.mark}"
    return f": {entry.finished}/{standing.budget}, {score}{notes[standing.trouble]}"


def _span(seconds: float) -> str:
    minutes = int(seconds // 60)
    return f"{minutes} min" if minutes < 120 else f"{minutes // 60} h"


def _day(round_: Round) -> str:
    return f"{datetime.fromtimestamp(round_.challenge.opened_at, round_.zone):%d %b}"


def _page_of(items: Sequence[T], page: int) -> tuple[Sequence[T], list[tuple[str, int]]]:
    pages = max(-(-len(items) // BUTTONS_PER_PAGE), 1)
    page = min(page, pages - 1)
    return items[page * BUTTONS_PER_PAGE : (page + 1) * BUTTONS_PER_PAGE], _turns(page, pages)


def _turns(page: int, pages: int) -> list[tuple[str, int]]:
    return [
        (label, to) for label, to in (("Previous", page - 1), ("Next", page + 1)) if 0 <= to < pages
    ]
