"""The language of what a group chat shares: its greeting, and boards that several people play."""

from storage.database import Transaction, first_value


def find(tx: Transaction, platform: str, chat: str) -> str | None:
    query = "SELECT language FROM group_languages WHERE platform = ? AND chat = ?"
    return first_value(tx, query, (platform, chat))


def settle(tx: Transaction, platform: str, chat: str, language: str) -> str:
    """The group's language, which becomes this one if it has none yet."""
    tx.execute("INSERT OR IGNORE INTO group_languages VALUES (?, ?, ?)", (platform, chat, language))
    return find(tx, platform, chat) or language


def choose(tx: Transaction, platform: str, chat: str, language: str) -> None:
    tx.execute("REPLACE INTO group_languages VALUES (?, ?, ?)", (platform, chat, language))
