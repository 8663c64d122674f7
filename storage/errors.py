class BadDatabase(Exception):
    """The file cannot be used, and was left as it was. The message is for the operator."""


class Unavailable(Exception):
    """The disk is full, or the database locked or failing. Nothing was written."""


class Conflict(Exception):
    """What was read has changed since. Nothing was written: read again and retry."""
