"""Whom each browser stands for. Its secret comes here as a hash."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum

from storage import page_links
from storage.database import Transaction, any_row, insert
from storage.retention import ROWS_IN_A_STEP
from storage.uptime import DAY

# The platform of someone who has no account in a chat.
WEB = "web"
# Longer than a school year, and as long as browsers keep a cookie.
IDLE_DAYS = 400
# For a browser that has never played.
UNUSED_DAYS, UNUSED_NAME = 2, "browsers that never played"
# Of a row of `people`: their seat was made or taken back by a teacher, and nobody has opened it.
NEVER_SEEN = (
    f"people.platform = '{WEB}' AND NOT EXISTS (SELECT 1 FROM browsers"
    " WHERE (browsers.platform, browsers.account) = (people.platform, people.account))"
)
_ITS_PERSON = (
    "SELECT people.id FROM people WHERE (people.platform, people.account)"
    " = (browsers.platform, browsers.account)"
)
_ITS_CLASSES = f"SELECT 1 FROM members WHERE person_id IN ({_ITS_PERSON})"
_UNUSED = f"SELECT id FROM browsers WHERE has_played = 0 AND seen_at <= ? - {UNUSED_DAYS * DAY}"


@dataclass(frozen=True, slots=True)
class Browser:
    id: int
    platform: str
    account: str
    used_at: int


class Ending(Enum):
    """What ends with an idle browser, by its name in the log."""

    NOTHING = ""
    COOKIE = "idle cookies"
    # They came only by browser, have no other, and have never been in a class that is still there.
    PERSON = "idle people in no class"


def create(tx: Transaction, digest: bytes, platform: str, account: str, now: float) -> Browser:
    row = digest, platform, account, int(now)
    adding = "INSERT INTO browsers (digest, platform, account, used_at) VALUES (?, ?, ?, ?)"
    return Browser(insert(tx, adding, row), platform, account, int(now))


def find(tx: Transaction, digest: bytes) -> Browser | None:
    # After a day of uptime it is due a `touch`, even if its last one was by a clock that was fast.
    row = tx.execute(
        "SELECT browsers.id, platform, account,"
        " CASE WHEN seen_at < uptime.seconds - ? THEN 0 ELSE used_at END"
        " FROM browsers, uptime WHERE digest = ?",
        (DAY, digest),
    ).fetchone()
    return Browser(*row) if row else None


def signed_in(tx: Transaction, ids: Collection[int]) -> set[int]:
    """The browsers among `ids` that still stand for someone."""
    rows = tx.execute(
        "SELECT id FROM browsers WHERE digest IS NOT NULL"
        " AND id IN (SELECT value FROM json_each(?))",
        (json.dumps(list(ids)),),
    )
    return {browser_id for (browser_id,) in rows}


def touch(tx: Transaction, browser_id: int, now: float) -> None:
    touching = "UPDATE browsers SET used_at = ?, seen_at = NULL WHERE id = ?"
    tx.execute(touching, (int(now), browser_id))


def sign_out(tx: Transaction, browser_id: int) -> None:
    tx.execute("UPDATE browsers SET digest = NULL WHERE id = ?", (browser_id,))


def sign_out_everywhere(tx: Transaction, platform: str, account: str, but: int = 0) -> None:
    """Sign out all of a person's browsers, `but` one. Their codes stop working too."""
    who = platform, account
    ending = "UPDATE browsers SET digest = NULL WHERE platform = ? AND account = ? AND id != ?"
    tx.execute(ending, (*who, but))
    tx.execute(
        "DELETE FROM personal_codes WHERE person_id ="
        " (SELECT id FROM people WHERE platform = ? AND account = ?)",
        who,
    )
    page_links.end_all(tx, platform, account)


def drop_never_seen(tx: Transaction, person_ids: Collection[int]) -> None:
    """Deletes those of these people who were only ever a seat, and no longer have it."""
    tx.executemany(
        f"DELETE FROM people WHERE id = ?1 AND {NEVER_SEEN}"
        " AND NOT EXISTS (SELECT 1 FROM members WHERE person_id = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM learners WHERE person_id = ?1)",
        zip(person_ids),
    )


