"""Where each class's live cards are, and which of them have something new to say."""

from dataclasses import dataclass

from storage.database import Transaction, insert

_CARD = "SELECT id, class_id, chat, thread, message, revision FROM cards"


@dataclass(frozen=True, slots=True)
class Card:
    id: int
    # None once it is retired.
    class_id: int | None
    chat: str
    thread: str | None
    # None until it is posted.
    message: str | None = None
    revision: int = 1


def place(
    tx: Transaction, class_id: int, platform: str, chat: str, thread: str | None, now: float
) -> Card:
    """A new card, which retires the class's earlier one on that platform."""
    tx.execute(
        "UPDATE cards SET class_id = NULL, revision = revision + 1"
        " WHERE class_id = ? AND platform = ?",
        (class_id, platform),
    )
    card_id = insert(
        tx,
        "INSERT INTO cards (class_id, platform, chat, thread, written_at) VALUES (?, ?, ?, ?, ?)",
        (class_id, platform, chat, thread, now),
    )
    return Card(card_id, class_id, chat, thread)


def classes_in(tx: Transaction, platform: str, chat: str) -> list[int]:
    rows = tx.execute(
        "SELECT class_id FROM cards WHERE platform = ? AND chat = ? AND class_id IS NOT NULL",
        (platform, chat),
    )
    return [class_id for (class_id,) in rows]


def any_live(tx: Transaction, class_id: int) -> bool:
    rows = tx.execute("SELECT 1 FROM cards WHERE class_id = ? AND NOT manual", (class_id,))
    return rows.fetchone() is not None


def outdate(tx: Transaction, class_id: int) -> None:
    tx.execute("UPDATE cards SET revision = revision + 1 WHERE class_id = ?", (class_id,))


def outdated(tx: Transaction, platform: str, written_before: float) -> list[Card]:
    rows = tx.execute(
        f"{_CARD} WHERE platform = ? AND revision > shown AND NOT manual AND written_at <= ?",
        (platform, written_before),
    )
    return [Card(*row) for row in rows]


def written(tx: Transaction, card: Card, message: str | None, now: float) -> None:
    """`message` is None if the write failed, and then the next change tries again."""
    # If its chat has moved meanwhile, the card still has to be posted there.
    tx.execute(
        "UPDATE cards SET shown = ?, message = coalesce(?, message), written_at = ?"
        " WHERE id = ? AND chat = ?",
        (card.revision, message, now, card.id, card.chat),
    )
    _drop_retired(tx, card)


def make_manual(tx: Transaction, card: Card) -> None:
    tx.execute("UPDATE cards SET manual = 1 WHERE id = ?", (card.id,))
    tx.execute("DELETE FROM reveals WHERE card_id = ?", (card.id,))
    _drop_retired(tx, card)


def move_chat(tx: Transaction, platform: str, old: str, new: str) -> None:
    """The old chat's messages can no longer be edited, so its cards are posted anew."""
    tx.execute(
        "UPDATE cards SET chat = ?, message = NULL, revision = revision + 1"
        " WHERE platform = ? AND chat = ?",
        (new, platform, old),
    )


def queue_reveal(tx: Transaction, class_id: int, challenge_id: int) -> None:
    tx.execute(
        "INSERT OR IGNORE INTO reveals SELECT id, ? FROM cards WHERE class_id = ? AND NOT manual",
        (challenge_id, class_id),
    )


def reveals_due(tx: Transaction, platform: str) -> list[tuple[Card, int]]:
    rows = tx.execute(
        "SELECT id, class_id, chat, thread, message, revision, challenge_id"
        " FROM reveals CROSS JOIN cards ON id = card_id WHERE platform = ?",
        (platform,),
    )
    return [(Card(*row[:-1]), row[-1]) for row in rows]


def revealed(tx: Transaction, card: Card, challenge_id: int) -> None:
    tx.execute(
        "DELETE FROM reveals WHERE card_id = ? AND challenge_id = ?", (card.id, challenge_id)
    )


def _drop_retired(tx: Transaction, card: Card) -> None:
    tx.execute(
        "DELETE FROM cards WHERE id = ? AND class_id IS NULL AND (manual OR shown = revision)",
        (card.id,),
    )
