"""The links that sign a browser in once. Their secrets come here as hashes."""

from storage.database import Transaction, first_value, keep_newest

MINUTES = 10
# A person's older links lapse beyond this.
MOST_EACH = 5


def create(tx: Transaction, person_id: int, digest: bytes, now: float) -> None:
    tx.execute("DELETE FROM page_links WHERE expires_at <= ?", (now,))
    keep_newest(tx, "page_links", MOST_EACH - 1, person_id=person_id)
    tx.execute(
        "INSERT INTO page_links (digest, person_id, expires_at) VALUES (?, ?, ?)",
        (digest, person_id, int(now) + MINUTES * 60),
    )


def owner(tx: Transaction, digest: bytes, now: float) -> int | None:
    """The id of the person whom a link signs in, if it still works."""
    found = "SELECT person_id FROM page_links WHERE digest = ? AND expires_at > ?"
    return first_value(tx, found, (digest, now))


def spend(tx: Transaction, digest: bytes) -> None:
    tx.execute("DELETE FROM page_links WHERE digest = ?", (digest,))


def end_all(tx: Transaction, platform: str, account: str) -> None:
    tx.execute(
        "DELETE FROM page_links WHERE person_id ="
        " (SELECT id FROM people WHERE platform = ? AND account = ?)",
        (platform, account),
    )
