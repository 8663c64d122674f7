"""Ballots, and their votes. Who chose what is kept only until a ballot closes."""

import json
from dataclasses import dataclass, replace
from typing import Any

from storage import classes, sign_in_cards
from storage.classes import Role
from storage.database import Transaction, first_value, insert

_BALLOT = "SELECT id, class_id, kind, subject_id, options, told_at, counts, voters FROM ballots"


@dataclass(frozen=True, slots=True)
class Tally:
    # The votes for each option.
    counts: tuple[int, ...]
    # How many students can vote.
    voters: int

    @property
    def voted(self) -> int:
        return sum(self.counts)

    @property
    def is_complete(self) -> bool:
        return 0 < self.voters <= self.voted


@dataclass(frozen=True, slots=True)
class Ballot:
    id: int
    class_id: int
    # The name of its `BallotKind`, which says what `subject_id` is the id of.
    kind: str
    subject_id: int
    # How many there are to choose from.
    options: int
    told_at: int
    # None while it is open.
    result: Tally | None = None

    @property
    def is_open(self) -> bool:
        return self.result is None


def create(
    tx: Transaction, class_id: int, kind: str, subject_id: int, options: int, now: float
) -> Ballot:
    values = (class_id, kind, subject_id, options, int(now))
    statement = (
        "INSERT INTO ballots (class_id, kind, subject_id, options, told_at) VALUES (?, ?, ?, ?, ?)"
    )
    return Ballot(insert(tx, statement, values), *values)


def load(tx: Transaction, ballot_id: int) -> Ballot | None:
    return _ballot(tx.execute(f"{_BALLOT} WHERE id = ?", (ballot_id,)).fetchone())


def latest(tx: Transaction, class_id: int, kind: str) -> Ballot | None:
    """The class's newest of that kind, which is the only one that can be open."""
    found = f"{_BALLOT} WHERE class_id = ? AND kind = ? ORDER BY id DESC LIMIT 1"
    return _ballot(tx.execute(found, (class_id, kind)).fetchone())


def in_hand(tx: Transaction, class_id: int) -> Ballot | None:
    """The one that the class was last told of. Within a second, an open one comes first."""
    order = "told_at DESC, counts IS NULL DESC, id DESC"
    found = f"{_BALLOT} WHERE class_id = ? ORDER BY {order} LIMIT 1"
    return _ballot(tx.execute(found, (class_id,)).fetchone())


def newest_open(tx: Transaction, class_id: int) -> Ballot | None:
    found = f"{_BALLOT} WHERE class_id = ? AND counts IS NULL ORDER BY id DESC LIMIT 1"
    return _ballot(tx.execute(found, (class_id,)).fetchone())


def note_told(tx: Transaction, ballot_id: int, now: float) -> None:
    tx.execute("UPDATE ballots SET told_at = ? WHERE id = ?", (int(now), ballot_id))


def cast(tx: Transaction, ballot_id: int, member_id: int, choice: int) -> None:
    """Stores a student's vote, in place of any earlier one of theirs."""
    tx.execute("REPLACE INTO votes VALUES (?, ?, ?)", (ballot_id, member_id, choice))


def choice_of(tx: Transaction, ballot_id: int, member_id: int) -> int | None:
    found = "SELECT choice FROM votes WHERE ballot_id = ? AND member_id = ?"
    return first_value(tx, found, (ballot_id, member_id))


def tally(tx: Transaction, ballot: Ballot) -> Tally:
    """The votes so far, or its result. Whoever has never signed in is no voter."""
    if ballot.result:
        return ballot.result
    counted = dict(
        tx.execute(
            "SELECT choice, count(*) FROM votes JOIN members ON members.id = member_id"
            " WHERE ballot_id = ? AND role = 'student' GROUP BY choice",
            (ballot.id,),
        )
    )
    students = classes.count(tx, ballot.class_id, Role.STUDENT)
    voters = students - len(sign_in_cards.absent(tx, ballot.class_id))
    counts = tuple(counted.get(choice, 0) for choice in range(ballot.options))
    return Tally(counts, max(voters, sum(counts)))


def close(tx: Transaction, ballot: Ballot) -> Ballot:
    """Keeps the totals, and deletes the votes."""
    result = tally(tx, ballot)
    tx.execute(
        "UPDATE ballots SET counts = ?, voters = ? WHERE id = ? AND counts IS NULL",
        (json.dumps(result.counts), result.voters, ballot.id),
    )
    tx.execute("DELETE FROM votes WHERE ballot_id = ?", (ballot.id,))
    return load(tx, ballot.id) or replace(ballot, result=result)


def _ballot(row: Any) -> Ballot | None:
    if row is None:
        return None
    result = Tally(tuple(json.loads(row[6])), row[7]) if row[6] else None
    return Ballot(row[0], row[1], row[2], row[3], row[4], row[5], result)
