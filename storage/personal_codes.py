"""The codes that sign a browser in. They come here as hashes."""

from dataclasses import dataclass

from storage.database import Transaction, any_row
from storage.retention import ONE_USE_CODES
from storage.uptime import DAY


@dataclass(frozen=True, slots=True)
class Code:
    person_id: int
    # True for one from a teacher or the operator, and False for the person's own.
    works_once: bool
    # The seat that a teacher's code gives back.
    member_id: int | None


def set_own(tx: Transaction, person_id: int, digest: bytes) -> None:
    """Store a person's own code, in place of their old one."""
    tx.execute(
        "REPLACE INTO personal_codes (digest, person_id, from_teacher) VALUES (?, ?, 0)",
        (digest, person_id),
    )


def set_one_use(
    tx: Transaction, person_id: int, digest: bytes, now: float, member_id: int | None = None
) -> None:
    tx.execute(
        "REPLACE INTO personal_codes (digest, person_id, from_teacher, expires_at, member_id)"
        " VALUES (?, ?, 1, ?, ?)",
        (digest, person_id, int(now) + ONE_USE_CODES.days * DAY, member_id),
    )


def has_own(tx: Transaction, person_id: int) -> bool:
    return any_row(
        tx, "SELECT 1 FROM personal_codes WHERE person_id = ? AND NOT from_teacher", (person_id,)
    )


def mark_safe(tx: Transaction, person_id: int) -> bool:
    """Returns whether they have a code of their own."""
    marking = "UPDATE personal_codes SET is_safe = 1 WHERE person_id = ? AND NOT from_teacher"
    return tx.execute(marking, (person_id,)).rowcount > 0


def find(tx: Transaction, digest: bytes, now: float) -> Code | None:
    row = tx.execute(
        "SELECT person_id, from_teacher, member_id FROM personal_codes"
        " WHERE digest = ? AND (expires_at IS NULL OR expires_at > ?)",
        (digest, now),
    ).fetchone()
    return Code(row[0], bool(row[1]), row[2]) if row else None
