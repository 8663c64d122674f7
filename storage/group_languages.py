"""The language of what a group chat shares: its greeting, and boards that several people play.

A row is deleted some time after the bot has left its chat, or was last used in one that it is not
in, such as an inline message's.
"""

from collections.abc import Iterable

from storage.database import Transaction, first_value
from storage.languages import ENGLISH

_CHAT = "platform = ? AND chat = ?"


def of_chat(tx: Transaction, platform: str, chat: str) -> str:
    query = f"SELECT language FROM group_languages WHERE {_CHAT}"
    return first_value(tx, query, (platform, chat)) or ENGLISH


def of_group(tx: Transaction, group_id: int) -> str:
    query = "SELECT language FROM groups JOIN group_languages USING (platform, chat) WHERE id = ?"
    return first_value(tx, query, (group_id,)) or ENGLISH


def settle(tx: Transaction, platform: str, chat: str, language: str, is_in: bool = True) -> None:
    """Gives the chat this language, if it has none yet. `is_in` is whether the bot is a member."""
    tx.execute(
        "INSERT INTO group_languages VALUES (?1, ?2, ?3, ?4, NULL) ON CONFLICT (platform, chat)"
        " DO UPDATE SET is_removed = ?4, seen_at = NULL"
        " WHERE is_removed != ?4 OR seen_at IS NOT NULL",
        (platform, chat, language, not is_in),
    )


def choose(tx: Transaction, platform: str, chat: str, language: str) -> None:
    tx.execute("REPLACE INTO group_languages VALUES (?, ?, ?, 0, NULL)", (platform, chat, language))


def follow(tx: Transaction, platform: str, old: str, new: str) -> None:
    """The group has a new id. Its language takes the place of any settled under that since."""
    tx.execute(
        "UPDATE OR REPLACE group_languages SET chat = ?, is_removed = 0, seen_at = NULL"
        f" WHERE {_CHAT}",
        (new, platform, old),
    )


def mark_removed(tx: Transaction, platform: str, chats: Iterable[str]) -> None:
    tx.executemany(
        f"UPDATE group_languages SET is_removed = 1 WHERE {_CHAT}",
        [(platform, chat) for chat in chats],
    )


def mark_present(tx: Transaction, platform: str, chats: Iterable[str]) -> None:
    tx.executemany(
        f"UPDATE group_languages SET is_removed = 0, seen_at = NULL WHERE {_CHAT} AND is_removed",
        [(platform, chat) for chat in chats],
    )


def around_card(tx: Transaction, card_id: int) -> str | None:
    """That of the chat in which a class's card is."""
    query = "SELECT language FROM group_languages JOIN cards USING (platform, chat) WHERE id = ?"
    return first_value(tx, query, (card_id,))
