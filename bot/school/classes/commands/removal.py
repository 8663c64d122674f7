"""Taking students out of a class, and letting them back in."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from zoneinfo import ZoneInfo

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import lookup
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.commands.options import STUDENT
from bot.school.classes.commands.roster import student_screen
from bot.school.classes.operations import members, queries
from bot.school.classes.operations.classes import set_locked
from bot.school.classes.rules.deadlines import BadDeadline, read_deadline
from bot.school.classes.screens import removal as views
from bot.school.classes.screens.actions import SetAdmitted
from bot.school.classes.screens.removal import RemoveSince
from storage import classes
from storage.classes import Class, Member, Role
from storage.database import Transaction
from storage.uptime import DAY

router = Router()

MOMENTS_OFFERED = 4
_SINCE = re.compile(r"(?:all |everyone )?since\b(.*?)(?: ago)?", re.IGNORECASE)


@router.handles("class remove", STUDENT, personal=True)
async def remove(context: Context, arguments: Arguments) -> Reply:
    typed = arguments.get(STUDENT) or ""
    if since := _SINCE.fullmatch(typed):
        return Reply(await context.read(lambda tx: _since_typed(context, tx, since[1].strip())))

    def save(tx: Transaction) -> Screen:
        school_class = lookup.taught_class(context, tx)
        removable = as_sender(context, tx, members.removable, school_class.id)
        member = lookup.member_named(context, school_class, removable, typed)
        removed = as_sender(context, tx, members.remove, member.id, context.now)
        return views.removed(removed, member.role == Role.TEACHER)

    return await context.tell(save)


@router.handles("class readmit", STUDENT, personal=True)
async def readmit(context: Context, arguments: Arguments) -> Reply:
    def save(tx: Transaction) -> Member:
        school_class, typed = lookup.taught_class(context, tx), arguments.get(STUDENT) or ""
        students = classes.members(tx, school_class.id, Role.STUDENT, Role.REMOVED)
        member = lookup.member_named(context, school_class, students, typed)
        return as_sender(context, tx, members.readmit, member.id, context.now)

    return await context.answer(save, views.readmitted)


@router.button(SetAdmitted)
async def set_admitted(context: Context, action: SetAdmitted) -> Reply:
    def save(tx: Transaction) -> Screen:
        member = lookup.own_student(context, tx, action.member_id, or_removed=True)
        if not (action.admitted or action.sure):
            return views.ask_remove(member)
        change = members.readmit if action.admitted else members.remove
        return student_screen(context, tx, as_sender(context, tx, change, member.id, context.now))

    return await context.tell(save, in_place=True)


@router.button(RemoveSince)
async def press_remove_since(context: Context, action: RemoveSince) -> Reply:
    def save(tx: Transaction) -> Screen:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        if not action.sure:
            return _ask(tx, school_class, action.first_id)
        ids = school_class.id, action.first_id
        count = as_sender(context, tx, members.remove_since, *ids, context.now)
        if action.sure > 1:
            school_class = as_sender(context, tx, set_locked, school_class.id, True)
        return views.removed_since(school_class, count)

    return await context.tell(save, in_place=True)


def _ask(tx: Transaction, school_class: Class, first_id: int) -> Screen:
    if not (going := queries.joiners(tx, school_class.id, first_id)):
        raise Refusal(views.nobody_since())
    if not first_id:
        return views.since_when(school_class, _arrivals(going))
    with_work = classes.with_work(tx, school_class.id)
    return views.ask_remove_since(school_class, going, [m for m in going if m.id in with_work])


def _arrivals(joiners: Sequence[Member]) -> list[tuple[Member, int]]:
    """The first to join after each of the longest lulls, latest first, and how many since."""
    times = [0, *(each.joined_at or 0 for each in joiners)]
    lulls = [later - earlier for earlier, later in pairwise(times)]
    longest = sorted(range(len(joiners)), key=lambda at: -lulls[at])[:MOMENTS_OFFERED]
    return [(joiners[at], len(joiners) - at) for at in sorted(longest, reverse=True)]


def _since_typed(context: Context, tx: Transaction, typed: str) -> Screen:
    school_class = lookup.taught_class(context, tx)
    joiners = queries.joiners(tx, school_class.id)
    if named := typed and lookup.named(typed, joiners)[0]:
        return _ask(tx, school_class, named[0].id)
    if (moment := _past_moment(typed, context.now, ZoneInfo(school_class.time_zone))) is None:
        return _ask(tx, school_class, 0)
    if first := next((each for each in joiners if (each.joined_at or 0) >= moment), None):
        return _ask(tx, school_class, first.id)
    raise Refusal(views.nobody_since())


def _past_moment(typed: str, now: float, zone: ZoneInfo) -> float | None:
    """A time in the last 24 hours, such as `10:30`, or a while ago, such as `5 min`."""
    with suppress(BadDeadline):
        yesterday = int(now) - DAY
        moment, shifted = (read_deadline(typed, yesterday + by, zone)[-1] for by in (0, 1))
        # Only a length of time moves with the moment that it is read at.
        if shifted != moment:
            return now - (moment - yesterday)
        return moment if moment <= now else None
    return None
