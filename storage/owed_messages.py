"""The outbox's table: private notices, and the replies to requests that changed something."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from storage.database import Transaction, any_row, first_value, insert
from storage.languages import Preference, Source


class Topic(StrEnum):
    """What a message is about, which says what its subject's id means and who writes it."""

    # These two have a match's id.
    DUEL = "duel"
    TABLE = "table"
    # The id of an invitation whose seats are being taken.
    SEATING = "seating"
    # The id of an offered machine whose message in a group has a new tally to show.
    TALLY = "tally"
    # The id of a class's card whose place has gone away.
    STRANDED_CARD = "stranded card"
    # The id of a request for a seat, for the class's teachers.
    SEAT_REQUEST = "seat request"
    # These two have a class's id: its students who share a name, and what became of a seat.
    NAMESAKES = "namesakes"
    SEAT = "seat"
    # These four have a class's id: that a challenge of its has been deleted, a student's team,
    # that someone in it has been forgotten, and that it has gone with its only teacher.
    WITHDRAWN = "withdrawn"
    TEAM = "team"
    FORGOTTEN = "forgotten"
    CLASS_GONE = "class gone"
    # The id of a class that is choosing something, or has just chosen.
    BALLOT = "ballot"
    # The id of a class whose lesson has something for its students to tap.
    LESSON = "lesson"
    # The id of a member who has left.
    DEPARTURE = "departure"
    # These five have a challenge's id. The first says that it has paused, gone on or just closed.
    STATE = "state"
    OPENING = "opening"
    REMINDER = "reminder"
    RESULT = "result"
    SUMMARY = "summary"
    # It has no subject: the offer of their own language, to someone who has kept English.
    LANGUAGE = "language"


@dataclass(frozen=True, slots=True)
class OwedMessage:
    # New each time that it is owed, so sending an older state does not delete a newer one.
    id: int
    person_id: int
    account: str
    topic: Topic
    subject_id: int
    # The recipient's.
    language: str


@dataclass(slots=True)
class PendingReply:
    """Where a request is to be answered. It gets an `id` once the request has changed something."""

    # All that the adapter needs to answer after a restart.
    address: str
    # The platform's leave to answer, and when that lapses, in seconds since 1970.
    token: str | None = None
    token_until: float | None = None
    id: int | None = None
    # The reply, as bot/chat/pending.py writes it.
    content: str | None = None
    # Set if it is a board, which takes the place of any older one of that match.
    match_id: int | None = None
    # The front end that is to answer, if that is not the platform of the sender's account.
    asked_on: str | None = None


class ReplySize(NamedTuple):
    id: int
    # None if nothing else is stored of them.
    person_id: int | None
    size: int


def owe(tx: Transaction, person_id: int, topic: Topic, subject_id: int) -> None:
    """Queue a notice, in place of any on that subject that is still pending for the person."""
    tx.execute(
        "REPLACE INTO owed_messages (person_id, topic, subject_id) VALUES (?, ?, ?)",
        (person_id, topic, subject_id),
    )


def waive(tx: Transaction, person_id: int, topic: Topic, subject_id: int) -> None:
    """Drop a notice, when the person is being shown the newest state anyway."""
    tx.execute(
        "DELETE FROM owed_messages WHERE person_id = ? AND topic = ? AND subject_id = ?",
        (person_id, topic, subject_id),
    )


def due(tx: Transaction, platform: str, only: Collection[str] | None = None) -> list[OwedMessage]:
    """The notices that people on this platform, or `only` these accounts, are owed, in order."""
    # CROSS JOIN makes SQLite go through the few messages, and not through all the people.
    rows = tx.execute(
        "SELECT owed.id, person_id, account, topic, subject_id, language, language_source"
        " FROM owed_messages AS owed"
        " CROSS JOIN people ON people.id = person_id WHERE platform = ?1 AND address IS NULL"
        " AND (?2 IS NULL OR account IN (SELECT value FROM json_each(?2))) ORDER BY owed.id",
        (platform, None if only is None else json.dumps(list(only))),
    )
    return [
        OwedMessage(id_, person, account, Topic(topic), subject, Preference(code, Source(by)).reads)
        for id_, person, account, topic, subject, code, by in rows
    ]


