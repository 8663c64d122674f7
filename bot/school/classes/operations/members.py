"""Who has a seat in a class: renaming, removing, readmitting, merging, and giving a seat back."""

from dataclasses import replace

from bot.school.classes.operations import lineups, queries
from bot.school.classes.operations.classes import checked_name
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.permissions import taught_class, taught_request, taught_student
from bot.school.classes.rules.names import NAME_LENGTH
from storage import (
    belongings,
    browsers,
    challenges,
    classes,
    cookies,
    handover,
    owed_messages,
    people,
    seat_requests,
    teams,
)
from storage.classes import Member, Role
from storage.database import Transaction
from storage.owed_messages import Topic


def rename(tx: Transaction, actor_id: int, member_id: int, name: str) -> Member:
    """Corrects the name that a student's teachers see."""
    member = taught_student(tx, actor_id, member_id, or_removed=True)
    classes.save_member(tx, renamed := replace(member, name=checked_name(name, NAME_LENGTH)))
    return renamed


def removable(tx: Transaction, actor_id: int, class_id: int) -> list[Member]:
    """All but the actor and earlier teachers, so one let in by mistake can't remove the founder."""
    members = classes.members(tx, taught_class(tx, actor_id, class_id).id)
    own = next(each for each in members if each.person_id == actor_id)
    return [each for each in members if each.role != Role.TEACHER or each.id > own.id]


def remove(tx: Transaction, actor_id: int, member_id: int, now: float) -> Member:
    if (member := classes.member(tx, member_id)) is None:
        raise NotAllowed(ClassCause.STUDENT_GONE)
    if member not in removable(tx, actor_id, member.class_id):
        raise NotAllowed(ClassCause.SENIOR_TEACHER)
    if member.role == Role.TEACHER:
        classes.save(tx, replace(classes.load(tx, member.class_id), teacher_code=None))
    return _save(tx, replace(member, role=Role.REMOVED), now)


def readmit(tx: Transaction, actor_id: int, member_id: int, now: float) -> Member:
    member = taught_student(tx, actor_id, member_id, or_removed=True)
    if member.role == Role.REMOVED and browsers.is_only_here(tx, member.person_id):
        # Their page has been offering what a newcomer gets.
        owed_messages.owe(tx, member.person_id, Topic.SEAT, member.class_id)
    return _save(tx, replace(member, role=Role.STUDENT), now)


def remove_since(tx: Transaction, actor_id: int, class_id: int, first_id: int, now: float) -> int:
    """Removes a student and all who joined after them, and returns how many went.

    Those with no work leave nothing, so their aliases are free again.
    """
    school_class = taught_class(tx, actor_id, class_id)
    going, with_work = queries.joiners(tx, class_id, first_id), classes.with_work(tx, class_id)
    for member in going:
        if member.id in with_work:
            classes.save_member(tx, replace(member, role=Role.REMOVED))
        else:
            classes.delete_member(tx, member)
    lineups.settle(tx, school_class, now)
    return len(going)


def mergeable(tx: Transaction, actor_id: int, one_id: int, other_id: int) -> tuple[Member, Member]:
    """Two students of one class, the earlier first."""
    earlier, later = (taught_student(tx, actor_id, each) for each in sorted([one_id, other_id]))
    if earlier == later or earlier.class_id != later.class_id:
        raise NotAllowed(ClassCause.NOT_FOUND)
    return earlier, later


def merge(tx: Transaction, actor_id: int, one_id: int, other_id: int, now: float) -> None:
    """Makes one student, under the earlier alias, with the first attempt at each challenge."""
    earlier, later = mergeable(tx, actor_id, one_id, other_id)
    school_class = classes.load(tx, earlier.class_id)
    for each in queries.second_attempts(tx, earlier, later, now):
        challenges.delete_entry(tx, each.entry.id)
    # They stay with the team that they have played for, if it is at work.
    rounds = queries.team_rounds(tx, school_class, now)
    if later.team_id and any(queries.standing_in(tx, each, later).entry.started for each in rounds):
        teams.put(tx, earlier.id, later.team_id)
    if not handover.can_share(tx, earlier, later):
        for person_id in (earlier.person_id, later.person_id):
            owed_messages.owe(tx, person_id, Topic.SEAT, school_class.id)
    handover.merge(tx, earlier, later, now)
    lineups.settle(tx, school_class, now)


def keep_apart(tx: Transaction, actor_id: int, member_id: int) -> Member:
    """Notes that a student is not the earlier one of the same name."""
    classes.save_member(tx, kept := replace(taught_student(tx, actor_id, member_id), is_distinct=1))
    return kept


def answer_request(
    tx: Transaction, actor_id: int, request_id: int, member_id: int | None, now: float
) -> Member | None:
    """Gives the asker that student's seat, and returns it. With no student, it refuses them."""
    asked = taught_request(tx, actor_id, request_id, now)
    seat = next((m for m in queries.in_browsers(tx, asked.class_id) if m.id == member_id), None)
    if member_id and seat is None:
        raise NotAllowed(ClassCause.NOT_FOUND)
    seat_requests.withdraw(tx, asked.person_id, asked.class_id)
    asker = people.account_of(tx, asked.person_id)
    left = belongings.of(tx, *asker)
    is_someone = asker[0] != browsers.WEB or left.taught or left.attended
    if seat and not is_someone and handover.opens_account(tx, seat):
        cookies.pass_on(tx, asker, handover.take_back(tx, seat), now)
        return seat
    if seat:
        handover.move(tx, seat, asked.person_id)
    owed_messages.owe(tx, asked.person_id, Topic.SEAT, asked.class_id)
    return seat


def _save(tx: Transaction, changed: Member, now: float) -> Member:
    classes.save_member(tx, changed)
    lineups.settle(tx, classes.load(tx, changed.class_id), now)
    return changed
