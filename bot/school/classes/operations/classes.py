"""A class's name, lock, time zone, language, notices and teacher's code; and deleting it."""

from dataclasses import replace

from bot.chat.codes import CODE_LENGTH, TEACHER_CODE_LENGTH, new_code
from bot.chat.text import quoted
from bot.i18n import LANGUAGES
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.permissions import taught_class
from bot.school.classes.rules.zones import is_zone
from storage import classes, notices, team_lists
from storage.classes import Class
from storage.database import Transaction

NAME_LENGTH = 40


def checked_name(typed: str, most: int = NAME_LENGTH) -> str:
    """The name on one line, and fit to store."""
    if not 1 <= len(name := str(quoted(typed, len(typed) + 1)).strip()) <= most:
        raise NotAllowed(ClassCause.BAD_NAME, most=most)
    return name


def rename(tx: Transaction, actor_id: int, class_id: int, name: str) -> Class:
    changed = replace(taught_class(tx, actor_id, class_id), name=checked_name(name))
    classes.save(tx, changed)
    return changed


def set_locked(tx: Transaction, actor_id: int, class_id: int, locked: bool) -> Class:
    classes.save(tx, changed := replace(taught_class(tx, actor_id, class_id), locked=locked))
    return changed


def set_zone(tx: Transaction, actor_id: int, class_id: int, zone: str) -> Class:
    changed = replace(taught_class(tx, actor_id, class_id), time_zone=zone)
    if not is_zone(zone):
        raise NotAllowed(ClassCause.OUT_OF_RANGE)
    classes.save(tx, changed)
    return changed


def set_language(tx: Transaction, actor_id: int, class_id: int, code: str) -> Class:
    """Its cards and lists of teams are written again. Aliases and teams keep their names."""
    changed = replace(taught_class(tx, actor_id, class_id), language=code)
    if code not in LANGUAGES:
        raise NotAllowed(ClassCause.NO_SUCH_LANGUAGE)
    classes.save(tx, changed)
    team_lists.outdate(tx, class_id)
    return changed


def set_notices(tx: Transaction, actor_id: int, class_id: int, on: bool) -> Class:
    school_class = taught_class(tx, actor_id, class_id)
    notices.switch_in(tx, class_id, on)
    return school_class


def new_teacher_code(tx: Transaction, actor_id: int, class_id: int) -> Class:
    """Replaces the one-use code that makes a colleague a teacher. A demo class has none."""
    if (school_class := taught_class(tx, actor_id, class_id)).is_demo:
        raise NotAllowed(ClassCause.NOT_FOUND)
    changed = replace(school_class, teacher_code=unused_code(tx, TEACHER_CODE_LENGTH))
    classes.save(tx, changed)
    return changed


def unused_code(tx: Transaction, length: int = CODE_LENGTH) -> str:
    while classes.with_code(tx, code := new_code(length)):
        pass
    return code


def delete(tx: Transaction, actor_id: int, class_id: int) -> None:
    """Deletes a class with all its work. Its traces leave the file at `Database.scrub`."""
    classes.delete(tx, taught_class(tx, actor_id, class_id).id)
