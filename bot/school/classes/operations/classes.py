"""Locking a class, setting its time zone, and deleting it."""

from dataclasses import replace

from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.permissions import taught_class
from bot.school.classes.rules.zones import is_zone
from storage import classes
from storage.classes import Class
from storage.database import Transaction


def set_locked(tx: Transaction, actor_id: int, class_id: int, locked: bool) -> Class:
    classes.save(tx, changed := replace(taught_class(tx, actor_id, class_id), locked=locked))
    return changed


def set_zone(tx: Transaction, actor_id: int, class_id: int, zone: str) -> Class:
    changed = replace(taught_class(tx, actor_id, class_id), time_zone=zone)
    if not is_zone(zone):
        raise NotAllowed(ClassCause.OUT_OF_RANGE)
    classes.save(tx, changed)
    return changed


def delete(tx: Transaction, actor_id: int, class_id: int) -> None:
    """Deletes a class with all its work. Its traces leave the file at `Database.scrub`."""
    classes.delete(tx, taught_class(tx, actor_id, class_id).id)
