"""The logs of /build: each is a person's own, or an entry's in a challenge."""

from collections.abc import Collection

from storage.database import Transaction, first_value


def of_person(tx: Transaction, person_id: int) -> str | None:
    return first_value(tx, "SELECT content FROM build_logs WHERE person_id = ?", (person_id,))


def of_entry(tx: Transaction, entry_id: int) -> str | None:
    return first_value(tx, "SELECT content FROM build_logs WHERE entry_id = ?", (entry_id,))


def of_entries(tx: Transaction, entry_ids: Collection[int]) -> list[str]:
    return [content for entry_id in entry_ids if (content := of_entry(tx, entry_id))]


def save_for_person(tx: Transaction, person_id: int, content: str) -> None:
    tx.execute("REPLACE INTO build_logs (person_id, content) VALUES (?, ?)", (person_id, content))


def save_for_entry(tx: Transaction, entry_id: int, content: str) -> None:
    tx.execute("REPLACE INTO build_logs (entry_id, content) VALUES (?, ?)", (entry_id, content))
