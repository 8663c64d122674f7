"""The one greeting that a group or server is owed when it adds the bot."""

from storage.database import Transaction, any_row


def owe(tx: Transaction, platform: str, place: str, chat: str | None) -> None:
    """Notes an arrival, unless it is known. `chat` is None if the bot may write nowhere there."""
    tx.execute(
        "INSERT OR IGNORE INTO greetings (platform, place, chat) VALUES (?, ?, ?)",
        (platform, place, chat),
    )


def due(tx: Transaction, platform: str) -> list[str]:
    """The chats that are owed one."""
    rows = tx.execute(
        "SELECT chat FROM greetings WHERE platform = ? AND chat IS NOT NULL", (platform,)
    )
    return [chat for (chat,) in rows]


def is_owed(tx: Transaction, platform: str, chat: str) -> bool:
    return any_row(tx, "SELECT 1 FROM greetings WHERE platform = ? AND chat = ?", (platform, chat))


def settle(tx: Transaction, platform: str, chat: str) -> None:
    tx.execute("UPDATE greetings SET chat = NULL WHERE platform = ? AND chat = ?", (platform, chat))


def follow(tx: Transaction, platform: str, old: str, new: str) -> None:
    """Telegram tells of a new supergroup as if it had added the bot. It is owed only what the old
    group was, in whichever order, and however often, the news comes."""
    tx.execute("REPLACE INTO greetings (platform, place) VALUES (?, ?)", (platform, new))
    tx.execute(
        "UPDATE greetings SET chat = ? WHERE platform = ? AND chat = ?", (new, platform, old)
    )


def forget(tx: Transaction, platform: str, place: str) -> None:
    """The bot has been removed, so to be added again is a new arrival."""
    tx.execute("DELETE FROM greetings WHERE platform = ? AND place = ?", (platform, place))
