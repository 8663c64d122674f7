"""Students' sign-in cards. A card belongs to a seat, and ends when its student leaves the class."""

from storage import classes
from storage.browsers import NEVER_SEEN
from storage.classes import Member
from storage.database import Transaction, any_row


def put(tx: Transaction, member_id: int, code: str) -> None:
    """Stores a seat's card, in place of its old one."""
    end(tx, member_id)
    tx.execute("INSERT INTO sign_in_cards (member_id, code) VALUES (?, ?)", (member_id, code))


def end(tx: Transaction, member_id: int) -> None:
    tx.execute("DELETE FROM sign_in_cards WHERE member_id = ?", (member_id,))


def seat_with(tx: Transaction, code: str) -> Member | None:
    row = tx.execute("SELECT member_id FROM sign_in_cards WHERE code = ?", (code,)).fetchone()
    return classes.member(tx, row[0]) if row else None


def of_class(tx: Transaction, class_id: int) -> dict[int, str]:
    """The codes, by member id."""
    found = "SELECT id, code FROM members JOIN sign_in_cards ON member_id = id WHERE class_id = ?"
    return dict(tx.execute(found, (class_id,)))


def is_used(tx: Transaction, member_id: int) -> bool:
    return any_row(tx, "SELECT 1 FROM sign_in_cards WHERE member_id = ? AND is_used", (member_id,))


def set_used(tx: Transaction, member_id: int, used: bool) -> None:
    tx.execute("UPDATE sign_in_cards SET is_used = ? WHERE member_id = ?", (used, member_id))


def absent(tx: Transaction, class_id: int) -> set[int]:
    """The ids of the members whose seats no browser has yet opened."""
    rows = tx.execute(
        "SELECT members.id FROM members JOIN people ON people.id = person_id"
        f" WHERE class_id = ? AND {NEVER_SEEN}",
        (class_id,),
    )
    return {member_id for (member_id,) in rows}