def owe_reply(tx: Transaction, platform: str, account: str, pending: PendingReply) -> int:
    """Store a pending reply, in place of the request's earlier one. Returns its row's id."""
    if pending.id:
        tx.execute("DELETE FROM owed_messages WHERE id = ?", (pending.id,))
    return insert(
        tx,
        "REPLACE INTO owed_messages"
        " (person_id, topic, asked_on, subject_id, address, content, size, token, token_until)"
        " VALUES ((SELECT id FROM people WHERE platform = ?1 AND account = ?2),"
        " 'reply', coalesce(?8, ?1), ?3, ?4, ?5, length(?5), ?6, ?7)",
        (
            platform,
            account,
            pending.match_id,
            pending.address,
            pending.content,
            pending.token,
            pending.token_until,
            pending.asked_on,
        ),
    )


def drop_board(tx: Transaction, person_id: int, match_id: int) -> None:
    tx.execute(
        "DELETE FROM owed_messages WHERE person_id = ? AND topic = 'reply' AND subject_id = ?",
        (person_id, match_id),
    )


def undelivered(tx: Transaction, platform: str, address: str | None = None) -> list[PendingReply]:
    """A platform's replies, or those for one of its addresses, oldest first."""
    rows = tx.execute(
        "SELECT address, token, token_until, id, content, subject_id, asked_on FROM owed_messages"
        f" WHERE asked_on = ? {'' if address is None else 'AND address = ?'} ORDER BY id",
        (platform,) if address is None else (platform, address),
    )
    return [PendingReply(*row) for row in rows]


def reply_sizes(tx: Transaction) -> list[ReplySize]:
    """The size of every pending reply, in no order."""
    rows = tx.execute("SELECT id, person_id, size FROM owed_messages WHERE asked_on IS NOT NULL")
    return list(map(ReplySize._make, rows))


def accounts_owed(tx: Transaction) -> list[tuple[int, str, str]]:
    """The id, platform and account of everyone who is owed something."""
    return tx.execute(
        "SELECT id, platform, account FROM people WHERE id IN (SELECT person_id FROM owed_messages)"
    ).fetchall()


def content_of(tx: Transaction, reply_id: int) -> str | None:
    return first_value(tx, "SELECT content FROM owed_messages WHERE id = ?", (reply_id,))


def set_content(tx: Transaction, reply_id: int, content: str) -> None:
    tx.execute(
        "UPDATE owed_messages SET content = ?1, size = length(?1) WHERE id = ?2",
        (content, reply_id),
    )


def is_owed(tx: Transaction, reply_id: int | None) -> bool:
    """Whether a reply is still pending: not delivered, replaced or forgotten with its person."""
    return any_row(tx, "SELECT 1 FROM owed_messages WHERE id = ?", (reply_id,))


def mark_delivered(tx: Transaction, ids: Iterable[int]) -> bool:
    """Delete the replies and notices that the platform has taken, or has refused for good.

    Returns whether any was owed to someone of whom nothing else is stored.
    """
    each = list(zip(ids))
    known = tx.executemany("DELETE FROM owed_messages WHERE id = ? AND person_id", each).rowcount
    if known == len(each):
        return False
    return bool(tx.executemany("DELETE FROM owed_messages WHERE id = ?", each).rowcount)


def any_token_lapses(tx: Transaction, by: float) -> bool:
    return any_row(tx, "SELECT 1 FROM owed_messages WHERE token_until < ?", (by,))


def drop_tokens(tx: Transaction, by: float) -> None:
    tx.execute(
        "UPDATE owed_messages SET token = NULL, token_until = NULL WHERE token_until < ?", (by,)
    )
