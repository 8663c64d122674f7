"""Dealing a class into teams, and what a team's members see of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, Number, Option
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import lookup
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.operations import lineups, queries
from bot.school.classes.operations import teams as operations
from bot.school.classes.rules import teams as dealing
from bot.school.classes.rules.standings import Round, Standing
from bot.school.classes.screens import dealing as dealing_views
from bot.school.classes.screens import lookup as lookup_views
from bot.school.classes.screens import teams as views
from bot.school.classes.screens.actions import PickTeam, SetReleased, ShowTeam, ShowTeams
from bot.school.classes.screens.class_actions import (
    AskTeamCount,
    DealTeams,
    MoveStudent,
    SetPicking,
)
from bot.views import voice
from bot.views.summaries import OPTION_HELP
from engine.keyboards import name_key
from storage import classes, learners, matches, team_lists, teams
from storage.classes import Class, Member, Role
from storage.database import Transaction
from storage.lazy import Later
from storage.learners import Owner
from storage.teams import Team

router = Router()
COUNT = Number("teams", OPTION_HELP["class teams"], dealing.FEWEST, dealing.MOST)
HOW = Choice(
    "how",
    OPTION_HELP["class teams how"],
    ("shuffle", "choose", "fix"),
    {"again": "shuffle", "pick": "choose", "lock": "fix"},
)
STUDENT = Option("student", OPTION_HELP["class student"])
TEAM = Option("team", OPTION_HELP["class team"])
ABSENTEE = Option("student", OPTION_HELP["challenge absentee"])
# A team's screen tells what this many of its last games changed.
LAST_GAMES = 3


@router.handles("class teams", COUNT, HOW, personal=True)
async def deal(context: Context, arguments: Arguments) -> Reply:
    count, how = arguments.number(COUNT), arguments.get(HOW)

    def change(tx: Transaction) -> Screen:
        taught, rng, now = lookup.taught_class(context, tx), context.services.rng, context.now
        if count or how == "shuffle":
            taught = as_sender(context, tx, operations.deal, taught.id, count, rng, now)
        if how in ("choose", "fix"):
            taught = as_sender(context, tx, operations.set_picking, taught.id, how == "choose", now)
        return _all_teams(context, tx, taught)

    return await context.tell(change)


@router.button(ShowTeams)
async def show_teams(context: Context, action: ShowTeams) -> Reply:
    def load(tx: Transaction) -> Screen:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        return _all_teams(context, tx, school_class, action.page)

    return Reply(await context.read(load), in_place=True)


@router.button(AskTeamCount)
async def ask_count(context: Context, action: AskTeamCount) -> Reply:
    def load(tx: Transaction) -> Screen:
        return _how_many(tx, lookup.require_teacher(context, tx, action.class_id), action.more)

    return Reply(await context.read(load), in_place=True)


@router.button(DealTeams)
async def press_deal(context: Context, action: DealTeams) -> Reply:
    def save(tx: Transaction) -> Screen:
        terms = action.class_id, action.count, context.services.rng, context.now
        return _all_teams(context, tx, as_sender(context, tx, operations.deal, *terms))

    return await context.tell(save, in_place=True)


@router.button(SetPicking)
async def set_picking(context: Context, action: SetPicking) -> Reply:
    def save(tx: Transaction) -> Screen:
        terms = action.class_id, bool(action.picks), context.now
        return _all_teams(context, tx, as_sender(context, tx, operations.set_picking, *terms))

    return await context.tell(save, in_place=True)


@router.button(MoveStudent)
async def press_move(context: Context, action: MoveStudent) -> Reply:
    def ask(tx: Transaction) -> Screen:
        member = lookup.own_student(context, tx, action.member_id)
        students = classes.members(tx, member.class_id, Role.STUDENT)
        return dealing_views.move_where(member, teams.of_class(tx, member.class_id), students)

    def save(tx: Transaction) -> Screen:
        member = lookup.own_student(context, tx, action.member_id)
        as_sender(context, tx, operations.move, member.id, action.team_id, context.now)
        dealt = teams.of_class(tx, member.class_id)
        return views.moved(member, next(each for each in dealt if each.id == action.team_id))

    if action.team_id:
        return await context.tell(save, in_place=True)
    return Reply(await context.read(ask), in_place=True)


@router.handles("class move", STUDENT, TEAM, personal=True)
async def move(context: Context, arguments: Arguments) -> Reply:
    typed = f"{arguments.get(STUDENT) or ''} {arguments.get(TEAM) or ''}"

    def save(tx: Transaction) -> Screen:
        school_class = lookup.taught_class(context, tx)
        if not (dealt := teams.of_class(tx, school_class.id)):
            raise Refusal(views.none_yet(school_class))
        name, team = _split_off_team(typed, dealt)
        if not name:
            raise Refusal(views.move_whom(dealt[0]))
        students = classes.members(tx, school_class.id, Role.STUDENT)
        member = lookup.member_named(context, school_class, students, name, careful=False)
        if answer := context.answers.get(views.TEAM):
            team = next((each for each in dealt if each.id == int(answer)), None)
        if team is None:
            raise views.which_team(school_class, member, dealt, students)
        as_sender(context, tx, operations.move, member.id, team.id, context.now)
        return views.moved(member, team)

    return await context.tell(save)


@router.handles("challenge release", ABSENTEE, personal=True)
async def release(context: Context, arguments: Arguments) -> Reply:
    def save(tx: Transaction) -> Standing:
        in_teams = queries.team_rounds(tx, lookup.taught_class(context, tx), context.now)
        if not (round_ := lookup.choose_round(context, [r for r in in_teams if r.is_pooled])):
            raise Refusal(views.nothing_to_release() if in_teams else views.no_team_challenge())
        ids = round_.challenge.id, _absentee(context, tx, round_, arguments.get(ABSENTEE)).id
        return as_sender(context, tx, operations.set_released, *ids, True, context.now)

    return await context.answer(save, views.released)


@router.button(SetReleased)
async def set_released(context: Context, action: SetReleased) -> Reply:
    def save(tx: Transaction) -> Standing:
        ids, released = (action.challenge_id, action.member_id), bool(action.released)
        return as_sender(context, tx, operations.set_released, *ids, released, context.now)

    return await context.answer(save, views.released, in_place=True)


@router.handles("team", personal=True)
async def team(context: Context, arguments: Arguments) -> Reply:
    def fetch(tx: Transaction) -> Later[Screen]:
        school_class, member = lookup.my_class(context, tx)
        if member.role == Role.TEACHER:
            return Later(lambda screen: screen, _all_teams(context, tx, school_class))
        if round_ := lookup.choose_round(
            context, queries.team_rounds(tx, school_class, context.now)
        ):
            return _at_work(tx, queries.standing_in(tx, round_, member))
        return _at_rest(tx, school_class, member)

    return Reply(await context.read_many(fetch, lambda screen: screen.value))


@router.button(ShowTeam)
async def show_team(context: Context, action: ShowTeam) -> Reply:
    def fetch(tx: Transaction) -> Later[Screen]:
        if not (standing := lookup.own_standing(context, tx, action.challenge_id)).team:
            raise Refusal(voice.lapsed())
        return _at_work(tx, standing)

    screen = await context.read_many(fetch, lambda screen: screen.value)
    return Reply(screen, in_place=bool(action.refreshing))


@router.button(PickTeam)
async def pick_team(context: Context, action: PickTeam) -> Reply:
    def save(tx: Transaction) -> Screen:
        member = lookup.memberships(context, tx).get(action.class_id)
        if member is None or member.role != Role.STUDENT:
            raise Refusal(lookup_views.no_class())
        school_class = classes.load(tx, action.class_id)
        if not school_class.picks_teams or queries.team_rounds(tx, school_class, context.now):
            raise Refusal(views.no_choosing())
        if action.team_id != member.team_id:
            if action.team_id not in {each.id for each in _with_room(tx, school_class)}:
                raise Refusal(views.is_full())
            teams.put(tx, member.id, action.team_id)
            lineups.settle(tx, school_class, context.now)
            team_lists.outdate(tx, school_class.id)
        return _at_rest(tx, school_class, replace(member, team_id=action.team_id)).value

    return await context.tell(save, in_place=True)


def _all_teams(context: Context, tx: Transaction, school_class: Class, page: int = 0) -> Screen:
    if not (dealt := teams.of_class(tx, school_class.id)):
        return _how_many(tx, school_class)
    students = classes.members(tx, school_class.id, Role.STUDENT)
    at_work = [
        (each, teams.entries(tx, each.challenge.id))
        for each in queries.team_rounds(tx, school_class, context.now)
    ]
    return views.all_teams(school_class, dealt, students, at_work, page)


def _how_many(tx: Transaction, school_class: Class, more: int = 0) -> Screen:
    students = classes.count(tx, school_class.id, Role.STUDENT)
    dealt = teams.of_class(tx, school_class.id)
    return dealing_views.how_many(school_class, students, bool(dealt), bool(more))


def _at_rest(tx: Transaction, school_class: Class, member: Member) -> Later[Screen]:
    dealt = teams.of_class(tx, school_class.id)
    students = classes.members(tx, school_class.id, Role.STUDENT)
    choices = _with_room(tx, school_class) if school_class.picks_teams else []
    return Later(views.own_team, member, dealt, students, choices)


def _at_work(tx: Transaction, standing: Standing) -> Later[Screen]:
    assert standing.team
    learner = learners.owned_by(tx, Owner.TEAM, standing.team.id)
    games = matches.last_taught(tx, learner.id, LAST_GAMES) if learner else []
    everyone = queries.standings(tx, standing.round)
    return Later(views.at_work, standing, everyone, learner.id if learner else None, games)


def _with_room(tx: Transaction, school_class: Class) -> list[Team]:
    """A team may be one over an even deal, or nobody could ever make the first move."""
    dealt = teams.of_class(tx, school_class.id)
    sizes = Counter(each.team_id for each in classes.members(tx, school_class.id, Role.STUDENT))
    return [each for each in dealt if sizes[each.id] <= ceil(sizes.total() / len(dealt))]


def _split_off_team(typed: str, dealt: Sequence[Team]) -> tuple[str, Team | None]:
    """The student and the team in `Ann to the Comets`."""
    *words, last = typed.split() or [""]
    named = (
        each for each in dealt if name_key(last).rstrip("s") == name_key(each.name).rstrip("s")
    )
    if not words or (team := next(named, None)) is None:
        return typed.strip(), None
    while len(words) > 1 and words[-1].casefold() in ("to", "into", "the", "team", "→"):
        words.pop()
    return " ".join(words).rstrip(","), team


def _absentee(context: Context, tx: Transaction, round_: Round, name: str | None) -> Member:
    """The student with that name. With none, it asks among those who have not started."""
    everyone = queries.standings(tx, round_).students
    if name:
        students = [each.member for each in everyone]
        return lookup.member_named(context, round_.school_class, students, name)
    absent = [each for each in everyone if not (each.entry.started or each.entry.released)]
    answer = context.answers.get(lookup_views.STUDENT)
    if chosen := next((each for each in absent if str(each.member.id) == answer), None):
        return chosen.member
    raise views.who_is_absent(round_, absent) if absent else Refusal(views.nobody_absent())
