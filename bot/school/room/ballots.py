"""How a whole class chooses among options at one moment. It does not check who is asking."""

from storage import ballots, notices
from storage.ballots import Ballot
from storage.database import Transaction
from storage.owed_messages import Topic


def open_ballot(
    tx: Transaction, class_id: int, kind: str, subject_id: int, options: int, now: float
) -> Ballot:
    """Sends a new ballot to every student. It closes the class's last one of that kind."""
    if (last := ballots.latest(tx, class_id, kind)) and last.is_open:
        ballots.close(tx, last)
    ballot = ballots.create(tx, class_id, kind, subject_id, options, now)
    tell(tx, ballot, now, in_chats=True)
    return ballot


def close(tx: Transaction, ballot: Ballot, now: float) -> Ballot:
    """The ballot with its `result`. Closing it again changes nothing."""
    if not ballot.is_open:
        return ballot
    tell(tx, ballot, now)
    return ballots.close(tx, ballot)


def tell(tx: Transaction, ballot: Ballot, now: float, in_chats: bool = False) -> None:
    """Shows it afresh on every student's page. In a chat that takes a new private message."""
    ballots.note_told(tx, ballot.id, now)
    notices.owe_room(tx, Topic.BALLOT, ballot.class_id, in_chats)
