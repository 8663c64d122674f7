"""The games that learners still have to rehearse. Each is owed from the commit that ends it."""

from dataclasses import dataclass

from engine.game import Seat
from storage.database import Transaction, any_row
from storage.errors import Conflict


@dataclass(frozen=True, slots=True)
class Rehearsal:
    match_id: int
    learner_id: int
    seat: Seat


def owe(tx: Transaction, rehearsal: Rehearsal) -> None:
    tx.execute(
        "INSERT INTO rehearsals (match_id, learner_id, seat) VALUES (?, ?, ?)",
        (rehearsal.match_id, rehearsal.learner_id, rehearsal.seat),
    )


def owed(tx: Transaction) -> list[Rehearsal]:
    """The oldest first."""
    rows = tx.execute("SELECT match_id, learner_id, seat FROM rehearsals ORDER BY match_id")
    return [Rehearsal(match_id, learner_id, Seat(seat)) for match_id, learner_id, seat in rows]


def is_owed(tx: Transaction, rehearsal: Rehearsal) -> bool:
    return any_row(tx, "SELECT 1 FROM rehearsals WHERE match_id = ?", (rehearsal.match_id,))


def settle(tx: Transaction, rehearsal: Rehearsal) -> None:
    """Mark a rehearsal as done. Raises Conflict if it is no longer pending."""
    if not tx.execute("DELETE FROM rehearsals WHERE match_id = ?", (rehearsal.match_id,)).rowcount:
        raise Conflict


def drop(tx: Transaction, learner_id: int) -> None:
    tx.execute("DELETE FROM rehearsals WHERE learner_id = ?", (learner_id,))
