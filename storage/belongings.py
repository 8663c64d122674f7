"""What a person who comes only by browser would leave behind, and their way back to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from storage import browsers, classes, people, personal_codes, sign_in_cards
from storage.browsers import WEB
from storage.classes import Class, Member, Role
from storage.database import Transaction, any_row


@dataclass(frozen=True, slots=True)
class Belongings:
    taught: Sequence[Class] = ()
    attended: Sequence[Class] = ()
    # Of their own, that have learned anything or have a name.
    machines: int = 0
    # Their own, or a sign-in card that they have used and that opens all of this.
    has_code: bool = False

    def __bool__(self) -> bool:
        return bool(self.taught or self.attended or self.machines)


def of(tx: Transaction, platform: str, account: str) -> Belongings:
    """A browser account's belongings. A chat account has none, as it is always a way back."""
    if platform != WEB or (person := people.find(tx, platform, account)) is None:
        return Belongings()
    places = [
        (each.role, school_class)
        for each in classes.memberships(tx, person.id)
        if not (school_class := classes.load(tx, each.class_id)).is_demo
    ]
    [machines] = tx.execute(
        "SELECT count(*) FROM learners WHERE person_id = ?"
        " AND (version OR id IN (SELECT learner_id FROM bots))",
        (person.id,),
    ).fetchone()
    return Belongings(
        [each for role, each in places if role == Role.TEACHER],
        [each for role, each in places if role == Role.STUDENT],
        machines,
        has_code(tx, person.id),
    )


def has_code(tx: Transaction, person_id: int) -> bool:
    """Whether they hold a code that brings back all that is theirs."""
    return personal_codes.has_own(tx, person_id) or any(
        sign_in_cards.is_used(tx, each.id) and opens_account(tx, each)
        for each in classes.memberships(tx, person_id)
    )


def opens_account(tx: Transaction, seat: Member) -> bool:
    """Whether its teachers may give back all that is its student's, and not the seat alone.

    Whoever gives a seat back could take it, so it must lead to no class that they don't teach.
    """

    def teachers(class_id: int) -> set[int]:
        return {each.person_id for each in classes.members(tx, class_id, Role.TEACHER)}

    return browsers.is_only_here(tx, seat.person_id) and all(
        teachers(seat.class_id) <= teachers(each.class_id) and each.role != Role.TEACHER
        for each in classes.memberships(tx, seat.person_id)
        if not classes.load(tx, each.class_id).is_demo
    )


def student_name(tx: Transaction, platform: str, account: str) -> str:
    """The person's name in the class that they joined last as a student, or else nothing."""
    row = tx.execute(
        "SELECT name FROM people JOIN members ON person_id = people.id"
        " WHERE platform = ? AND account = ? AND role = 'student' ORDER BY members.id DESC",
        (platform, account),
    ).fetchone()
    return row[0] if row else ""


def teaches(tx: Transaction, platform: str, account: str) -> bool:
    return any_row(
        tx,
        "SELECT 1 FROM people JOIN members ON person_id = people.id"
        " WHERE platform = ? AND account = ? AND role = 'teacher'",
        (platform, account),
    )


def is_at_risk(tx: Transaction, platform: str, account: str) -> bool:
    """Whether they teach a class that they would lose with their browser."""
    return any_row(
        tx,
        "SELECT 1 FROM people JOIN members ON person_id = people.id"
        " JOIN classes ON classes.id = class_id"
        " WHERE platform = ?1 AND ?1 = ?3 AND account = ?2"
        " AND role = 'teacher' AND demo_until IS NULL AND NOT EXISTS"
        " (SELECT 1 FROM personal_codes WHERE person_id = people.id AND is_safe)",
        (platform, account, WEB),
    )
