"""The unplugged lesson: its printable sheets, and the counts from its real cups."""

import re

from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, Phrase
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.i18n import reading_in
from bot.school.classes.commands import exams, lookup, projected
from bot.school.classes.screens import lookup as lookup_views
from bot.school.classes.screens.actions import ChartCounts, PickCount, SetCount, ShowCounts
from bot.school.paper.rules.real_cups import COLOURS, MOST_BEADS, looks_like_counts, read_counts
from bot.school.paper.screens import real_cups as views
from bot.school.paper.screens import sheets as paper
from bot.views import voice
from bot.views.summaries import OPTION_HELP
from storage import real_cups, teams
from storage.classes import Class, Member, Role
from storage.database import Transaction
from storage.projectors import Subject
from storage.real_cups import Keeper

router = Router(recognisers={"counts": looks_like_counts})
SIZE = Choice(
    "size",
    OPTION_HELP["class paper size"],
    list(paper.SIZES),
    {"usletter": "letter", "us": "letter"},
)
# A phrase, because that keeps its line breaks.
COUNTS = Phrase("counts", OPTION_HELP["counts"], re.compile(r"\S.*", re.DOTALL))


@router.handles("class paper", SIZE, personal=True)
async def sheets(context: Context, arguments: Arguments) -> Reply:
    def gets_key(tx: Transaction) -> bool:
        roles = {each.role for each in _memberships(context, tx)}
        return roles != {Role.STUDENT} and not exams.unfinished(context, tx)

    size, with_key = arguments.get(SIZE) or paper.USUAL_SIZE, await context.read(gets_key)
    with reading_in(await context.read(lambda tx: _paper_language(context, tx))):
        pdf = await context.services.workers.run(paper.draw_sheets, size, with_key)
    return Reply(paper.sheets(pdf, size, with_key))


@router.handles("counts", COUNTS, personal=True)
async def enter_counts(context: Context, arguments: Arguments) -> Reply:
    typed = (arguments.get(COUNTS) or "").strip()
    if typed.casefold() == "clear":
        return await context.tell(lambda tx: _clear(context, tx))
    if not await context.read(lambda tx: _memberships(context, tx)):
        return Reply(views.unsaved(read_counts(typed)))
    school_class, member = await context.read(lambda tx: lookup.my_class(context, tx))
    if member.role == Role.TEACHER and not typed:
        chart = await _chart(context, school_class.id)
        return Reply(await projected.along_with(context, chart, school_class.id, Subject.COUNTS))
    reading = read_counts(typed)

    def save(tx: Transaction) -> Screen:
        team_id = _team_meant(context, tx, school_class, member)
        if member.role == Role.TEACHER and not team_id:
            return views.unsaved(reading)
        keeper = _keeper(context, tx, school_class.id, team_id)
        real_cups.save(tx, keeper, reading.counts)
        return views.counts(keeper, real_cups.load(tx, keeper), reading)

    return await context.tell(save) if reading.counts else Reply(await context.read(save))


@router.button(ShowCounts)
async def show_counts(context: Context, action: ShowCounts) -> Reply:
    def load(tx: Transaction) -> Screen:
        keeper = _keeper(context, tx, action.class_id, action.team_id)
        return views.counts(keeper, real_cups.load(tx, keeper))

    return Reply(await context.read(load), in_place=True)


@router.button(PickCount)
async def pick_count(context: Context, action: PickCount) -> Reply:
    def load(tx: Transaction) -> Screen:
        keeper = _keeper(context, tx, action.class_id, action.team_id)
        colour = _colour(action.pile, action.take, action.lowest)
        return views.keypad(keeper, real_cups.load(tx, keeper), colour, action.lowest)

    return Reply(await context.read(load), in_place=True)


@router.button(SetCount)
async def set_count(context: Context, action: SetCount) -> Reply:
    def save(tx: Transaction) -> Screen:
        keeper = _keeper(context, tx, action.class_id, action.team_id)
        colour = _colour(action.pile, action.take, action.beads)
        real_cups.save(tx, keeper, {colour: action.beads})
        counts = real_cups.load(tx, keeper)
        if later := COLOURS[COLOURS.index(colour) + 1 :]:
            return views.keypad(keeper, counts, later[0])
        return views.counts(keeper, counts)

    return await context.tell(save, in_place=True)


@router.button(ChartCounts)
async def chart_counts(context: Context, action: ChartCounts) -> Reply:
    return Reply(await _chart(context, action.class_id), personal=True)


async def _chart(context: Context, class_id: int) -> Screen:
    def fetch(tx: Transaction) -> tuple[Member, views.Sets]:
        return _member(context, tx, class_id), real_cups.of_class(tx, class_id)

    member, sets = await context.read(fetch)
    return await context.services.workers.run(views.chart, member, sets)


def _clear(context: Context, tx: Transaction) -> Screen:
    school_class = lookup.taught_class(context, tx)
    if not context.answers.get(views.SURE):
        raise views.sure_to_clear(school_class)
    real_cups.clear(tx, school_class.id)
    return views.cleared()


def _paper_language(context: Context, tx: Transaction) -> str:
    """That of the sender's class, or their own."""
    is_chosen = lookup_views.CLASS in context.answers
    mine = _memberships(context, tx) if is_chosen else lookup.places(context, tx).values()
    return lookup.language_among(context, tx, [each.class_id for each in mine])


def _memberships(context: Context, tx: Transaction) -> list[Member]:
    return [each for each in lookup.memberships(context, tx).values() if each.is_present]


def _member(context: Context, tx: Transaction, class_id: int) -> Member:
    if member := next((m for m in _memberships(context, tx) if m.class_id == class_id), None):
        return member
    raise Refusal(lookup_views.no_class())


def _team_meant(context: Context, tx: Transaction, school_class: Class, member: Member) -> int:
    """0 for none. A teacher, who can type for a team with no device, is asked which."""
    if member.role == Role.STUDENT:
        return member.team_id or 0
    if answer := context.answers.get(views.TEAM):
        return int(answer)
    if dealt := teams.of_class(tx, school_class.id):
        raise views.whose(school_class, dealt)
    return 0


def _keeper(context: Context, tx: Transaction, class_id: int, team_id: int) -> Keeper:
    """Refuses a button from before the sender changed teams."""
    member = _member(context, tx, class_id)
    if member.role == Role.STUDENT and (member.team_id or 0) != team_id:
        raise Refusal(views.team_changed())
    if team := next((each for each in teams.of_class(tx, class_id) if each.id == team_id), None):
        return Keeper(class_id, team.name, team_id=team.id)
    if member.role == Role.TEACHER:
        raise Refusal(views.team_changed())
    return Keeper(class_id, member.alias, member_id=member.id)


def _colour(pile: int, take: int, beads: int) -> tuple[int, int]:
    if (pile, take) not in COLOURS or beads > MOST_BEADS:
        raise Refusal(voice.lapsed())
    return pile, take
