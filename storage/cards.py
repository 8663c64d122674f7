"""Where each class's live cards are, and which of them have something new to say."""

from collections.abc import Iterable
from dataclasses import dataclass

from storage.database import Transaction, any_row, first_value, insert

_CARD = "SELECT id, class_id, chat, thread, message, revision FROM cards"
_UNMOVED = "id = ? AND chat = ? AND thread IS ?"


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
    """A new card. It retires the class's earlier one on that platform, and takes its reveals."""
    earlier = tx.execute(
        "SELECT id FROM cards WHERE class_id = ? AND platform = ?", (class_id, platform)
    ).fetchall()
    tx.executemany(
        "UPDATE cards SET class_id = NULL, revision = revision + 1 WHERE id = ?", earlier
    )
    card_id = insert(
        tx,
        "INSERT INTO cards (class_id, platform, chat, thread, written_at) VALUES (?, ?, ?, ?, ?)",
        (class_id, platform, chat, thread, now),
    )
    for (old_id,) in earlier:
        tx.execute("UPDATE reveals SET card_id = ? WHERE card_id = ?", (card_id, old_id))
        _drop_retired(tx, old_id)
    return Card(card_id, class_id, chat, thread)


def classes_in(tx: Transaction, platform: str, chat: str) -> list[int]:
    rows = tx.execute(
        "SELECT class_id FROM cards WHERE platform = ? AND chat = ? AND class_id IS NOT NULL",
        (platform, chat),
    )
    return [class_id for (class_id,) in rows]


def any_live(tx: Transaction, class_id: int) -> bool:
    return any_row(tx, "SELECT 1 FROM cards WHERE class_id = ? AND NOT manual", (class_id,))


def outdate(tx: Transaction, class_id: int) -> None:
    tx.execute("UPDATE cards SET revision = revision + 1 WHERE class_id = ?", (class_id,))


def outdated(tx: Transaction, platform: str, written_before: float) -> list[Card]:
    rows = tx.execute(
        f"{_CARD} WHERE platform = ? AND revision > shown AND NOT manual AND written_at <= ?",
        (platform, written_before),
    )
    return [Card(*row) for row in rows]


def worth_retrying(tx: Transaction, platform: str, tried_before: float) -> list[Card]:
    """Cards whose place has refused them, and which have had something new to say since."""
    rows = tx.execute(
        f"{_CARD} WHERE platform = ? AND revision > shown AND manual AND written_at <= ?"
        " AND class_id IS NOT NULL",
        (platform, tried_before),
    )
    return [Card(*row) for row in rows]


def write_at_once(tx: Transaction, platform: str, chats: Iterable[str], manual: bool) -> None:
    """Makes cards in these chats due now: those that have been refused there, or else the rest."""
    tx.executemany(
        "UPDATE cards SET revision = revision + 1, written_at = 0"
        " WHERE platform = ? AND chat = ? AND manual = ?",
        [(platform, chat, manual) for chat in chats],
    )


def written(tx: Transaction, card: Card, message: str | None, now: float) -> None:
    """Notes that a card is up to date. `message` is None if there was nothing to write."""
    # If it has moved meanwhile, the card still has to be posted there.
    tx.execute(
        "UPDATE cards SET shown = ?, message = coalesce(?, message), written_at = ?"
        f" WHERE {_UNMOVED}",
        (card.revision, message, now, *_where(card)),
    )
    _drop_retired(tx, card.id)


def make_manual(tx: Transaction, card: Card, now: float) -> bool:
    """Notes that the card's place has refused it, so its reveals wait. False if that is no news."""
    # A second refusal is the last try, until the card has something new to say.
    tx.execute(
        f"UPDATE cards SET shown = max(shown, ?), written_at = ? WHERE manual AND {_UNMOVED}",
        (card.revision, now, *_where(card)),
    )
    stopping = f"UPDATE cards SET manual = 1, written_at = ? WHERE NOT manual AND {_UNMOVED}"
    stopped = tx.execute(stopping, (now, *_where(card))).rowcount > 0
    _drop_retired(tx, card.id)
    return stopped


def make_live(tx: Transaction, card: Card) -> None:
    tx.execute(f"UPDATE cards SET manual = 0 WHERE {_UNMOVED}", _where(card))


def stranded(tx: Transaction, card_id: int) -> tuple[int, str] | None:
    """The class's id and the platform, if the card is still in a place that can't be written to."""
    row = tx.execute(
        "SELECT class_id, platform FROM cards WHERE id = ? AND manual AND class_id IS NOT NULL",
        (card_id,),
    ).fetchone()
    return (row[0], row[1]) if row else None


def leave_thread(tx: Transaction, card: Card) -> None:
    """The card is to be posted at once in the main part of its chat."""
    tx.execute(
        "UPDATE cards SET thread = NULL, message = NULL, revision = revision + 1, written_at = 0"
        f" WHERE {_UNMOVED}",
        _where(card),
    )


def move_chat(tx: Transaction, platform: str, old: str, new: str) -> None:
    """The old chat's messages can no longer be edited, so its cards are posted anew."""
    tx.execute(
        "UPDATE cards SET chat = ?, message = NULL, manual = 0, revision = revision + 1"
        " WHERE platform = ? AND chat = ?",
        (new, platform, old),
    )


def queue_reveal(
    tx: Transaction, class_id: int, challenge_id: int, except_chat: str | None = None
) -> None:
    tx.execute(
        "INSERT OR IGNORE INTO reveals SELECT id, ? FROM cards"
        " WHERE class_id = ? AND chat IS NOT ?",
        (challenge_id, class_id, except_chat),
    )


def reveals_due(tx: Transaction, platform: str) -> list[tuple[Card, int]]:
    rows = tx.execute(
        "SELECT id, class_id, chat, thread, message, revision, challenge_id"
        " FROM reveals CROSS JOIN cards ON id = card_id WHERE platform = ? AND NOT manual",
        (platform,),
    )
    return [(Card(*row[:-1]), row[-1]) for row in rows]


def first_reveal(tx: Transaction, card: Card) -> int | None:
    """The challenge's id, if any reveal is waiting."""
    return first_value(tx, "SELECT min(challenge_id) FROM reveals WHERE card_id = ?", (card.id,))


def revealed(tx: Transaction, card: Card, challenge_id: int) -> None:
    tx.execute(
        "DELETE FROM reveals WHERE card_id = ? AND challenge_id = ?", (card.id, challenge_id)
    )


def _where(card: Card) -> tuple[int, str, str | None]:
    return card.id, card.chat, card.thread


def _drop_retired(tx: Transaction, card_id: int) -> None:
    tx.execute(
        "DELETE FROM cards WHERE id = ? AND class_id IS NULL AND (manual OR shown = revision)",
        (card_id,),
    )