def forget(tx: Transaction, platform: str, account: str) -> bool:
    """Returns whether they had any."""
    deleting = "DELETE FROM browsers WHERE platform = ? AND account = ?"
    return tx.execute(deleting, (platform, account)).rowcount > 0


def stamp(tx: Transaction, uptime: float) -> int:
    """Starts the life of some that are new or have been used. Returns how many."""
    return tx.execute(
        f"UPDATE browsers SET seen_at = ?, has_played = EXISTS ({_ITS_PERSON}) WHERE id IN"
        " (SELECT id FROM browsers WHERE has_played IN (0, 1) AND seen_at IS NULL LIMIT ?)",
        (int(uptime), ROWS_IN_A_STEP),
    ).rowcount


def note_players(tx: Transaction, uptime: float) -> int:
    """Spares those that have played after all from `expire_unused`. Returns how many."""
    return tx.execute(
        "UPDATE browsers SET has_played = 1 WHERE id IN"
        f" ({_UNUSED} AND EXISTS ({_ITS_PERSON}) LIMIT ?)",
        (uptime, ROWS_IN_A_STEP),
    ).rowcount


def expire_unused(tx: Transaction, uptime: float) -> int:
    """Deletes some that never played. Returns how many."""
    return tx.execute(
        f"DELETE FROM browsers WHERE id IN ({_UNUSED} AND NOT EXISTS ({_ITS_PERSON}) LIMIT ?)",
        (uptime, ROWS_IN_A_STEP),
    ).rowcount


def idle(tx: Transaction, uptime: float) -> list[Browser]:
    """Some that have not been used for IDLE_DAYS."""
    rows = tx.execute(
        "SELECT id, platform, account, used_at FROM browsers"
        " WHERE has_played = 1 AND seen_at <= ? LIMIT ?",
        (uptime - IDLE_DAYS * DAY, ROWS_IN_A_STEP),
    )
    return [Browser(*row) for row in rows]


def expire_idle(tx: Transaction, browser_id: int, uptime: float) -> Ending:
    """Ends a browser that `idle` gave, unless it has been used since."""
    row = tx.execute(
        f"SELECT digest IS NOT NULL, EXISTS ({_ITS_CLASSES}), platform = ?3"
        f" AND EXISTS ({_ITS_PERSON}) AND NOT EXISTS (SELECT 1 FROM browsers AS other"
        " WHERE (other.platform, other.account) = (browsers.platform, browsers.account)"
        " AND other.id != ?1) FROM browsers WHERE id = ?1 AND seen_at <= ?2",
        (browser_id, uptime - IDLE_DAYS * DAY, WEB),
    ).fetchone()
    if row is None:
        return Ending.NOTHING
    had_cookie, has_a_class, is_their_last = row
    if is_their_last and has_a_class:
        # The row stays, and comes up again each day, until they are in no class.
        keeping = "UPDATE browsers SET digest = NULL, seen_at = ? WHERE id = ?"
        tx.execute(keeping, (int(uptime) - (IDLE_DAYS - 1) * DAY, browser_id))
    else:
        tx.execute("DELETE FROM browsers WHERE id = ?", (browser_id,))
        if is_their_last:
            return Ending.PERSON
    return Ending.COOKIE if had_cookie else Ending.NOTHING


def drop_stranded_replies(tx: Transaction) -> int:
    """Deletes those to someone who has no rows and no browser, as after /forget."""
    # A browser's address is its platform and account.
    return tx.execute(
        "DELETE FROM owed_messages WHERE person_id IS NULL AND +asked_on = ? AND NOT EXISTS"
        " (SELECT 1 FROM browsers WHERE digest IS NOT NULL"
        " AND platform = substr(address, 1, instr(address, ' ') - 1)"
        " AND account = substr(address, instr(address, ' ') + 1))",
        (WEB,),
    ).rowcount


def is_only_here(tx: Transaction, person_id: int) -> bool:
    """Whether they have no account in a chat."""
    return any_row(tx, "SELECT 1 FROM people WHERE id = ? AND platform = ?", (person_id, WEB))
