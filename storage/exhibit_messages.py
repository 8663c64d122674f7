"""The messages that show each class's exhibit in its groups, and which are out of date."""

from dataclasses import dataclass

from storage.database import Transaction


@dataclass(frozen=True, slots=True)
class ExhibitMessage:
    card_id: int
    class_id: int
    chat: str
    thread: str | None
    kind: str
    key: str
    # None until it is posted.
    message: str | None
    revision: int


def owe(tx: Transaction, class_id: int, kind: str, key: str) -> None:
    """Owes each of the class's groups this exhibit. Any but the last one gets a new message."""
    tx.execute(
        "INSERT INTO exhibit_messages (card_id, kind, key)"
        " SELECT id, ?2, ?3 FROM cards WHERE class_id = ?1 AND person_id IS NULL"
        " ON CONFLICT (card_id) DO UPDATE SET kind = ?2, key = ?3, revision = revision + 1,"
        " message = CASE WHEN kind = ?2 AND key = ?3 THEN message END",
        (class_id, kind, key),
    )


def outdate(tx: Transaction, class_id: int, kind: str | None = None) -> None:
    """With a `kind`, any other exhibit's message is left alone."""
    tx.execute(
        "UPDATE exhibit_messages SET revision = revision + 1 WHERE kind = coalesce(?, kind)"
        " AND card_id IN (SELECT id FROM cards WHERE class_id = ?)",
        (kind, class_id),
    )


def outdated(tx: Transaction, platform: str, written_before: float) -> list[ExhibitMessage]:
    rows = tx.execute(
        "SELECT card_id, class_id, cards.chat, thread, kind, key,"
        " CASE WHEN own.chat = cards.chat THEN own.message END, own.revision"
        " FROM exhibit_messages AS own CROSS JOIN cards ON id = card_id"
        " WHERE own.revision > own.shown AND own.written_at <= ?"
        " AND platform = ? AND class_id IS NOT NULL AND NOT manual",
        (written_before, platform),
    )
    return [ExhibitMessage(*row) for row in rows]


def written(tx: Transaction, due: ExhibitMessage, message: str | None, now: float) -> None:
    """Notes that it is up to date. If another exhibit has been put up meanwhile, that is not."""
    tx.execute(
        "UPDATE exhibit_messages SET shown = ?, written_at = ?, chat = ?,"
        " message = CASE WHEN kind = ? AND key = ? THEN ? END WHERE card_id = ?",
        (due.revision, now, due.chat, due.kind, due.key, message, due.card_id),
    )
