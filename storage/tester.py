"""The programs that students test, and the seeds that they are dealt from."""

from collections.abc import Collection

from storage.database import Transaction, first_value


def seed_of(tx: Transaction, entry_id: int) -> int | None:
    return first_value(tx, "SELECT seed FROM tester_seeds WHERE entry_id = ?", (entry_id,))


def keep_seed(tx: Transaction, entry_id: int, seed: int) -> None:
    """An entry keeps its first."""
    tx.execute("INSERT OR IGNORE INTO tester_seeds VALUES (?, ?)", (entry_id, seed))


def programs(tx: Transaction, entry_id: int) -> list[str]:
    """An entry's programs, in the order in which they were dealt."""
    query = "SELECT content FROM tester_programs WHERE entry_id = ? ORDER BY number"
    return [content for (content,) in tx.execute(query, (entry_id,))]


def programs_of_all(tx: Transaction, entry_ids: Collection[int]) -> list[str]:
    return [content for entry_id in entry_ids for content in programs(tx, entry_id)]


def save(tx: Transaction, entry_id: int, number: int, content: str) -> None:
    tx.execute("REPLACE INTO tester_programs VALUES (?, ?, ?)", (entry_id, number, content))
