"""The messages that list a class's teams in its groups, and which of them are out of date."""

from dataclasses import dataclass

from storage.database import Transaction

_ITS_CARDS = "SELECT id FROM cards WHERE class_id = ? AND person_id IS NULL"


@dataclass(frozen=True, slots=True)
class TeamList:
    card_id: int
    class_id: int
    chat: str
    thread: str | None
    revision: int
    # The message to edit. None if it is to be posted anew.
    message: str | None


def announce(tx: Transaction, class_id: int) -> None:
    """Owes each of the class's groups a new message."""
    tx.execute(f"INSERT OR IGNORE INTO team_lists (card_id) {_ITS_CARDS}", (class_id,))
    tx.execute(
        "UPDATE team_lists SET revision = revision + 1, dealt = revision + 1"
        f" WHERE card_id IN ({_ITS_CARDS})",
        (class_id,),
    )


def outdate(tx: Transaction, class_id: int) -> None:
    editing = f"UPDATE team_lists SET revision = revision + 1 WHERE card_id IN ({_ITS_CARDS})"
    tx.execute(editing, (class_id,))


def due(tx: Transaction, platform: str, written_before: float) -> list[TeamList]:
    rows = tx.execute(
        "SELECT card_id, class_id, cards.chat, thread, lists.revision,"
        " CASE WHEN lists.shown >= dealt AND lists.chat = cards.chat THEN lists.message END"
        " FROM team_lists AS lists CROSS JOIN cards ON cards.id = card_id"
        " WHERE lists.revision > lists.shown AND lists.written_at <= ?"
        " AND platform = ? AND class_id IS NOT NULL AND NOT manual",
        (written_before, platform),
    )
    return [TeamList(*row) for row in rows]


def written(tx: Transaction, listed: TeamList, message: str | None, now: float) -> None:
    tx.execute(
        "UPDATE team_lists SET (shown, chat, message, written_at) = (?, ?, ?, ?) WHERE card_id = ?",
        (listed.revision, listed.chat, message, int(now), listed.card_id),
    )
