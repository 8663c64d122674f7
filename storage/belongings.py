"""What a person who comes only by browser would leave behind, and their way back to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from storage import classes, people, personal_codes
from storage.browsers import WEB
from storage.classes import Class, Role
from storage.database import Transaction, any_row


@dataclass(frozen=True, slots=True)
class Belongings:
    taught: Sequence[Class] = ()
    attended: Sequence[Class] = ()
    # Of their own, that have learned anything or have a name.
    machines: int = 0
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
        personal_codes.has_own(tx, person.id),
    )


def student_name(tx: Transaction, platform: str, account: str) -> str:
    """The person's name in the class that they joined last as a student, or else nothing."""
    row = tx.execute(
        "SELECT name FROM people JOIN members ON person_id = people.id"
        " WHERE platform = ? AND account = ? AND role = 'student' ORDER BY members.id DESC",
        (platform, account),
    ).fetchone()
    return row[0] if row else ""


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
