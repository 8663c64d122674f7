"""Learners. Each has an id and an owner; a person's choice for a game only points at one."""

from dataclasses import dataclass

from engine.assessment import Report
from engine.learner import Learner
from storage.codec import REPORT, decode_learner, encode_learner
from storage.database import Transaction, insert
from storage.errors import Conflict


@dataclass(frozen=True, slots=True)
class StoredLearner:
    id: int
    person_id: int | None
    version: int
    # A copy of its own: teaching it changes nothing stored until it is saved.
    learner: Learner
    last_report: Report | None = None
    # Its version when it was last reset, imported or trained.
    base_version: int = 0


def load(tx: Transaction, learner_id: int) -> StoredLearner | None:
    row = tx.execute(
        "SELECT person_id, version, state, last_report, base_version FROM learners WHERE id = ?",
        (learner_id,),
    ).fetchone()
    if row is None:
        return None
    person_id, version, state, report, base = row
    return StoredLearner(
        learner_id, person_id, version, decode_learner(state), REPORT.decode(report), base
    )


def chosen(tx: Transaction, person_id: int, game: str) -> StoredLearner | None:
    """The learner that this person plays at this game."""
    row = tx.execute(
        "SELECT learner_id FROM chosen_learners WHERE person_id = ? AND game = ?", (person_id, game)
    ).fetchone()
    return load(tx, row[0]) if row else None


def with_rule(tx: Transaction, person_id: int, game: str, rule: str) -> StoredLearner | None:
    row = tx.execute(
        "SELECT id FROM learners WHERE person_id = ? AND game = ? AND rule = ? ORDER BY id",
        (person_id, game, rule),
    ).fetchone()
    return load(tx, row[0]) if row else None


def newest_game(tx: Transaction, person_id: int) -> str | None:
    row = tx.execute(
        "SELECT game FROM learners WHERE person_id = ? ORDER BY id DESC LIMIT 1", (person_id,)
    ).fetchone()
    return row[0] if row else None


def choose(tx: Transaction, person_id: int, game: str, learner_id: int) -> None:
    tx.execute(
        "INSERT INTO chosen_learners (person_id, game, learner_id) VALUES (?, ?, ?)"
        " ON CONFLICT (person_id, game) DO UPDATE SET learner_id = excluded.learner_id",
        (person_id, game, learner_id),
    )


def create(tx: Transaction, person_id: int | None, learner: Learner) -> StoredLearner:
    learner_id = insert(
        tx,
        "INSERT INTO learners (person_id, game, rule, state, base_state)"
        " VALUES (?1, ?2, ?3, ?4, ?4)",
        (person_id, learner.game.name, learner.rule, encode_learner(learner)),
    )
    return StoredLearner(learner_id, person_id, 0, learner)


def require_unchanged(tx: Transaction, stored: StoredLearner) -> None:
    row = tx.execute("SELECT version FROM learners WHERE id = ?", (stored.id,)).fetchone()
    if row != (stored.version,):
        raise Conflict


def save_lesson(tx: Transaction, stored: StoredLearner, report: Report) -> int:
    """Save `stored.learner`, which has just learned from one game. Returns its new version."""
    require_unchanged(tx, stored)
    tx.execute(
        "UPDATE learners SET version = version + 1, state = ?, last_report = ? WHERE id = ?",
        (encode_learner(stored.learner), REPORT.encode(report), stored.id),
    )
    return stored.version + 1


def replace(tx: Transaction, stored: StoredLearner, learner: Learner) -> StoredLearner:
    """Put `learner` in its place, as a reset does."""
    require_unchanged(tx, stored)
    tx.execute(
        "UPDATE learners SET version = ?1, base_version = ?1, state = ?2, base_state = ?2,"
        " last_report = NULL WHERE id = ?3",
        (stored.version + 1, encode_learner(learner), stored.id),
    )
    version = stored.version + 1
    return StoredLearner(stored.id, stored.person_id, version, learner, base_version=version)
