"""The database's cookie, and ending or passing on all of a person's."""

from storage import browsers
from storage.database import Transaction


def token(tx: Transaction) -> str:
    """Differs from one database to the next."""
    return str(tx.execute("SELECT token FROM identity").fetchone()[0])


def end_all(tx: Transaction, account: tuple[str, str]) -> list[bytes]:
    """Signs out each of the account's browsers, and returns their hashes."""
    held = tx.execute(
        "SELECT id, digest FROM browsers WHERE platform = ? AND account = ? AND digest NOT NULL",
        account,
    ).fetchall()
    for browser_id, _ in held:
        browsers.sign_out(tx, browser_id)
    return [digest for _, digest in held]


def pass_on(tx: Transaction, old: tuple[str, str], new: tuple[str, str], now: float) -> None:
    """One account's cookies stand for another, as new browsers, so that its pages start afresh."""
    for digest in end_all(tx, old):
        browsers.create(tx, digest, *new, now)
