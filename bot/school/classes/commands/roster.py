"""A teacher's private view of the students."""

from collections.abc import Mapping
from functools import partial

from bot.chat.context import Context
from bot.chat.options import Arguments, Choice
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import lookup
from bot.school.classes.commands.activities import activity_of
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.commands.options import STUDENT
from bot.school.classes.operations import queries, reports
from bot.school.classes.rules.reports import Roster, RosterRow
from bot.school.classes.screens import gradebook, refusals, roster, workbook
from bot.school.classes.screens import lookup as lookup_views
from bot.school.classes.screens.actions import ExportClass, ListGames, ShowRoster, ShowStudent
from bot.school.classes.screens.marks import WORKBOOK
from bot.school.classes.screens.naming import named
from bot.views.summaries import OPTION_HELP
from storage import browsers, classes, matches, teams
from storage.classes import Class, Member, Role
from storage.database import Transaction, Work

router = Router()
ROWS = Choice(
    "rows",
    OPTION_HELP["class export rows"],
    ("all", "students", "xlsx"),
    dict.fromkeys(("student", "marks", "markbook"), "students")
    | dict.fromkeys(("excel", "workbook", "xls"), "xlsx")
    | {"csv": "all"},
)
# In the order of `ExportClass.by_student`.
FILES = {"all": gradebook.export, "students": gradebook.mark_book, "xlsx": workbook.workbook}


@router.handles("class export", ROWS, personal=True)
async def export(context: Context, arguments: Arguments) -> Reply:
    rows = arguments.get(ROWS) or "all"
    return Reply(await _file(context, partial(lookup.taught_class, context), rows))


@router.handles("class student", STUDENT, personal=True)
async def show_named(context: Context, arguments: Arguments) -> Reply:
    def load(tx: Transaction) -> Screen:
        school_class, typed = lookup.taught_class(context, tx), arguments.get(STUDENT) or ""
        students = classes.members(tx, school_class.id, Role.STUDENT, Role.REMOVED)
        member = lookup.member_named(context, school_class, students, typed, careful=False)
        return student_screen(context, tx, member)

    return Reply(await context.read(load))


@router.button(ShowRoster)
async def turn_roster(context: Context, action: ShowRoster) -> Reply:
    def load(tx: Transaction) -> Screen:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        return roster.picker(school_class, classes.members(tx, school_class.id), action.page)

    showing = (
        context.read(load)
        if action.picking
        else _roster(context, action.class_id, action.page, action.challenge_id)
    )
    return Reply(await showing, in_place=True)


@router.button(ExportClass)
async def press_export(context: Context, action: ExportClass) -> Reply:
    get_class = partial(lookup.require_teacher, context, class_id=action.class_id)
    return Reply(await _file(context, get_class, list(FILES)[min(action.by_student, WORKBOOK)]))


@router.button(ShowStudent)
async def show_student(context: Context, action: ShowStudent) -> Reply:
    def load(tx: Transaction) -> Screen:
        member = lookup.own_student(context, tx, action.member_id, or_removed=True)
        return student_screen(context, tx, member, action.challenge_id)

    return Reply(await context.read(load), in_place=True)


@router.button(ListGames)
async def list_games(context: Context, action: ListGames) -> Reply:
    def load(tx: Transaction) -> Screen:
        member = lookup.own_student(context, tx, action.member_id, or_removed=True)
        round_ = queries.load_round(tx, action.challenge_id, context.now)
        if round_ is None or round_.school_class.id != member.class_id:
            raise Refusal(lookup_views.teachers_only())
        standing = queries.standing_in(tx, round_, member)
        return roster.games(standing, matches.of_entry(tx, standing.entry.id), action.page)

    return Reply(await context.read(load), in_place=True)


async def _roster(context: Context, class_id: int, page: int, challenge_id: int = 0) -> Screen:
    def fetch(tx: Transaction) -> Roster:
        return as_sender(context, tx, reports.roster, class_id, challenge_id, context.now)

    def written(report: Roster) -> Screen:
        shown = report.standings.round if report.standings else None
        return roster.roster(report, page, activity_of(shown).class_looks(shown) if shown else [])

    return await context.read_many(fetch, written)


async def _file(context: Context, get_class: Work[Class], rows: str) -> Screen:
    ids = await context.read(lambda tx: (context.person_id(tx), get_class(tx).id))
    with refusals.worded():
        book = await reports.mark_book(context.services.database, *ids, context.now)
    return await context.services.workers.run(FILES[rows], book)


def student_screen(
    context: Context, tx: Transaction, member: Member, challenge_id: int = 0
) -> Screen:
    school_class, now = classes.load(tx, member.class_id), context.now
    rounds = queries.opened_rounds(tx, school_class, now)
    asked = next((each for each in rounds if each.challenge.id == challenge_id), None)
    gets_codes = bool(context.services.site.url) and browsers.is_only_here(tx, member.person_id)
    team = next((t for t in teams.of_class(tx, member.class_id) if t.id == member.team_id), None)
    if (shown := asked or queries.latest_round(tx, school_class, now)) is None:
        return roster.student(RosterRow(member, None), team, (), (), gets_codes)
    standing = queries.standing_in(tx, shown, member)
    looks = activity_of(shown).looks(tx, standing) if standing.entry.started else []
    others = [each for each in rounds if each != shown]
    return roster.student(RosterRow(member, standing), team, others, looks, gets_codes)


@router.suggests(
    "student",
    "class student",
    "class rename",
    "class remove",
    "class seat",
    "class move",
    "challenge extend",
    "challenge release",
)
def students(context: Context, tx: Transaction) -> Mapping[str, str]:
    return _taught(context, tx, Role.STUDENT)


@router.suggests("student", "class readmit")
def removed_students(context: Context, tx: Transaction) -> Mapping[str, str]:
    return _taught(context, tx, Role.REMOVED)


def _taught(context: Context, tx: Transaction, role: Role) -> Mapping[str, str]:
    return {
        member.alias: str(named(member))
        for class_id in lookup.taught_ids(context, tx)
        for member in classes.members(tx, class_id, role)
    }
