"""Invitations to play a person, or a frozen copy of their learner."""

from dataclasses import dataclass

from engine.game import Seat
from engine.learner import Record
from storage.codec import Packed
from storage.database import Transaction, any_row, first_value, insert
from storage.errors import Conflict
from storage.matches import Kind

# For each person, of each sort: with a code or in a group, and with a frozen copy or without.
MOST_EACH = 10
_COLUMNS = "id, person_id, game, start, seat, friend, frozen, code"


@dataclass(frozen=True, slots=True)
class Invitation:
    id: int
    person_id: int
    game: str
    start: str
    seat: Seat
    friend: bytes | None
    frozen: bool
    # None for one that was made in a group, which is answered by its buttons.
    code: str | None = None


@dataclass(frozen=True, slots=True)
class Tally:
    """The finished games of a frozen copy, from its side, against anyone but its owner."""

    record: Record
    people: int


@dataclass(frozen=True, slots=True)
class OpenDuel:
    match_id: int
    game: str
    # None at a table, which goes on without whoever leaves it.
    friend_id: int | None


def create(tx: Transaction, new: Invitation) -> int | None:
    """Store it, and return its id. At the limit, the oldest of its sort that may lapse does.

    Returns None if none may. Raises Conflict if its code is taken.
    """
    if new.code and with_code(tx, new.code):
        raise Conflict
    if len(held := of_same_sort(tx, new)) >= MOST_EACH:
        if not (spare := [each for each in held if _may_lapse(tx, each)]):
            return None
        delete(tx, spare[-1].id)
    return insert(
        tx,
        "INSERT INTO invitations (person_id, game, start, seat, friend, frozen, code)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        (new.person_id, new.game, new.start, new.seat, new.friend, new.frozen, new.code),
    )


def _may_lapse(tx: Transaction, invitation: Invitation) -> bool:
    """Whether it may go unasked. A copy's games would go too, and its code may be anywhere."""
    has_games = any_row(tx, "SELECT 1 FROM matches WHERE invitation_id = ?", (invitation.id,))
    return not (has_games or (invitation.frozen and invitation.code))


def of_same_sort(tx: Transaction, like: Invitation) -> list[Invitation]:
    """Its maker's invitations that count towards the same limit, newest first."""
    sort = "person_id = ? AND frozen = ? AND (code IS NULL) = ?"
    return _where(tx, sort, like.person_id, like.frozen, like.code is None)


def load(tx: Transaction, invitation_id: int) -> Invitation | None:
    return next(iter(_where(tx, "id = ?", invitation_id)), None)


def with_code(tx: Transaction, code: str) -> Invitation | None:
    return next(iter(_where(tx, "code = ?", code)), None)


def by_code_of(tx: Transaction, person_id: int) -> list[Invitation]:
    """The person's invitations that have codes, newest first."""
    return _where(tx, "person_id = ? AND code IS NOT NULL", person_id)


def same_offer(tx: Transaction, wanted: Invitation, learner: Packed) -> Invitation | None:
    """The person's offer by code of exactly this learner, from the same start and seat."""
    found = _where(
        tx,
        "person_id = ? AND code IS NOT NULL AND start = ? AND seat = ? AND EXISTS"
        " (SELECT 1 FROM learners WHERE invitation_id = invitations.id AND state = ?)",
        *(wanted.person_id, wanted.start, wanted.seat, learner.state),
    )
    return next(iter(found), None)


def _where(tx: Transaction, condition: str, *values: int | str) -> list[Invitation]:
    rows = tx.execute(
        f"SELECT {_COLUMNS} FROM invitations WHERE {condition} ORDER BY id DESC", values
    )
    return [
        Invitation(id_, person_id, game, start, Seat(seat), friend, bool(frozen), code)
        for id_, person_id, game, start, seat, friend, frozen, code in rows
    ]


def seated(tx: Transaction, invitation: Invitation) -> list[int]:
    """The ids of the people who have a seat: its maker, then the guests as they came."""
    rows = tx.execute(
        "SELECT person_id FROM guests WHERE invitation_id = ? ORDER BY id", (invitation.id,)
    )
    return [invitation.person_id, *(person_id for (person_id,) in rows)]


