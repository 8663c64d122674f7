"""A teacher's home for a class in a chat, and its settings."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.actions import RunForClass
from bot.chat.screen import ROOM, Button, Purpose, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, inline, join, lines, linked, paragraphs, quoted
from bot.school.classes.rules.reports import Roster
from bot.school.classes.rules.standings import Round
from bot.school.classes.screens import demos, phrases
from bot.school.classes.screens.actions import ShowRoster, ShowTeams
from bot.school.classes.screens.class_actions import (
    NEW_CLASS,
    AskClassName,
    AskZone,
    MakePageLink,
    OpenAsking,
    OpenRoomGame,
    SetLocked,
    SetNotices,
    ShowLessons,
    ShowSettings,
    back_to,
)
from bot.school.classes.screens.marks import ShowMarks
from bot.school.classes.screens.namesakes import namesakes_button
from bot.school.classes.screens.naming import by_name, name_of
from bot.school.classes.screens.projected import OpenLab
from bot.school.classes.screens.seats import requests_button
from bot.school.classes.screens.work_actions import ShowChallenge, ShowFormats
from bot.views import words
from storage.classes import Class, Member, Role

MOST_NAMED = 5


def home(report: Roster, current: Sequence[Round], has_page: bool) -> Screen:
    """How the class stands, and a button for all that can be done. `current` is its work."""
    school_class, id_ = report.school_class, report.school_class.id
    students = [each for each in report.members if each.role == Role.STUDENT]
    work = phrases.told_apart(current)
    text = paragraphs(
        heading(school_class, len(students)),
        lines(*(_work(name, each, report) for name, each in work.items())),
        _news(report, students),
    )
    teach = Button("Teach a lesson", ShowLessons(id_), Tone.NORMAL if work else Tone.PRIMARY)
    first = [teach, Button("Set work", ShowFormats(id_))]
    together = [
        Button("Ask the room", OpenAsking(id_)),
        Button("Room v machine", OpenRoomGame(id_)),
        Button("Bead Lab", OpenLab(id_)),
    ]
    running = [
        Button(name, ShowChallenge(r.challenge.id), Tone.PRIMARY) for name, r in work.items()
    ]
    if report.namesakes:
        running.append(namesakes_button(id_, report.namesakes))
    if report.seat_requests:
        running.append(requests_button(id_, report.seat_requests))
    people = [
        Button("Students", ShowRoster(id_)),
        Button("Teams", ShowTeams(id_)),
        Button("Marks", ShowMarks(id_)),
    ]
    if school_class.is_demo:
        return Screen(text, [[teach], people, [demos.MENU]], secret=True)
    lock = SetLocked(id_, int(not school_class.locked))
    tools = [
        Button("Unlock" if school_class.locked else "Lock", lock),
        Button("Settings", ShowSettings(id_)),
    ]
    if has_page:
        first.append(Button("Open the page", MakePageLink(id_)))
        tools.insert(0, Button("Projector", RunForClass(id_, "/class screen")))
    # Lock acts at once, so it stays out of the last row, where other screens lead back here from.
    rows = [first, *rows_of(running, 4), tools, people]
    if len(rows) < ROOM:
        rows.insert(-2, together)
    return Screen(text, rows, secret=True)


def heading(school_class: Class, students: int) -> Text:
    facts = [phrases.join_code(school_class), words.count(students, "student")]
    return lines(
        quoted(school_class.name), join(" · ", [*facts, "locked" if school_class.locked else None])
    )


def settings(school_class: Class, has_notices: bool, now: float) -> Screen:
    id_, local = school_class.id, datetime.fromtimestamp(now, ZoneInfo(school_class.time_zone))
    text = paragraphs(
        fill("Settings for {name}", name=quoted(school_class.name)),
        lines(
            f"Time zone: {school_class.time_zone}, where it is {local:%H:%M}.",
            "Notices are on: students are told of new work, and of their results."
            if has_notices
            else "Notices are off: students get no private messages about work.",
        ),
    )
    switch = "Turn notices off" if has_notices else "Turn notices on"
    rows = [
        [Button("Time zone", AskZone(id_)), Button(switch, SetNotices(id_, int(not has_notices)))],
        [
            Button("Add a colleague", RunForClass(id_, "/class teacher")),
            Button("Put the card here", RunForClass(id_, "/class card")),
        ],
        [
            Button("Rename class", AskClassName(id_)),
            Button("Delete class", RunForClass(id_, "/class delete"), Tone.DANGER),
        ],
        [NEW_CLASS, back_to(id_)],
    ]
    return Screen(text, rows, secret=True)


def page_link(school_class: Class, address: str, minutes: int) -> Screen:
    text = paragraphs(
        lines(fill("Open the page for {name}:", name=quoted(school_class.name)), linked(address)),
        f"This link signs in as you, so don't pass it on. It works once, within {minutes} minutes.",
    )
    return Screen(text, secret=True, purpose=Purpose.ONCE)


def link_not_kept(class_id: int) -> Screen:
    text = lines("I can send a link only once. If yours did not reach you, get a new one.")
    return Screen(text, [[Button("Open the page", MakePageLink(class_id))]], secret=True)


def _work(name: str, round_: Round, report: Roster) -> Text:
    shown = report.standings
    return lines(
        inline(bold(name), " · ", phrases.state(round_)),
        phrases.totals(shown) if shown and shown.round.challenge == round_.challenge else None,
    )


def _news(report: Roster, students: Sequence[Member]) -> Text | None:
    """Who needs the teacher or, until there is work, who has come."""
    if not students:
        template = "Nobody has joined yet. Students send me `/join` {code}."
        return fill(template, code=report.school_class.code)
    if not (report.running and report.standings):
        latest = sorted(students, key=lambda each: -each.id)
        return fill("Latest to join: {names}", names=_few(latest))
    stuck = by_name(each.member for each in report.standings.students if each.trouble)
    return fill("May be stuck: {names}", names=_few(stuck)) if stuck else None


def _few(members: Sequence[Member]) -> Text:
    more = "…" if len(members) > MOST_NAMED else None
    return join(", ", [*map(name_of, members[:MOST_NAMED]), more])
