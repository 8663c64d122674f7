"""Requests taken over from a platform, kept until they are answered."""

from dataclasses import dataclass

from storage.database import Transaction, insert
from storage.retention import REPLIES, ROWS_IN_A_STEP
from storage.uptime import DAY, STEP_SECONDS

# Telegram repeats an update for at most a day.
REMEMBER_SECONDS = 2 * DAY
# For the log.
NAME = "hashes of requests"
# The `applied` column is 0 or one of these.
_APPLIED, _OVERTAKEN = 1, 2


@dataclass(frozen=True, slots=True)
class Receipt:
    id: int
    # Whether the request's change was committed, though its answer may not have gone out.
    applied: bool = False
    # Whether, instead, a later request of the sender's has changed something.
    overtaken: bool = False


def add(
    tx: Transaction, fingerprint: bytes, platform: str, account: str, payload: str, now: float
) -> Receipt | None:
    """Store a request and return its receipt, or None if it was received before.

    `now` is the uptime, here and in `prune`.
    """
    receipt_id = insert(
        tx,
        "INSERT INTO inbox (fingerprint, received_at, platform, account, payload)"
        " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        (fingerprint, int(now), platform, account, payload),
    )
    return Receipt(receipt_id) if receipt_id else None


def unanswered(tx: Transaction, platform: str) -> list[tuple[Receipt, str]]:
    rows = tx.execute(
        "SELECT id, applied, payload FROM inbox WHERE platform = ? AND payload IS NOT NULL",
        (platform,),
    )
    return [
        (Receipt(id_, state == _APPLIED, state == _OVERTAKEN), payload)
        for id_, state, payload in sorted(rows)
    ]


def mark_applied(tx: Transaction, receipt: Receipt, only_earlier: bool = False) -> None:
    """The sender's earlier requests are marked as overtaken.

    One that was refused and still awaits its answer must not be run again on newer state.
    """
    tx.execute(
        f"UPDATE inbox SET applied = CASE id WHEN ?2 THEN {_APPLIED} ELSE {_OVERTAKEN} END"
        " WHERE payload IS NOT NULL AND id <= ?1 AND (NOT applied OR id = ?2)"
        " AND (platform, account) = (SELECT platform, account FROM inbox WHERE id = ?2)",
        (receipt.id - only_earlier, receipt.id),
    )


def mark_answered(tx: Transaction, receipt: Receipt) -> None:
    tx.execute(
        "UPDATE inbox SET platform = NULL, account = NULL, payload = NULL WHERE id = ?",
        (receipt.id,),
    )


def prune(tx: Transaction, now: float) -> int:
    """Deletes some that are old, and returns how many. One that is unanswered lasts as a reply."""
    now -= STEP_SECONDS  # the uptime that a row was given may have been that far behind
    # Only the oldest rows are looked at, so this costs the same however full the inbox is.
    answered = tx.execute(
        "DELETE FROM inbox WHERE received_at < ? AND id IN"
        " (SELECT id FROM inbox WHERE payload IS NULL ORDER BY id LIMIT ?)",
        (now - REMEMBER_SECONDS, ROWS_IN_A_STEP),
    )
    unanswered = tx.execute(
        "DELETE FROM inbox WHERE payload IS NOT NULL AND received_at < ?",
        (now - REPLIES.days * DAY,),
    )
    return answered.rowcount + unanswered.rowcount
