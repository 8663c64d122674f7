"""The names of a duel's or a table's players, each kept for the one chat that it was used in."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Transaction


class Place(NamedTuple):
    platform: str
    chat: str


class PostedInvitation(NamedTuple):
    place: Place
    # Its maker's.
    name: str
    message: str | None


def note(tx: Transaction, place: Place, person_id: int, name: str) -> None:
    tx.execute(
        "INSERT INTO names VALUES (?, ?, ?, ?) ON CONFLICT (platform, chat, person_id)"
        " DO UPDATE SET name = excluded.name WHERE name != excluded.name",
        (*place, person_id, name),
    )


def known_in(tx: Transaction, place: Place, among: Iterable[int]) -> dict[int, str]:
    """The names that these people have played under there, by their ids."""
    query = "SELECT person_id, name FROM names WHERE platform = ? AND chat = ? AND person_id = ?"
    return dict(row for each in among for row in tx.execute(query, (*place, each)))


def note_invitation(tx: Transaction, invitation_id: int, place: Place, name: str) -> None:
    tx.execute(
        "REPLACE INTO posted_invitations VALUES (?, ?, ?, ?, NULL)", (invitation_id, *place, name)
    )


def note_message(tx: Transaction, invitation_id: int, place: Place, message: str) -> None:
    """Note which message shows the invitation, unless it was made somewhere else."""
    tx.execute(
        "UPDATE posted_invitations SET message = ?"
        " WHERE invitation_id = ? AND platform = ? AND chat = ?",
        (message, invitation_id, *place),
    )


def posted(tx: Transaction, invitation_id: int) -> PostedInvitation | None:
    row = tx.execute(
        "SELECT platform, chat, name, message FROM posted_invitations WHERE invitation_id = ?",
        (invitation_id,),
    ).fetchone()
    return PostedInvitation(Place(*row[:2]), *row[2:]) if row else None


def follow(tx: Transaction, platform: str, old: str, new: str) -> None:
    """The group has a new id, and its old messages can no longer be edited."""
    where, values = "WHERE platform = ? AND chat = ?", (new, platform, old)
    tx.execute(f"UPDATE OR REPLACE names SET chat = ? {where}", values)
    tx.execute(f"UPDATE posted_invitations SET chat = ?, message = NULL {where}", values)


def forget_chat(tx: Transaction, platform: str, chat: str) -> None:
    for table in ("names", "posted_invitations"):
        tx.execute(f"DELETE FROM {table} WHERE platform = ? AND chat = ?", (platform, chat))
