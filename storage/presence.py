"""Which groups the bot is still in, where a platform may not tell of a removal."""

from collections.abc import Collection

from storage import group_languages, groups, names, uptime
from storage.database import Transaction
from storage.retention import GROUPS, ROWS_IN_A_STEP

# For the log.
NAME = "chats' names of players"


def is_only_in(tx: Transaction, platform: str, chats: Collection[str]) -> None:
    """What is stored for any other chat on the platform begins to age, or goes on doing so."""

    def chats_in(table: str) -> set[str]:
        rows = tx.execute(f"SELECT DISTINCT chat FROM {table} WHERE platform = ?", (platform,))
        return {chat for (chat,) in rows}

    with_machines, with_languages = chats_in("groups"), chats_in("group_languages")
    groups.mark_present(tx, platform, (with_machines | with_languages).intersection(chats))
    group_languages.mark_removed(tx, platform, with_languages.difference(chats))
    # Not `mark_removed`, which deletes names at once: a chat out of sight may still be in use.
    unseen = [(platform, chat) for chat in with_machines.difference(chats)]
    tx.executemany("UPDATE groups SET is_removed = 1 WHERE platform = ? AND chat = ?", unseen)
    absent = (chats_in("names") | chats_in("posted_invitations")) - {*chats}
    # In whole seconds, as a group's age is, so that both go in the same sweep.
    now = int(uptime.read(tx))
    _end_absences(tx, [(platform, chat) for chat in chats_in("absences") - absent])
    tx.executemany(
        "INSERT OR IGNORE INTO absences VALUES (?, ?, ?)",
        [(platform, at, now) for at in absent],
    )


def expire_names(tx: Transaction, now: float) -> int:
    """Deletes the names in some chats whose time is up, by the uptime. Returns how many chats."""
    places = tx.execute(
        "SELECT platform, chat FROM absences WHERE since <= ? LIMIT ?",
        (now - GROUPS.days * uptime.DAY, ROWS_IN_A_STEP),
    ).fetchall()
    for platform, chat in places:
        names.forget_chat(tx, platform, chat)
    _end_absences(tx, places)
    return len(places)


def _end_absences(tx: Transaction, places: list[tuple[str, str]]) -> None:
    tx.executemany("DELETE FROM absences WHERE platform = ? AND chat = ?", places)
