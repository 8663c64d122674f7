"""What can go wrong with the database."""

from enum import auto

from engine.errors import Cause, CausedError


class DatabaseCause(Cause):
    CANNOT_OPEN = auto()
    ALREADY_SERVED = auto()
    TARGET_IS_THE_DATABASE = auto()
    CANNOT_WRITE = auto()
    BACKUP_EMPTY = auto()
    BACKUP_IS_THE_DATABASE = auto()
    UPGRADE_WHILE_SERVED = auto()
    WILL_NOT_OVERWRITE = auto()
    CANNOT_USE = auto()
    IS_A_FOLDER = auto()
    NO_SUCH_FILE = auto()
    ROW_REFERS_TO_A_MISSING_ROW = auto()
    OWNED_BY_ANOTHER_PROGRAM = auto()
    TOO_NEW = "From a newer Matchbox"
    DAMAGED = auto()
    NOT_UPGRADED = auto()
    NO_ROOM = auto()
    ALREADY_BACKING_UP = auto()
    MAY_NOT_READ = auto()
    NO_WRITE_AHEAD_LOG = auto()


class BadDatabase(CausedError):
    """The file cannot be used, and was left as it was."""


class Unavailable(Exception):
    """The disk is full, or the database locked or failing. Nothing was written."""


class Conflict(Exception):
    """What was read has changed since. Nothing was written: read again and retry."""
