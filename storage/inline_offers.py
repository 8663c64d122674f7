"""Offers that were posted inline. One lives in its button, and leaves a row only once taken up."""

from storage.database import Transaction


def use_up(tx: Transaction, number: int) -> bool:
    """Whether this is its first use. What it became may be withdrawn, and must not come back."""
    return bool(tx.execute("INSERT OR IGNORE INTO gone VALUES ('offer', ?)", (number,)).rowcount)
