"""What only a class's teachers see: who is who, and how each is doing."""

from collections.abc import Sequence

from bot.chat.screen import ROOM, Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, inline, join, lines, paragraphs
from bot.i18n import _, ngettext
from bot.school.classes.rules.reports import Roster, RosterRow, State
from bot.school.classes.rules.standings import Round, Standing, Standings, Trouble
from bot.school.classes.screens import naming, paging, phrases
from bot.school.classes.screens.actions import (
    ListGames,
    SetAdmitted,
    ShowRoster,
    ShowStudent,
)
from bot.school.classes.screens.class_actions import (
    AskStudentName,
    MoveStudent,
    PickToMerge,
    back_to,
)
from bot.school.classes.screens.gradebook import STATUSES, day
from bot.school.classes.screens.home import heading
from bot.school.classes.screens.namesakes import namesakes_button
from bot.school.classes.screens.naming import name_key, named, with_cost
from bot.school.classes.screens.paging import page_of
from bot.school.classes.screens.removal import RemoveSince
from bot.school.classes.screens.seats import MakeSeatCode, requests_button
from bot.school.classes.screens.work_actions import AskExtension
from bot.views.actions import OpenCups, Replay
from bot.views.voice import say
from engine.game import Seat
from storage.classes import Class, Member, Role
from storage.matches import Status
from storage.teams import Team

# Escaping can double a name's length, and Discord's messages end at 2,000 characters.
PAGE_LENGTH = 1550
MOST_EARLIER = 6
_ORDER = {Role.STUDENT: 0, Role.REMOVED: 1, Role.TEACHER: 2}


def roster(report: Roster, page: int, looks: Sequence[Button]) -> Screen:
    """A page of the students by name, with a button for each other challenge on offer."""
    school_class, standings, id_ = report.school_class, report.standings, report.school_class.id
    shown = standings.round.challenge.id if standings else 0
    listed = sorted(report.rows, key=lambda row: (_ORDER[row.member.role], name_key(row.member)))
    rows = (with_cost(join(": ", [named(each.member), _status(each)])) for each in listed)
    pages = paging.filled(rows, PAGE_LENGTH)
    page = min(page, len(pages) - 1)
    students = _pickable(report.members)
    text = paragraphs(
        heading(school_class, sum(each.role == Role.STUDENT for each in students)),
        _overview(standings) if standings else None,
        lines(*pages[page]),
        paging.position(page, len(pages)),
    )
    others = [
        Button(name, ShowRoster(id_, 0, 0, each.challenge.id))
        for name, each in phrases.told_apart(report.offered).items()
        if each.challenge.id != shown
    ]
    if pairs := report.namesakes:
        looks = [namesakes_button(id_, pairs), *looks]
    if report.seat_requests:
        looks = [requests_button(id_, report.seat_requests), *looks]
    turns = paging.turns(page, len(pages))
    # With one challenge on offer, Refresh moves on to the next that opens.
    kept = shown if others else 0
    tools = [
        *(Button(label, ShowRoster(id_, to, 0, kept)) for label, to in turns),
        Button(_("Refresh"), ShowRoster(id_, page, 0, kept)),
        back_to(id_),
    ]
    below = [*rows_of(others, 3), *rows_of(looks, 4), tools]
    picks, more = naming.buttons(students, lambda member_id: ShowStudent(member_id, kept))
    if more or len(picks) + len(below) > ROOM:
        picks = [[Button(_("Pick a student"), ShowRoster(id_, 0, 1), Tone.PRIMARY)]]
    elif len(students) > 1:
        tools.insert(0, Button(_("Remove several"), RemoveSince(id_)))
    return Screen(text, [*picks, *below], secret=True)


def picker(school_class: Class, members: Sequence[Member], page: int) -> Screen:
    students = _pickable(members)
    picks, turns = naming.buttons(students, ShowStudent, page)
    controls = [Button(label, ShowRoster(school_class.id, to, 1)) for label, to in turns]
    if len(students) > 1:
        controls.append(Button(_("Remove several"), RemoveSince(school_class.id)))
    text = lines(_("Tap a student.") if students else _("Nobody has joined yet."))
    back = Button(_("Back"), ShowRoster(school_class.id))
    return Screen(text, [*picks, [*controls, back]], secret=True)


