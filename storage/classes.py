"""Classes and their members."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from storage import browsers, cards, challenges, notices
from storage.database import Transaction, insert
from storage.languages import ENGLISH
from storage.lazy import Later

_CLASS = (
    "SELECT id, name, code, time_zone, locked, teacher_code, picks_teams, demo_until, language"
    " FROM classes"
)
_MEMBER = (
    "SELECT id, class_id, person_id, role, alias, name, team_id, joined_at, is_distinct"
    " FROM members"
)


class Role(StrEnum):
    TEACHER = "teacher"
    STUDENT = "student"
    LEFT = "left"
    REMOVED = "removed"


@dataclass(frozen=True, slots=True)
class Class:
    id: int
    name: str
    code: str
    time_zone: str
    locked: bool = False
    teacher_code: str | None = None
    # Whether students may choose their own teams.
    picks_teams: bool = False
    # Set for a throwaway class of scripted students.
    demo_until: int | None = None
    # Of all that the class sees together: its card, projector, lessons and paper.
    language: str = ENGLISH

    @property
    def is_demo(self) -> bool:
        return self.demo_until is not None


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    class_id: int
    person_id: int
    role: Role
    alias: str
    name: str
    team_id: int | None = None
    # None for someone who joined before this was kept.
    joined_at: int | None = None
    # 1 once a teacher has said that this is not an earlier student of the same name.
    is_distinct: int = 0

    @property
    def is_present(self) -> bool:
        return self.role in (Role.TEACHER, Role.STUDENT)


def create(tx: Transaction, name: str, code: str, time_zone: str, language: str = ENGLISH) -> Class:
    statement = "INSERT INTO classes (name, code, time_zone, language) VALUES (?, ?, ?, ?)"
    class_id = insert(tx, statement, (name, code, time_zone, language))
    return Class(class_id, name, code, time_zone, language=language)


def load(tx: Transaction, class_id: int) -> Class:
    return _class(tx.execute(f"{_CLASS} WHERE id = ?", (class_id,)).fetchone())


def with_code(tx: Transaction, code: str) -> Class | None:
    """The class whose students' code or teachers' code this is."""
    row = tx.execute(f"{_CLASS} WHERE code = ?1 OR teacher_code = ?1", (code,)).fetchone()
    return _class(row) if row else None


def save(tx: Transaction, changed: Class) -> None:
    tx.execute(
        "UPDATE classes SET name = ?, time_zone = ?, locked = ?, teacher_code = ?, picks_teams = ?,"
        " language = ? WHERE id = ?",
        (
            changed.name,
            changed.time_zone,
            changed.locked,
            changed.teacher_code,
            changed.picks_teams,
            changed.language,
            changed.id,
        ),
    )
    cards.outdate(tx, changed.id)
    notices.replan_reminders(tx, changed.id)


def delete(tx: Transaction, class_id: int) -> None:
    """Delete the class with its members, its challenges, and their learners and games."""
    cards.outdate(tx, class_id)
    seated = [each.person_id for each in members(tx, class_id) if each.role != Role.TEACHER]
    tx.execute("DELETE FROM classes WHERE id = ?", (class_id,))
    browsers.drop_never_seen(tx, seated)


def members(tx: Transaction, class_id: int, *roles: Role) -> list[Member]:
    """The members in these roles, in order of alias. With no roles, all who were ever members."""
    return fetch_members(tx, class_id, *roles).value


def fetch_members(tx: Transaction, class_id: int, *roles: Role) -> Later[list[Member]]:
    wanted = roles or tuple(Role)
    marks = ", ".join("?" * len(wanted))
    rows = tx.execute(
        f"{_MEMBER} WHERE class_id = ? AND role IN ({marks}) ORDER BY alias", (class_id, *wanted)
    )
    return Later(_members, rows.fetchall())


def count(tx: Transaction, class_id: int, role: Role) -> int:
    counting = "SELECT count(*) FROM members WHERE class_id = ? AND role = ?"
    return int(tx.execute(counting, (class_id, role)).fetchone()[0])


def member(tx: Transaction, member_id: int) -> Member | None:
    row = tx.execute(f"{_MEMBER} WHERE id = ?", (member_id,)).fetchone()
    return _member(row) if row else None


def memberships(tx: Transaction, person_id: int) -> list[Member]:
    return list(map(_member, tx.execute(f"{_MEMBER} WHERE person_id = ?", (person_id,))))


def add_member(
    tx: Transaction,
    class_id: int,
    person_id: int,
    role: Role,
    alias: str,
    name: str,
    joined_at: int | None = None,
) -> Member:
    values = (class_id, person_id, role, alias, name)
    statement = (
        "INSERT INTO members (class_id, person_id, role, alias, name, joined_at)"
        " VALUES (?, ?, ?, ?, ?, ?)"
    )
    cards.outdate(tx, class_id)
    notices.replan_reminders(tx, class_id)
    return Member(insert(tx, statement, (*values, joined_at)), *values, joined_at=joined_at)


def save_member(tx: Transaction, changed: Member) -> None:
    tx.execute(
        "UPDATE members SET role = ?, name = ?, is_distinct = ? WHERE id = ?",
        (changed.role, changed.name, changed.is_distinct, changed.id),
    )
    if changed.role != Role.STUDENT:
        challenges.cancel_extensions(tx, changed.id)
    cards.outdate(tx, changed.class_id)
    notices.replan_reminders(tx, changed.class_id)


def delete_member(tx: Transaction, gone: Member) -> None:
    """Deletes a member with their entries, as if they had never joined."""
    tx.execute("DELETE FROM members WHERE id = ?", (gone.id,))
    browsers.drop_never_seen(tx, [gone.person_id])
    cards.outdate(tx, gone.class_id)


def with_work(tx: Transaction, class_id: int) -> set[int]:
    """The ids of the members who have started any challenge."""
    rows = tx.execute(
        "SELECT DISTINCT member_id FROM members JOIN entries ON member_id = members.id"
        " WHERE class_id = ? AND started",
        (class_id,),
    )
    return {member_id for (member_id,) in rows}


def with_teachers(tx: Transaction) -> list[tuple[Class, Member]]:
    """Every class but the demos, oldest first, each with its first teacher."""
    firsts = tx.execute(
        f"{_MEMBER} WHERE id IN (SELECT min(id) FROM members WHERE role = 'teacher'"
        " GROUP BY class_id) ORDER BY class_id"
    )
    found = ((load(tx, each.class_id), each) for each in _members(firsts.fetchall()))
    return [pair for pair in found if not pair[0].is_demo]


def note_departure(
    tx: Transaction, class_id: int, digest: bytes, started: int, removed: bool
) -> None:
    if started or removed:
        tx.execute(
            "REPLACE INTO departed (class_id, digest, started, removed) VALUES (?, ?, ?, ?)",
            (class_id, digest, started, removed),
        )


def note_spent(tx: Transaction, class_id: int, digest: bytes, started: Mapping[int, int]) -> None:
    """The games used in each challenge, by its id. It lasts as long as the departure's note."""
    rows = [(class_id, digest, id_, games) for id_, games in started.items() if games]
    tx.executemany("INSERT INTO spent VALUES (?, ?, ?, ?)", rows)


def spent(tx: Transaction, class_id: int, digest: bytes) -> dict[int, int]:
    found = "SELECT challenge_id, started FROM spent WHERE class_id = ? AND digest = ?"
    return dict(tx.execute(found, (class_id, digest)))


def take_departure(tx: Transaction, class_id: int, digest: bytes) -> bool:
    """Whether they had been removed, for someone who is now a member again."""
    where = "FROM departed WHERE class_id = ? AND digest = ?"
    row = tx.execute(f"SELECT removed {where}", (class_id, digest)).fetchone()
    tx.execute(f"DELETE {where}", (class_id, digest))
    return bool(row and row[0])


def _class(row: Any) -> Class:
    return Class(row[0], row[1], row[2], row[3], bool(row[4]), row[5], bool(row[6]), *row[7:])


def _members(rows: Sequence[Any]) -> list[Member]:
    return list(map(_member, rows))


def _member(row: Any) -> Member:
    return Member(row[0], row[1], row[2], Role(row[3]), *row[4:])
