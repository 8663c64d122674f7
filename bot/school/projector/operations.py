"""What a teacher can do with their class's projector, from a chat or a page."""

import secrets

from bot.school.classes.operations import projecting, queries
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.permissions import taught_class
from storage import exhibit_messages, projectors
from storage.database import Transaction
from storage.projectors import Projected, Subject


def path_of(token: str) -> str:
    return f"/screen/{token}"


def link(tx: Transaction, actor_id: int, class_id: int) -> str:
    """The path of the projector's page. This makes one, if the class has none."""
    taught_class(tx, actor_id, class_id)
    return path_of(projectors.token_of(tx, class_id, secrets.token_hex(16)))


def put_up(
    tx: Transaction, actor_id: int, class_id: int, subject: str, challenge_id: int, now: float
) -> None:
    """Shows a `Subject`. Only a challenge has an id, and it must have opened."""
    school_class = taught_class(tx, actor_id, class_id)
    opened = [each.challenge.id for each in queries.opened_rounds(tx, school_class, now)]
    ids = opened if subject == Subject.CHALLENGE else [0]
    if subject not in set(Subject) - {Subject.EXHIBIT} or challenge_id not in ids:
        raise NotAllowed(ClassCause.NOT_FOUND)
    projecting.choose(tx, school_class, now, Subject(subject), challenge_id or None)


def show(tx: Transaction, actor_id: int, class_id: int, kind: str, key: str, now: float) -> None:
    """Puts up the exhibit of that kind and key, on the projector and in the class's groups."""
    school_class = taught_class(tx, actor_id, class_id)
    projecting.put(tx, school_class, now, Projected(Subject.EXHIBIT, kind=kind, key=key))
    exhibit_messages.owe(tx, class_id, kind, key)


def changed(tx: Transaction, class_id: int) -> None:
    """Has the exhibit's message in each group written again. A student's tap may cause this."""
    exhibit_messages.outdate(tx, class_id)


def revoke(tx: Transaction, actor_id: int, class_id: int) -> None:
    projectors.revoke(tx, taught_class(tx, actor_id, class_id).id)
