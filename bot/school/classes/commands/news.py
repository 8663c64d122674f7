"""Writes the notices of operations/news.py, from how the class stands when each is sent."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias
from zoneinfo import ZoneInfo

from bot.chat.context import Services
from bot.chat.noticeboard import Composer
from bot.chat.screen import Screen
from bot.school.classes.commands.student import due_to
from bot.school.classes.operations import queries
from bot.school.classes.rules.due import can_go_on
from bot.school.classes.rules.format import Unit
from bot.school.classes.rules.reminders import is_night
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import news as views
from bot.school.classes.screens import student
from storage import classes, matches, notices, teams
from storage.classes import Class, Role
from storage.database import Transaction
from storage.owed_messages import OwedMessage, Topic

Writer: TypeAlias = Callable[[Transaction, OwedMessage, float], Screen | None]
# Whoever was away for longer has no pause on their screen to hear the end of.
RESUMED_SECONDS = 15 * 60


def standing_of(tx: Transaction, owed: OwedMessage, now: float) -> Standing | None:
    """The addressee's standing in a notice's challenge. None if they are no longer to be told."""
    member_id, round_ = notices.addressee(tx, owed), queries.load_round(tx, owed.subject_id, now)
    if not (member_id and round_ and (member := classes.member(tx, member_id))):
        return None
    return queries.standing_in(tx, round_, member)


def other_work(tx: Transaction, standing: Standing) -> list[Standing]:
    """What else the student has to do, which a notice about this challenge must not hide."""
    due = due_to(tx, standing.member.person_id, standing.round.now)
    return [each for each in due if each.round.challenge.id != standing.round.challenge.id]


def hushed_at_night(screen: Screen, school_class: Class, now: float) -> Screen:
    return replace(screen, hushed=is_night(now, ZoneInfo(school_class.time_zone)))


def _state(tx: Transaction, owed: OwedMessage, now: float) -> Screen | None:
    if (standing := standing_of(tx, owed, now)) is None:
        return None
    round_ = standing.round
    has_resumed = notices.resumed_since(tx, owed.subject_id, now - RESUMED_SECONDS)
    if round_.is_live:
        screen = student.progress(standing)
    elif round_.is_over and _was_being_asked(standing):
        screen = replace(student.progress(standing), subject=student.subject_of(standing.entry.id))
        screen = student.with_other_work(screen, other_work(tx, standing))
    elif can_go_on(standing) and (round_.challenge.paused or has_resumed):
        played = matches.of_entry(tx, standing.entry.id)
        screen = views.pause(standing, played[-1][0] if played else None)
        screen = student.with_other_work(screen, other_work(tx, standing))
    else:
        return None
    return hushed_at_night(screen, round_.school_class, now)


def _was_being_asked(standing: Standing) -> bool:
    is_under_way = standing.entry.started and not standing.has_finished
    return bool(is_under_way) and standing.round.format.unit == Unit.QUESTION


def _withdrawn(tx: Transaction, owed: OwedMessage, now: float) -> Screen | None:
    seats = classes.memberships(tx, owed.person_id)
    if not any(each.class_id == owed.subject_id and each.role == Role.STUDENT for each in seats):
        return None
    school_class, due = classes.load(tx, owed.subject_id), due_to(tx, owed.person_id, now)
    screen = student.with_other_work(views.withdrawn(school_class, bool(due)), due)
    return hushed_at_night(screen, school_class, now)


def _team(tx: Transaction, owed: OwedMessage, now: float) -> Screen | None:
    class_id = owed.subject_id
    member = classes.member(tx, notices.listener(tx, class_id, Role.STUDENT, owed.person_id) or 0)
    own = member and next((t for t in teams.of_class(tx, class_id) if t.id == member.team_id), None)
    if not (member and own):
        return None
    school_class, students = classes.load(tx, class_id), classes.members(tx, class_id, Role.STUDENT)
    mates = [each for each in students if each.team_id == own.id and each != member]
    screen = views.team(school_class, own, member.alias, mates)
    screen = student.with_other_work(screen, due_to(tx, owed.person_id, now))
    return hushed_at_night(screen, school_class, now)


def _departure(tx: Transaction, owed: OwedMessage, now: float) -> Screen | None:
    member = classes.member(tx, owed.subject_id)
    if not member or member.role != Role.LEFT:
        return None
    if not notices.listener(tx, member.class_id, Role.TEACHER, owed.person_id):
        return None
    school_class = classes.load(tx, member.class_id)
    students = classes.count(tx, member.class_id, Role.STUDENT)
    return hushed_at_night(views.departure(school_class, member, students), school_class, now)


def _forgotten(tx: Transaction, owed: OwedMessage, now: float) -> Screen | None:
    if not notices.listener(tx, owed.subject_id, Role.TEACHER, owed.person_id):
        return None
    school_class = classes.load(tx, owed.subject_id)
    students = classes.count(tx, owed.subject_id, Role.STUDENT)
    return hushed_at_night(views.forgotten(school_class, students), school_class, now)


def _class_gone(tx: Transaction, owed: OwedMessage, now: float) -> Screen | None:
    if not notices.are_on_for(tx, owed.person_id):
        return None
    has_others = any(each.is_present for each in classes.memberships(tx, owed.person_id))
    screen = student.with_other_work(views.class_gone(has_others), due_to(tx, owed.person_id, now))
    # The class's time zone went with it, so it may be night.
    return replace(screen, hushed=True)


def _composer(write: Writer) -> Composer:
    async def compose(services: Services, owed: OwedMessage) -> Screen | None:
        return await services.database.read(lambda tx: write(tx, owed, services.clock()))

    return compose


COMPOSERS = {
    Topic.STATE: _composer(_state),
    Topic.WITHDRAWN: _composer(_withdrawn),
    Topic.TEAM: _composer(_team),
    Topic.DEPARTURE: _composer(_departure),
    Topic.FORGOTTEN: _composer(_forgotten),
    Topic.CLASS_GONE: _composer(_class_gone),
}
