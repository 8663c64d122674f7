"""The code that gives a student in a browser their seat back."""

from dataclasses import dataclass

from bot.chat.browsers import digest_of
from bot.chat.codes import PERSONAL_CODE_LENGTH, new_code
from bot.school.classes.operations.permissions import taught_student
from storage import browsers, handover, personal_codes
from storage.classes import Member
from storage.database import Transaction


@dataclass(frozen=True, slots=True)
class SeatCode:
    seat: Member
    # None for a student with a chat account, which is its own way back. Only its hash is stored.
    code: str | None
    # Whether it gives back all that is the student's, and not the seat alone.
    opens_account: bool = False


def give_code(tx: Transaction, actor_id: int, member_id: int, now: float) -> SeatCode:
    """A code that works once, within a day."""
    seat = taught_student(tx, actor_id, member_id)
    if not browsers.is_only_here(tx, seat.person_id):
        return SeatCode(seat, None)
    code = new_code(PERSONAL_CODE_LENGTH)
    personal_codes.set_one_use(tx, seat.person_id, digest_of(code), now, seat.id)
    return SeatCode(seat, code, handover.opens_account(tx, seat))
