"""Why an operation is refused. A chat's words for each cause are in screens/refusals.py."""

from enum import auto

from engine.errors import Cause, CausedError


class ClassCause(Cause):
    NOT_A_TEACHER = auto()
    SENIOR_TEACHER = auto()
    NOT_FOUND = "An id names nothing in this class"
    OUT_OF_RANGE = auto()
    BAD_NAME = auto()
    NO_SUCH_LANGUAGE = auto()
    STUDENT_GONE = auto()
    REQUEST_GONE = auto()
    BAD_BUDGET = auto()
    NOT_FOR_TEAMS = auto()
    NO_TEAMS = auto()
    NO_TEAM_CHALLENGE = auto()
    TOO_MANY_AT_ONCE = auto()
    TOO_MANY_CHALLENGES = auto()
    ALREADY_SET = auto()
    HAS_CLOSED = auto()
    NO_MEDALS = auto()
    GOLD_BELOW_SILVER = auto()
    FIXED_LENGTH = auto()
    NEEDS_A_DEADLINE = auto()
    NOTHING_TO_EXTEND = auto()
    NOT_AN_EXTENSION = auto()
    GIVES_AWAY = auto()
    NOT_OVER = auto()
    LAB_FULL = auto()


class NotAllowed(CausedError):
    """An operation's refusal. Nothing has changed."""
