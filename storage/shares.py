"""Whose share of the server a person draws on: their class's, while it has work open."""

import json
from collections.abc import Collection

from storage.database import Transaction, first_value


def class_at_work(tx: Transaction, platform: str, account: str, now: float) -> int | None:
    """The id of the person's oldest class that has a challenge open. A demo is no class."""
    [class_id] = tx.execute(
        "SELECT min(classes.id) FROM people JOIN members ON person_id = people.id"
        " JOIN classes ON classes.id = members.class_id"
        " WHERE platform = ?1 AND account = ?2 AND role IN ('teacher', 'student')"
        " AND demo_until IS NULL AND EXISTS"
        " (SELECT 1 FROM challenges INDEXED BY challenges_unsettled WHERE class_id = classes.id"
        " AND (deadline IS NULL OR wake_at IS NOT NULL) AND opened_at <= ?3)",
        (platform, account, now),
    ).fetchone()
    return None if class_id is None else int(class_id)


def classes_of(
    tx: Transaction, accounts: Collection[tuple[str, str]]
) -> list[tuple[tuple[str, str], int]]:
    """Each of these platforms and accounts, with the id of each real class that it is in."""
    rows = tx.execute(
        "SELECT platform, account, class_id FROM json_each(?) AS wanted CROSS JOIN people"
        " ON platform = json_extract(value, '$[0]') AND account = json_extract(value, '$[1]')"
        " JOIN members ON person_id = people.id JOIN classes ON classes.id = class_id"
        " WHERE role IN ('teacher', 'student') AND demo_until IS NULL",
        (json.dumps(list(accounts)),),
    )
    return [((platform, account), class_id) for platform, account, class_id in rows]


def all_at_work(tx: Transaction, now: float) -> set[int]:
    """The ids of the real classes that have a challenge open."""
    rows = tx.execute(
        "SELECT class_id FROM challenges INDEXED BY challenges_unsettled"
        " CROSS JOIN classes ON classes.id = class_id"
        " WHERE (deadline IS NULL OR wake_at IS NOT NULL) AND opened_at <= ?"
        " AND demo_until IS NULL",
        (now,),
    )
    return {class_id for (class_id,) in rows}


def of_class(tx: Transaction, class_id: int | None) -> int | None:
    """The share for a class's own card, results and projector, even once its work has closed."""
    return first_value(
        tx, "SELECT id FROM classes WHERE id = ? AND demo_until IS NULL", (class_id,)
    )


def of_challenge(tx: Transaction, challenge_id: int) -> int | None:
    row = tx.execute("SELECT class_id FROM challenges WHERE id = ?", (challenge_id,)).fetchone()
    return of_class(tx, row[0]) if row else None
