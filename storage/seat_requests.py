"""Requests from those who say that they have a seat in a class, for its teacher to give back."""

from dataclasses import astuple, dataclass, replace

from storage.database import Transaction, insert, keep_newest
from storage.retention import SEAT_REQUESTS
from storage.uptime import DAY

# Beyond this a class's oldest lapse.
MOST_IN_A_CLASS = 300

_REQUEST = "SELECT id, class_id, person_id, name, word, asked_at FROM seat_requests"


@dataclass(frozen=True, slots=True)
class SeatRequest:
    id: int
    class_id: int
    person_id: int
    name: str
    # On the asker's screen, so that the teacher knows which browser is asking.
    word: str
    asked_at: int


def create(tx: Transaction, new: SeatRequest) -> SeatRequest:
    """Store a request, in place of the person's last in that class."""
    keep_newest(tx, "seat_requests", MOST_IN_A_CLASS - 1, class_id=new.class_id)
    adding = (
        "REPLACE INTO seat_requests (class_id, person_id, name, word, asked_at)"
        " VALUES (?, ?, ?, ?, ?)"
    )
    return replace(new, id=insert(tx, adding, astuple(new)[1:]))


def load(tx: Transaction, request_id: int, now: float) -> SeatRequest | None:
    return next(iter(_where(tx, "id", request_id, now)), None)


def of_class(tx: Transaction, class_id: int, now: float) -> list[SeatRequest]:
    return _where(tx, "class_id", class_id, now)


def of_person(tx: Transaction, person_id: int, now: float) -> list[SeatRequest]:
    return _where(tx, "person_id", person_id, now)


def withdraw(tx: Transaction, person_id: int, class_id: int) -> None:
    deleting = "DELETE FROM seat_requests WHERE person_id = ? AND class_id = ?"
    tx.execute(deleting, (person_id, class_id))


def _where(tx: Transaction, column: str, value: int, now: float) -> list[SeatRequest]:
    """The matching requests that have not lapsed, newest first."""
    rows = tx.execute(
        f"{_REQUEST} WHERE {column} = ? AND asked_at > ? ORDER BY id DESC",
        (value, now - SEAT_REQUESTS.days * DAY),
    )
    return [SeatRequest(*row) for row in rows]
