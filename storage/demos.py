"""Throwaway classes of scripted students, for a teacher to try a challenge on."""

from storage import classes
from storage.classes import Class
from storage.database import Transaction

# The scripted students', which no adapter serves.
PLATFORM = "script"


def of(tx: Transaction, person_id: int) -> Class | None:
    row = tx.execute(
        "SELECT class_id FROM members JOIN classes ON classes.id = class_id"
        " WHERE person_id = ? AND demo_until IS NOT NULL",
        (person_id,),
    ).fetchone()
    return classes.load(tx, row[0]) if row else None


def keep_until(tx: Transaction, class_id: int, moment: int) -> Class:
    tx.execute("UPDATE classes SET demo_until = ? WHERE id = ?", (moment, class_id))
    return classes.load(tx, class_id)


def open_challenges(tx: Transaction, now: float) -> list[int]:
    """The ids of those in which scripted students may have something left to play."""
    rows = tx.execute(
        "SELECT challenges.id FROM classes CROSS JOIN challenges ON class_id = classes.id"
        " WHERE demo_until IS NOT NULL AND opened_at <= ? AND NOT paused"
        " AND (deadline IS NULL OR wake_at IS NOT NULL)",
        (now,),
    )
    return [id_ for (id_,) in rows]
