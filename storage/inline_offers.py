"""Offers that were posted inline. One lives in its button, and leaves a row only once taken up."""

from storage.database import Transaction, first_value


def use_up(tx: Transaction, number: int) -> bool:
    """Whether this is its first use. What it became may be withdrawn, and must not come back."""
    return bool(tx.execute("INSERT OR IGNORE INTO gone VALUES ('offer', ?)", (number,)).rowcount)


def cancellations(tx: Transaction, bucket: int) -> int:
    """How often someone in that bucket of accounts has cancelled their offers."""
    return first_value(tx, "SELECT max(id) FROM gone WHERE kind = ?", (f"offers {bucket}",)) or 0


def cancel(tx: Transaction, bucket: int) -> None:
    kind, count = f"offers {bucket}", cancellations(tx, bucket)
    tx.execute("DELETE FROM gone WHERE kind = ?", (kind,))
    tx.execute("INSERT INTO gone VALUES (?, ?)", (kind, count + 1))
