"""Learners. Each has an id and an owner; a person's choice for a game only points at one."""

from dataclasses import dataclass
from enum import StrEnum

from engine.assessment import Report
from engine.learner import Learner
from storage.codec import REPORT, decode_learner, encode_learner
from storage.database import Transaction, insert
from storage.errors import Conflict


class Owner(StrEnum):
    """What a learner can belong to. Each value is the column that holds that owner's id."""

    PERSON = "person_id"
    ENTRY = "entry_id"
    CHALLENGE = "challenge_id"
    INVITATION = "invitation_id"


@dataclass(frozen=True, slots=True)
class StoredLearner:
    id: int
    owner: Owner
    owner_id: int
    version: int
    # A copy of its own: teaching it changes nothing stored until it is saved.
    learner: Learner
    last_report: Report | None = None
    # Its version when it was last reset, imported or trained.
    base_version: int = 0

    @property
    def person_id(self) -> int | None:
        return self.owner_id if self.owner == Owner.PERSON else None


def load(tx: Transaction, learner_id: int) -> StoredLearner | None:
    row = tx.execute(
        f"SELECT version, state, last_report, base_version, {', '.join(Owner)}"
        " FROM learners WHERE id = ?",
        (learner_id,),
    ).fetchone()
    if row is None:
        return None
    version, state, report, base, *owner_ids = row
    owner, owner_id = next(pair for pair in zip(Owner, owner_ids, strict=True) if pair[1])
    learner = decode_learner(state)
    return StoredLearner(learner_id, owner, owner_id, version, learner, REPORT.decode(report), base)


def owned_by(tx: Transaction, owner: Owner, owner_id: int) -> StoredLearner | None:
    """The one learner of an entry, a challenge or an invitation."""
    row = tx.execute(f"SELECT id FROM learners WHERE {owner} = ?", (owner_id,)).fetchone()
    return load(tx, row[0]) if row else None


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


def create(
    tx: Transaction, owner_id: int, learner: Learner, owner: Owner = Owner.PERSON
) -> StoredLearner:
    learner_id = insert(
        tx,
        f"INSERT INTO learners ({owner}, game, rule, state, base_state)"
        " VALUES (?1, ?2, ?3, ?4, ?4)",
        (owner_id, learner.game.name, learner.rule, encode_learner(learner)),
    )
    return StoredLearner(learner_id, owner, owner_id, 0, learner)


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
    return StoredLearner(stored.id, stored.owner, stored.owner_id, version, learner, None, version)
