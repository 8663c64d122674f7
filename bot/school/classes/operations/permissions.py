"""Loads what an id names, for its class's teachers alone. Every operation starts here."""

from bot.school.classes.operations import queries
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.rules.standings import Round
from storage import challenges, classes, seat_requests
from storage.classes import Class, Member, Role
from storage.database import Transaction
from storage.seat_requests import SeatRequest


def taught_class(tx: Transaction, actor_id: int, class_id: int) -> Class:
    if not queries.is_teacher(tx, actor_id, class_id):
        raise NotAllowed(ClassCause.NOT_A_TEACHER)
    return classes.load(tx, class_id)


def taught_student(
    tx: Transaction, actor_id: int, member_id: int, or_removed: bool = False
) -> Member:
    roles = (Role.STUDENT, Role.REMOVED) if or_removed else (Role.STUDENT,)
    if (member := classes.member(tx, member_id)) is None or member.role not in roles:
        raise NotAllowed(ClassCause.STUDENT_GONE)
    taught_class(tx, actor_id, member.class_id)
    return member


def taught_round(tx: Transaction, actor_id: int, challenge_id: int, now: float) -> Round:
    if (challenge := challenges.load(tx, challenge_id)) is None:
        raise NotAllowed(ClassCause.NOT_FOUND)
    return Round(taught_class(tx, actor_id, challenge.class_id), challenge, now)


def taught_request(tx: Transaction, actor_id: int, request_id: int, now: float) -> SeatRequest:
    if (asked := seat_requests.load(tx, request_id, now)) is None:
        raise NotAllowed(ClassCause.REQUEST_GONE)
    taught_class(tx, actor_id, asked.class_id)
    return asked
