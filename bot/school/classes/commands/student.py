"""A student's side of a challenge."""

from collections.abc import Callable, Iterable

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Reply, Screen
from bot.play.commands.groups import chat_of, is_for_a_class
from bot.play.screens.groups import no_class_here
from bot.school.classes.commands import controls, lookup
from bot.school.classes.commands.activities import activity_of
from bot.school.classes.operations import queries
from bot.school.classes.rules.due import is_due
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import student
from bot.school.classes.screens.actions import PlayChallenge
from bot.school.classes.screens.work_actions import ShowWork
from storage import classes, teams
from storage.classes import Class, Member, Role
from storage.database import Transaction

router = Router(families={"challenge": "play"})
# Each finds what a student's class is waiting on them for, such as a vote. It comes before work.
AWAITING: list[Callable[[Transaction, Member, float], Screen | None]] = []


@router.handles("challenge play", personal=True)
async def play(context: Context, arguments: Arguments) -> Reply:
    def is_among_friends(tx: Transaction) -> bool:
        return not (is_for_a_class(context, tx) or lookup.places(context, tx))

    if chat_of(context) is not None and await context.read(is_among_friends):
        return Reply(no_class_here())
    return await enter(context, *await context.read(lambda tx: lookup.my_class(context, tx)))


@router.button(PlayChallenge)
async def play_again(context: Context, action: PlayChallenge) -> Reply:
    standing = await context.read(lambda tx: lookup.own_standing(context, tx, action.challenge_id))
    return Reply(await go_on(context, standing, action.start), in_place=bool(action.start))


async def enter(context: Context, school_class: Class, member: Member) -> Reply:
    """A student's board, or a teacher's controls."""
    if member.role == Role.TEACHER:
        return await controls.show_work(context, ShowWork(school_class.id))

    def load(tx: Transaction) -> Standing | Screen:
        if screen := _awaited(tx, [member], context.now):
            return screen
        standings = queries.standings_of(tx, school_class, member, context.now)
        if len(standings) > 1:
            return student.to_do(standings)
        waiting = queries.current_rounds(tx, school_class, context.now)
        if waiting and all(each.round.is_over for each in standings):
            soonest = min(waiting, key=lambda each: each.challenge.opened_at)
            return student.progress(queries.standing_in(tx, soonest, member))
        return standings[0] if standings else student.no_challenge(school_class)

    found = await context.read(load)
    return Reply(found if isinstance(found, Screen) else await go_on(context, found))


def due_to(tx: Transaction, person_id: int, now: float) -> list[Standing]:
    """What the person has still to do, in all the classes that they are a student in."""
    standings = (
        queries.standing_in(tx, round_, member)
        for member in classes.memberships(tx, person_id)
        if member.role == Role.STUDENT
        for round_ in queries.open_rounds(tx, classes.load(tx, member.class_id), now)
    )
    return list(filter(is_due, standings))


async def home(context: Context) -> Screen | None:
    """What the sender has to do, if anything, with the way to their own games below it."""

    def load(tx: Transaction) -> Screen | None:
        if screen := awaited(context, tx):
            return screen
        due = due_to(tx, context.person_id(tx), context.now)
        return student.home(due) if due else None

    return await context.read(load)


def awaited(context: Context, tx: Transaction) -> Screen | None:
    """What any of the sender's classes is waiting on them for."""
    return _awaited(tx, lookup.memberships(context, tx).values(), context.now)


def _awaited(tx: Transaction, seats: Iterable[Member], now: float) -> Screen | None:
    found = (
        find(tx, seat, now) for seat in seats if seat.role == Role.STUDENT for find in AWAITING
    )
    return next(filter(None, found), None)


def welcome(tx: Transaction, school_class: Class, member_id: int, now: float) -> Screen:
    """A student's place in the class."""
    member = classes.member(tx, member_id)
    assert member
    dealt = teams.of_class(tx, school_class.id)
    team = next((each for each in dealt if each.id == member.team_id), None)
    standings = queries.standings_of(tx, school_class, member, now)
    return student.place_in(school_class, member, standings, team)


async def go_on(context: Context, standing: Standing, choice: int = 0) -> Screen:
    if standing.obstacle_to_playing:
        return student.progress(standing)
    return await activity_of(standing.round).enter(context, standing, choice)
