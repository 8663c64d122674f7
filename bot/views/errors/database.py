"""Why a database file cannot be used, for the operator."""

from engine.errors import Cause
from storage.errors import DatabaseCause

SENTENCES: dict[Cause, str] = {
    DatabaseCause.CANNOT_OPEN: "Cannot use the database {path}: {error}.",
    DatabaseCause.ALREADY_SERVED: "Another Matchbox is already serving {path}.",
    DatabaseCause.TARGET_IS_THE_DATABASE: "{path} is the database itself, or one of its own files.",
    DatabaseCause.CANNOT_WRITE: "Cannot write {path}: {detail}.",
    DatabaseCause.BACKUP_EMPTY: "{path} is empty.",
    DatabaseCause.BACKUP_IS_THE_DATABASE: "{path} is the database itself.",
    DatabaseCause.UPGRADE_WHILE_SERVED: "{error} This release must upgrade it first.",
    DatabaseCause.WILL_NOT_OVERWRITE: "Will not overwrite {path}: {error}.",
    DatabaseCause.CANNOT_USE: "Cannot use {path}: {error}.",
    DatabaseCause.NOT_UPGRADED: "{path} needs a backup before it is upgraded. {error}",
    DatabaseCause.NO_ROOM: "A backup needs {needed:,} MB free in {path}, which has {free:,} MB.",
    DatabaseCause.ALREADY_BACKING_UP: "Another Matchbox is backing up {path}.",
    # Each of these is the {error} of a sentence above.
    DatabaseCause.IS_A_FOLDER: "it is a folder",
    DatabaseCause.NO_SUCH_FILE: "there is no such file",
    DatabaseCause.MAY_NOT_READ: (
        "this user may not read it. To restore it from outside a container, use `restore - < FILE`"
    ),
    DatabaseCause.ROW_REFERS_TO_A_MISSING_ROW: (
        "it is damaged (a row refers to one that is missing)"
    ),
    DatabaseCause.OWNED_BY_ANOTHER_PROGRAM: "it belongs to another program",
    DatabaseCause.TOO_NEW: (
        "it was written by a newer Matchbox (schema {version}; this one reads up to {most}), so "
        "upgrade Matchbox"
    ),
    DatabaseCause.DAMAGED: "it is damaged ({detail})",
    DatabaseCause.NO_WRITE_AHEAD_LOG: (
        "SQLite can't keep its write-ahead log there, so put it on this computer's own disk"
    ),
}
