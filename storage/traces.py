"""What points at a person from rows that are not their own."""

import json
from collections.abc import Iterable

from storage import owed_messages
from storage.database import Transaction


def note_private_card(tx: Transaction, card_id: int, person_id: int) -> None:
    """The card is in this person's private chat, so it goes when they do."""
    tx.execute("UPDATE cards SET person_id = ? WHERE id = ?", (person_id, card_id))


def note_forgotten(tx: Transaction, person_id: int) -> None:
    """Keeps their row's number, so that a restore forgets them too."""
    tx.execute("INSERT OR IGNORE INTO gone VALUES ('person', ?)", (person_id,))


def delete_invitations_to(tx: Transaction, digests: Iterable[bytes]) -> bool:
    """Returns whether there were any."""
    deleting = tx.executemany("DELETE FROM invitations WHERE friend = ?", zip(digests))
    return deleting.rowcount > 0


def delete_questions_about(tx: Transaction, person_id: int, name: str) -> None:
    """Lapses teachers' waiting commands that may quote the person's name, whole or in part."""
    # In their classes that is any about a student, however it was spelled.
    tx.execute(
        "DELETE FROM prompts WHERE json_extract(content, '$.options.student') IS NOT NULL"
        " AND (instr(lower(?2), lower(json_extract(content, '$.options.student')))"
        " OR person_id IN (SELECT theirs.person_id FROM members AS mine"
        " JOIN members AS theirs USING (class_id) WHERE mine.person_id = ?1))",
        (person_id, name),
    )


def empty_replies_about(tx: Transaction, person_id: int, name: str) -> None:
    """A teacher's undelivered reply that names the person becomes word that the change was made."""
    names = tx.execute("SELECT name FROM members WHERE person_id = ?", (person_id,)).fetchall()
    for each in filter(None, {name, *(each for (each,) in names)}):
        # As a reply stores it, and only its start, since a screen may cut it short.
        quoting = tx.execute(
            "SELECT id FROM owed_messages WHERE instr(content, ?2) AND content LIKE '[%'"
            " AND person_id IN (SELECT theirs.person_id FROM members AS mine JOIN members AS theirs"
            " USING (class_id) WHERE mine.person_id = ?1 AND theirs.role = 'teacher')",
            (person_id, json.dumps(each[:12])[1:-1]),
        )
        for (reply_id,) in quoting.fetchall():
            owed_messages.set_content(tx, reply_id, "[]")
