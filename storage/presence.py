"""Which groups the bot is still in, where a platform may not tell of a removal."""

from collections.abc import Collection

from storage import groups
from storage.database import Transaction


def is_only_in(tx: Transaction, platform: str, chats: Collection[str]) -> None:
    """Every other group on the platform begins to age, or goes on doing so."""
    rows = tx.execute("SELECT chat FROM groups WHERE platform = ?", (platform,)).fetchall()
    groups.mark_present(tx, platform, [chat for (chat,) in rows if chat in chats])
    groups.mark_removed(tx, platform, [chat for (chat,) in rows if chat not in chats])
