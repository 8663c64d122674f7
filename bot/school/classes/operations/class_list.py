"""Seating the students of a pasted list, and their sign-in cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from bot.chat.codes import PERSONAL_CODE_LENGTH, new_code
from bot.chat.text import quoted
from bot.school.classes.operations import lineups, queries
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.permissions import taught_class, taught_student
from bot.school.classes.rules.class_list import unmatched
from bot.school.classes.rules.names import MOST_MEMBERS, NAME_LENGTH, free_aliases, same_name_key
from storage import classes, handover, people, sign_in_cards
from storage.classes import Class, Member, Role
from storage.database import Transaction


@dataclass(frozen=True, slots=True)
class Plan:
    """What adding some names would do."""

    new: Sequence[str]
    present: Sequence[str]
    # A list does not bring back those whom a teacher has removed.
    removed: Sequence[str]
    room: int

    @property
    def fits(self) -> bool:
        return len(self.new) <= self.room


@dataclass(frozen=True, slots=True)
class Seat:
    student: Member
    # Their card's, if they have one.
    code: str | None
    is_in_a_chat: bool
    is_absent: bool


def plan(tx: Transaction, actor_id: int, class_id: int, names: Sequence[str]) -> Plan:
    school_class = _real_class(tx, actor_id, class_id)
    members = classes.members(tx, class_id)

    def split(names: Sequence[str], role: Role) -> tuple[list[str], list[str]]:
        are_new = unmatched(names, (each.name for each in members if each.role == role))
        pairs = list(zip(names, are_new, strict=True))
        return [name for name, new in pairs if new], [name for name, new in pairs if not new]

    tidy = [str(quoted(each, NAME_LENGTH)) for each in names if each.strip()]
    others, present = split(tidy, Role.STUDENT)
    new, removed = split(others, Role.REMOVED)
    seats = MOST_MEMBERS - sum(each.is_present for each in members)
    free = free_aliases({each.alias for each in members}, school_class.language, seats)
    return Plan(new, present, removed, max(0, min(seats, len(free))))


def add(
    tx: Transaction, actor_id: int, class_id: int, names: Sequence[str], rng: Random, now: float
) -> Plan:
    """Gives each new name a seat and a card, or none of them if the plan does not fit."""
    if not (planned := plan(tx, actor_id, class_id, names)).fits:
        return planned
    school_class, members = classes.load(tx, class_id), classes.members(tx, class_id)
    free = free_aliases({each.alias for each in members}, school_class.language, len(planned.new))
    aliases = rng.sample(free, len(planned.new))
    known = {same_name_key(each.name) for each in members if each.role == Role.STUDENT}
    for name, alias in zip(planned.new, aliases, strict=True):
        person = people.ensure(tx, *handover.new_account())
        seat = classes.add_member(tx, class_id, person.id, Role.STUDENT, alias, name, int(now))
        if (key := same_name_key(name)) in known:
            # The teacher has listed both, so is not asked whether they are one.
            classes.save_member(tx, replace(seat, is_distinct=1))
        known.add(key)
        _new_card(tx, seat)
    lineups.settle(tx, school_class, now)
    return planned


def seats(tx: Transaction, actor_id: int, class_id: int) -> list[Seat]:
    students = classes.members(tx, taught_class(tx, actor_id, class_id).id, Role.STUDENT)
    codes, absent = sign_in_cards.of_class(tx, class_id), sign_in_cards.absent(tx, class_id)
    in_browsers = {each.id for each in queries.in_browsers(tx, class_id)}
    return [
        Seat(each, codes.get(each.id), each.id not in in_browsers, each.id in absent)
        for each in students
    ]


def make_cards(tx: Transaction, actor_id: int, class_id: int) -> None:
    """Gives a card to each student in a browser who has none. No other card changes."""
    codes = sign_in_cards.of_class(tx, _real_class(tx, actor_id, class_id).id)
    for each in queries.in_browsers(tx, class_id):
        if each.id not in codes:
            _new_card(tx, each)


def replace_cards(tx: Transaction, actor_id: int, class_id: int, member_id: int | None) -> None:
    """Replaces one student's card, or everyone's. Whoever has used an old one is signed out."""
    students = queries.in_browsers(tx, _real_class(tx, actor_id, class_id).id)
    if member_id is not None:
        if (student := taught_student(tx, actor_id, member_id)) not in students:
            raise NotAllowed(ClassCause.NOT_FOUND)
        students = [student]
    for each in students:
        if sign_in_cards.is_used(tx, each.id):
            handover.take_back(tx, each)
        _new_card(tx, each)


def _new_card(tx: Transaction, seat: Member) -> None:
    sign_in_cards.put(tx, seat.id, new_code(PERSONAL_CODE_LENGTH))


def _real_class(tx: Transaction, actor_id: int, class_id: int) -> Class:
    if (school_class := taught_class(tx, actor_id, class_id)).is_demo:
        raise NotAllowed(ClassCause.NOT_FOUND)
    return school_class
