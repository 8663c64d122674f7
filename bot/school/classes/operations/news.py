"""How an operation tells a class what it has changed. It does not check who is asking.

Each notice is stored with the change, and written later from the newest state.
"""

from bot.school.classes.rules.standings import Round
from storage import notices, owed_messages
from storage.classes import Member, Role
from storage.database import Transaction
from storage.owed_messages import Topic


def tell_of_pause(tx: Transaction, before: Round, paused: bool) -> None:
    """Tells the students of a pause or its end, unless the challenge was that way `before`."""
    if before.challenge.paused == paused or before.is_waiting:
        return
    if not paused:
        notices.note_resumed(tx, before.challenge.id, before.now)
    notices.owe_all(tx, Topic.STATE, before.challenge.id)


def tell_of_deletion(tx: Transaction, round_: Round) -> None:
    """Tells the students that open work has been taken back. Call it before deleting that."""
    if not (round_.is_waiting or round_.is_over):
        notices.owe_withdrawal(tx, round_.challenge.id)


def tell_of_teams(tx: Transaction, class_id: int, member_id: int | None = None) -> None:
    """Tells each student their team, or only that one."""
    for person_id, listener_id in notices.listeners(tx, class_id, Role.STUDENT).items():
        if member_id in (None, listener_id):
            owed_messages.owe(tx, person_id, Topic.TEAM, class_id)


def tell_of_leaving(tx: Transaction, member: Member, forgotten: bool = False) -> None:
    """Tells the other teachers. `member` is as they were before they left."""
    about = (Topic.FORGOTTEN, member.class_id) if forgotten else (Topic.DEPARTURE, member.id)
    for person_id in notices.listeners(tx, member.class_id, Role.TEACHER):
        if member.is_present and person_id != member.person_id:
            owed_messages.owe(tx, person_id, *about)


def tell_of_last_teacher(tx: Transaction, class_id: int) -> None:
    """Tells the students that their class goes with its teacher. Call it before deleting that."""
    for person_id in notices.listeners(tx, class_id, Role.STUDENT):
        owed_messages.owe(tx, person_id, Topic.CLASS_GONE, class_id)