def student(
    row: RosterRow,
    team: Team | None,
    others: Sequence[Round],
    looks: Sequence[Button],
    gets_codes: bool,
) -> Screen:
    member, standing = row.member, row.standing
    text = lines(
        named(member),
        _("Team: {team}", team=team.name) if team and member.role == Role.STUDENT else None,
        join(": ", [bold(standing.round.format.title), _status(row)]) if standing else None,
    )
    earlier = [
        Button(f"{each.format.title}, {day(each)}", ShowStudent(member.id, each.challenge.id))
        for each in others[-MOST_EARLIER:]
    ]
    changes = [Button(_("Rename"), AskStudentName(member.id))]
    # Translators: A verb: let a removed student back in.
    last = [Button(_("Readmit"), SetAdmitted(member.id, 1))]
    if member.role == Role.STUDENT:
        if standing:
            changes.append(
                Button(_("Extend"), AskExtension(standing.round.challenge.id, member.id))
            )
        if gets_codes:
            # Translators: A seat is a student's place in the class. The code gives it back to them.
            changes.append(Button(_("Seat code"), MakeSeatCode(member.id)))
        last = [
            *(
                [Button(_("Move", context="a student to another team"), MoveStudent(member.id))]
                if team
                else []
            ),
            # Translators: A verb: make one student of two.
            Button(_("Merge"), PickToMerge(member.id)),
            Button(_("Remove"), SetAdmitted(member.id, 0), Tone.DANGER),
        ]
    back = Button(_("Students"), ShowRoster(member.class_id))
    rows = [*rows_of(looks, ROOM), *rows_of(earlier, 3), changes, [*last, back]]
    return Screen(text, rows, secret=True)


def cups_and_games(standing: Standing, learner_id: int) -> list[Button]:
    listing = ListGames(standing.member.id, standing.round.challenge.id)
    return [
        Button(_("Cups"), OpenCups(learner_id)),
        Button(_("Games", context="that were played"), listing),
    ]


def games(
    standing: Standing, played: Sequence[tuple[int, Status, Seat | None]], page: int
) -> Screen:
    member, round_ = standing.member, standing.round

    def label(number: int, status: Status, winner: Seat | None) -> str:
        if status != Status.FINISHED:
            # Translators: A game's number, and how it stands for the student who played it.
            return _("{number}: open", number=number)
        if winner is None:
            return _("{number}: drew", number=number)
        if winner == round_.rules.seat:
            return _("{number}: won", number=number)
        return _("{number}: lost", number=number)

    buttons = [
        Button(label(n, status, winner), Replay(id_))
        for n, (id_, status, winner) in enumerate(played, start=1)
    ]
    shown, turns = page_of(buttons, page)
    controls = [Button(word, ListGames(member.id, round_.challenge.id, to)) for word, to in turns]
    back = Button(_("Back"), ShowStudent(member.id, round_.challenge.id))
    text = lines(
        named(member), _("Their {title} games. Tap one to replay it.", title=round_.format.title)
    )
    return Screen(text, [*rows_of(shown, 4), [*controls, back]], secret=True)


def student_gone() -> Screen:
    return say(_("That student is no longer in the class."))


def _overview(standings: Standings) -> Text:
    stuck = sum(bool(each.trouble) for each in standings.students)
    return lines(
        inline(bold(phrases.heading(standings.round)), " · ", phrases.state(standings.round)),
        join(
            " ",
            [
                phrases.totals(standings),
                # Translators: {n} students.
                ngettext("{n} may be stuck.", "{n} may be stuck.", stuck) if stuck else None,
            ],
        ),
    )


def _pickable(members: Sequence[Member]) -> list[Member]:
    return [each for each in members if each.role in (Role.STUDENT, Role.REMOVED)]


def _status(row: RosterRow) -> str | None:
    standing = row.standing
    match row.state:
        case State.TEACHER:
            return _("teacher", context="beside a name")
        case State.REMOVED:
            return _("removed", context="beside a name")
        case State.RELEASED:
            # Translators: The student's games have gone to their team-mates.
            return _("games released")
    if standing is None or row.state == State.NO_CHALLENGE:
        return None
    if row.state == State.NOT_STARTED:
        return str(STATUSES[standing.progress])
    score = _("no score") if standing.mark is None else _("score {score}", score=standing.mark)
    figures = f"{standing.entry.finished}/{standing.budget}, {score}"
    remark = _remark(row.state, standing)
    return f"{figures} {remark}" if remark else figures


def _remark(state: State | Trouble, standing: Standing) -> str | None:
    minutes = int(standing.idle_seconds // 60)
    match state:
        case State.FINISHED:
            return "✓"
        case Trouble.ALWAYS_WINS:
            return _("⚠ wins every game")
        case Trouble.IDLE if minutes < 120:
            return _("⚠ idle {n} min", n=minutes)
        case Trouble.IDLE:
            return _("⚠ idle {n} h", n=minutes // 60)
    return None