def waited_at_by(tx: Transaction, person_id: int) -> list[Invitation]:
    """The invitations at which the person is seated, their own included."""
    guest_at = "SELECT invitation_id FROM guests WHERE person_id = ?1"
    return _where(tx, f"person_id = ?1 OR id IN ({guest_at})", person_id)


def add_guest(tx: Transaction, invitation_id: int, person_id: int) -> None:
    tx.execute(
        "INSERT INTO guests (invitation_id, person_id) VALUES (?, ?)", (invitation_id, person_id)
    )


def remove_guest(tx: Transaction, invitation_id: int, person_id: int) -> bool:
    """Returns whether they were one."""
    removing = tx.execute(
        "DELETE FROM guests WHERE invitation_id = ? AND person_id = ?", (invitation_id, person_id)
    )
    return removing.rowcount > 0


def copy_id(tx: Transaction, invitation_id: int) -> int | None:
    """The id of its frozen learner, if it has one."""
    return first_value(tx, "SELECT id FROM learners WHERE invitation_id = ?", (invitation_id,))


def tally(tx: Transaction, invitation: Invitation) -> Tally:
    wins, losses, draws, people = tx.execute(
        "SELECT total(its.result = 1), total(its.result = -1), total(its.result = 0),"
        " count(DISTINCT theirs.person_id) FROM matches"
        " JOIN seats AS its ON its.match_id = id AND its.learner_id IS NOT NULL"
        " JOIN seats AS theirs ON theirs.match_id = id"
        " WHERE invitation_id = ? AND status = 'finished' AND theirs.person_id != ?",
        (invitation.id, invitation.person_id),
    ).fetchone()
    return Tally(Record(int(wins), int(losses), int(draws)), people)


def copies_played_by(tx: Transaction, person_id: int) -> list[int]:
    """The ids of the invitations whose frozen copies the person has played."""
    rows = tx.execute(
        "SELECT DISTINCT invitation_id FROM seats JOIN matches ON id = match_id"
        " WHERE person_id = ? AND invitation_id IS NOT NULL",
        (person_id,),
    )
    return [invitation_id for (invitation_id,) in rows]


def delete(tx: Transaction, invitation_id: int) -> None:
    """Delete the invitation, its frozen copy of a learner, and the games against that copy."""
    tx.execute("DELETE FROM invitations WHERE id = ?", (invitation_id,))


def accepted(tx: Transaction, invitation_id: int, match_id: int) -> None:
    """Use up the invitation, which has become this match."""
    tx.execute(
        "UPDATE matches SET accepted_invitation = ?1,"
        " accepted_code = (SELECT code FROM invitations WHERE id = ?1) WHERE id = ?2",
        (invitation_id, match_id),
    )
    delete(tx, invitation_id)


def accepted_with(tx: Transaction, person_id: int, code: str) -> int | None:
    """The id of the used-up invitation that had this code, if the person got a seat by it."""
    return first_value(
        tx,
        "SELECT accepted_invitation FROM seats JOIN matches ON id = match_id"
        " WHERE person_id = ? AND accepted_code = ? ORDER BY id DESC LIMIT 1",
        (person_id, code),
    )


def match_from(tx: Transaction, person_id: int, invitation_id: int) -> int | None:
    """The id of the person's latest match that has come of this invitation."""
    return first_value(
        tx,
        "SELECT id FROM seats JOIN matches ON id = match_id"
        " WHERE person_id = ? AND accepted_invitation = ? ORDER BY id DESC LIMIT 1",
        (person_id, invitation_id),
    )


def open_by_code(tx: Transaction, person_id: int) -> list[OpenDuel]:
    """The person's unfinished duels and tables by code, newest first."""
    rows = tx.execute(
        "SELECT id, game, theirs.person_id FROM seats AS mine JOIN matches ON id = mine.match_id"
        " LEFT JOIN seats AS theirs"
        " ON kind = ?2 AND theirs.match_id = id AND theirs.seat != mine.seat"
        " WHERE mine.person_id = ?1 AND mine.slot IS NOT NULL AND kind IN (?2, ?3)"
        " ORDER BY id DESC",
        (person_id, Kind.REMOTE, Kind.REMOTE_TABLE),
    )
    return [OpenDuel(*row) for row in rows]
