"""A teacher's home for a class in a chat, and its settings."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.actions import RunForClass
from bot.chat.screen import ROOM, Button, Purpose, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, inline, join, lines, linked, paragraphs, quoted
from bot.i18n import _, ngettext
from bot.school.classes.rules.reports import Roster
from bot.school.classes.rules.standings import Round
from bot.school.classes.screens import demos, phrases
from bot.school.classes.screens.actions import ShowRoster, ShowTeams
from bot.school.classes.screens.class_actions import (
    AskClassLanguage,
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
    new_class,
)
from bot.school.classes.screens.language import language_name
from bot.school.classes.screens.marks import ShowMarks
from bot.school.classes.screens.namesakes import namesakes_button
from bot.school.classes.screens.naming import by_name, name_of
from bot.school.classes.screens.projected import OpenLab
from bot.school.classes.screens.seats import requests_button
from bot.school.classes.screens.work_actions import ShowChallenge, ShowFormats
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
    teach = Button(_("Teach a lesson"), ShowLessons(id_), Tone.NORMAL if work else Tone.PRIMARY)
    first = [teach, Button(_("Set work"), ShowFormats(id_))]
    together = [
        # Translators: A button: put a question to the whole class.
        Button(_("Ask the room"), OpenAsking(id_)),
        # Translators: A button: the whole class plays the machine by voting.
        Button(_("Room v machine"), OpenRoomGame(id_)),
        Button(_("Bead Lab"), OpenLab(id_)),
    ]
    running = [
        Button(name, ShowChallenge(r.challenge.id), Tone.PRIMARY) for name, r in work.items()
    ]
    if report.namesakes:
        running.append(namesakes_button(id_, report.namesakes))
    if report.seat_requests:
        running.append(requests_button(id_, report.seat_requests))
    people = [
        Button(_("Students"), ShowRoster(id_)),
        Button(_("Teams"), ShowTeams(id_)),
        Button(_("Marks"), ShowMarks(id_)),
    ]
    if school_class.is_demo:
        return Screen(text, [[teach], people, [demos.menu()]], secret=True)
    lock = SetLocked(id_, int(not school_class.locked))
    tools = [
        # Translators: A verb: let nobody new join the class.
        Button(_("Unlock") if school_class.locked else _("Lock"), lock),
        Button(_("Settings"), ShowSettings(id_)),
    ]
    if has_page:
        first.append(Button(_("Open the page"), MakePageLink(id_)))
        tools.insert(0, Button(_("Projector"), RunForClass(id_, "/class screen")))
    # Lock acts at once, so it stays out of the last row, where other screens lead back here from.
    rows = [first, *rows_of(running, 4), tools, people]
    if len(rows) < ROOM:
        rows.insert(-2, together)
    return Screen(text, rows, secret=True)


def heading(school_class: Class, students: int) -> Text:
    facts = [phrases.join_code(school_class), phrases.students(students)]
    locked = _("locked", context="a class, to newcomers") if school_class.locked else None
    return lines(quoted(school_class.name), join(" · ", [*facts, locked]))


def settings(school_class: Class, has_notices: bool, now: float) -> Screen:
    id_, local = school_class.id, datetime.fromtimestamp(now, ZoneInfo(school_class.time_zone))
    text = paragraphs(
        fill("Settings for {name}", name=quoted(school_class.name)),
        lines(
            _(
                "Time zone: {zone}, where it is {time}.",
                zone=school_class.time_zone,
                time=phrases.clock(local),
            ),
            _("The class's language: {language}.", language=language_name(school_class)),
            _("Notices are on: students are told of new work, and of their results.")
            if has_notices
            else _("Notices are off: students get no private messages about work."),
        ),
    )
    switch = _("Turn notices off") if has_notices else _("Turn notices on")
    rows = [
        [
            Button(_("Time zone"), AskZone(id_)),
            Button(_("Language"), AskClassLanguage(id_)),
            Button(switch, SetNotices(id_, int(not has_notices))),
        ],
        [
            Button(_("Add a colleague"), RunForClass(id_, "/class teacher")),
            Button(_("Put the card here"), RunForClass(id_, "/class card")),
        ],
        [
            Button(_("Rename class"), AskClassName(id_)),
            Button(_("Delete class"), RunForClass(id_, "/class delete"), Tone.DANGER),
        ],
        [new_class(), back_to(id_)],
    ]
    return Screen(text, rows, secret=True)


def page_link(school_class: Class, address: str, minutes: int) -> Screen:
    text = paragraphs(
        lines(fill("Open the page for {name}:", name=quoted(school_class.name)), linked(address)),
        ngettext(
            "This link signs in as you, so don't pass it on. It works once, within {n} minute.",
            "This link signs in as you, so don't pass it on. It works once, within {n} minutes.",
            minutes,
        ),
    )
    return Screen(text, secret=True, purpose=Purpose.ONCE)


def link_not_kept(class_id: int) -> Screen:
    text = lines(_("I can send a link only once. If yours did not reach you, get a new one."))
    return Screen(text, [[Button(_("Open the page"), MakePageLink(class_id))]], secret=True)


def _work(name: str, round_: Round, report: Roster) -> Text:
    shown = report.standings
    return lines(
        inline(bold(name), " · ", phrases.state(round_)),
        phrases.totals(shown) if shown and shown.round.challenge == round_.challenge else None,
    )


def _news(report: Roster, students: Sequence[Member]) -> Text | None:
    """Who needs the teacher or, until there is work, who has come."""
    if not students:
        return fill(
            "Nobody has joined yet. Students send me `/join` {code}.", code=report.school_class.code
        )
    if not (report.running and report.standings):
        latest = sorted(students, key=lambda each: -each.id)
        return fill("Latest to join: {names}", names=_few(latest))
    stuck = by_name(each.member for each in report.standings.students if each.trouble)
    return fill("May be stuck: {names}", names=_few(stuck)) if stuck else None


def _few(members: Sequence[Member]) -> Text:
    more = "…" if len(members) > MOST_NAMED else None
    return join(", ", [*map(name_of, members[:MOST_NAMED]), more])
