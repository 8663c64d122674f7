"""What a teacher can do with their class's projector, from a chat or a page."""

import secrets

from bot.school.classes.operations import projecting, queries
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.permissions import taught_class
from storage import projectors
from storage.database import Transaction
from storage.projectors import Subject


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
    if subject not in list(Subject) or challenge_id not in ids:
        raise NotAllowed(ClassCause.NOT_FOUND)
    projecting.choose(tx, school_class, now, Subject(subject), challenge_id or None)


def revoke(tx: Transaction, actor_id: int, class_id: int) -> None:
    projectors.revoke(tx, taught_class(tx, actor_id, class_id).id)
