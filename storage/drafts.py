"""Trained and imported learners that wait to be kept or discarded: one of each kind per learner."""

from dataclasses import dataclass
from enum import StrEnum

from engine.learner import Learner
from storage.codec import Packed, decode_learner, pack
from storage.database import Transaction, any_row, first_value, insert
from storage.lazy import Later, Lazy
from storage.learners import StoredLearner


class Kind(StrEnum):
    TRAINING = "training"
    IMPORT = "import"


@dataclass(frozen=True)
class Draft:
    id: int
    learner_id: int
    kind: Kind
    learner_version: int
    # None while it is still training.
    learner: Lazy[Learner | None] = Lazy()
    # The same as having no learner, and known without decoding one.
    is_running: bool = False


def begin(tx: Transaction, original: StoredLearner, kind: Kind) -> int:
    """Takes the place of the learner's earlier draft, and of any run its owner has going."""
    tx.execute(
        "DELETE FROM drafts WHERE kind = ? AND learner_id IN"
        " (SELECT id FROM learners WHERE person_id = ?) AND (learner_id = ? OR state IS NULL)",
        (kind, original.person_id, original.id),
    )
    return insert(
        tx,
        "INSERT INTO drafts (learner_id, kind, learner_version) VALUES (?, ?, ?)",
        (original.id, kind, original.version),
    )


def begin_again(tx: Transaction, draft_id: int, original: StoredLearner) -> bool:
    """Reset the draft of a run that a restart cut short. Returns False if it has gone."""
    statement = "UPDATE drafts SET state = NULL, learner_version = ? WHERE id = ?"
    return bool(tx.execute(statement, (original.version, draft_id)).rowcount)


def complete(tx: Transaction, draft_id: int, learner: Learner | Packed) -> None:
    tx.execute("UPDATE drafts SET state = ? WHERE id = ?", (pack(learner).state, draft_id))


def exists(tx: Transaction, draft_id: int) -> bool:
    return any_row(tx, "SELECT 1 FROM drafts WHERE id = ?", (draft_id,))


def load(tx: Transaction, draft_id: int) -> Draft | None:
    row = tx.execute(
        "SELECT learner_id, kind, learner_version, state FROM drafts WHERE id = ?", (draft_id,)
    ).fetchone()
    if row is None:
        return None
    learner_id, kind, version, state = row
    learner = state and Later(decode_learner, state)
    return Draft(draft_id, learner_id, Kind(kind), version, learner, state is None)


def running(tx: Transaction, person_id: int) -> int | None:
    return first_value(
        tx,
        "SELECT drafts.id FROM learners JOIN drafts ON learner_id = learners.id"
        " WHERE person_id = ? AND drafts.state IS NULL",
        (person_id,),
    )


def discard(tx: Transaction, draft_id: int) -> bool:
    """Delete the draft. Returns False if it had already gone."""
    return bool(tx.execute("DELETE FROM drafts WHERE id = ?", (draft_id,)).rowcount)
