"""The parts of messages that wait behind their Details buttons."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from storage.database import Transaction, insert, keep_newest

# A person's older details lapse beyond this.
MOST_EACH = 200


@dataclass(frozen=True, slots=True)
class Details:
    # A row for each run of words.
    spans: Sequence[Sequence[object]]
    # Whether the message was for its reader's eyes alone.
    secret: bool


def create(tx: Transaction, person_id: int, details: Details) -> int:
    keep_newest(tx, "details", MOST_EACH - 1, person_id=person_id)
    statement = "INSERT INTO details (person_id, spans, secret) VALUES (?, ?, ?)"
    return insert(tx, statement, (person_id, json.dumps(details.spans), details.secret))


def load(tx: Transaction, details_id: int, person_id: int) -> Details | None:
    """The details, or None if they have lapsed or are someone else's."""
    row = tx.execute(
        "SELECT spans, secret FROM details WHERE id = ? AND person_id = ?", (details_id, person_id)
    ).fetchone()
    return Details(json.loads(row[0]), bool(row[1])) if row else None
