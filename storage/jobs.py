"""Long jobs that can be cancelled. A person has one at a time, and a new one stops the old."""

from storage.database import Transaction, any_row, insert


def begin(tx: Transaction, person_id: int) -> int:
    tx.execute("DELETE FROM jobs WHERE person_id = ?", (person_id,))
    return insert(tx, "INSERT INTO jobs (person_id) VALUES (?)", (person_id,))


def is_wanted(tx: Transaction, job_id: int) -> bool:
    return any_row(tx, "SELECT 1 FROM jobs WHERE id = ?", (job_id,))


def end(tx: Transaction, person_id: int, job_id: int) -> bool:
    """Delete the record of a running job. Returns False if it had ended already."""
    statement = "DELETE FROM jobs WHERE id = ? AND person_id = ?"
    return bool(tx.execute(statement, (job_id, person_id)).rowcount)
