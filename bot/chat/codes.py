"""The codes that people type: a class's, a friend's, and their own."""

import re
import secrets
from enum import StrEnum, auto

from engine.keyboards import as_latin, normalised, unquoted

# No 0, O, 1, I or L, which look alike from the back of a room.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH, TEACHER_CODE_LENGTH = 6, 12
# A length of its own is what tells a friend's code from a class's.
DUEL_CODE_LENGTH = 8
PERSONAL_CODE_LENGTH = 10
_LENGTHS = CODE_LENGTH, DUEL_CODE_LENGTH, PERSONAL_CODE_LENGTH, TEACHER_CODE_LENGTH


class WrongCode(StrEnum):
    """Why a code signs nobody in."""

    CLASS_CODE = auto()
    FRIENDS_CODE = auto()
    TOO_SHORT = auto()
    TOO_LONG = auto()
    LOOK_ALIKE = auto()
    # It is well formed, and is nobody's.
    UNKNOWN = auto()


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(text: str) -> str:
    """Takes any case, spacing and look-alike letters, and the whole link that carries the code."""
    plain = unquoted(as_latin(normalised(text).upper(), digits=True).upper().strip())
    plain = plain.removeprefix("CODE")
    plain = re.split(r"[?/]START[=/]JOIN-|/JOIN/", plain)[-1]
    return re.sub(r"[\W_]", "", plain)


def why_no_sign_in(text: str) -> WrongCode:
    """Goes by its form alone, so that it tells a guesser nothing."""
    code = read_code(text)
    is_well_spelt = set(code) <= set(ALPHABET)
    if len(code) == PERSONAL_CODE_LENGTH:
        return WrongCode.UNKNOWN if is_well_spelt else WrongCode.LOOK_ALIKE
    if is_well_spelt and len(code) in (CODE_LENGTH, TEACHER_CODE_LENGTH):
        return WrongCode.CLASS_CODE
    if is_well_spelt and len(code) == DUEL_CODE_LENGTH:
        return WrongCode.FRIENDS_CODE
    return WrongCode.TOO_SHORT if len(code) < PERSONAL_CODE_LENGTH else WrongCode.TOO_LONG


def looks_like_code(text: str) -> bool:
    """Whether a message is just a code. A word such as "thanks" is spelt like one, but isn't."""
    code, written = read_code(text), normalised(text).strip()
    if len(code) not in _LENGTHS:
        return False
    if code.isdigit() or not set(code) <= set(ALPHABET):
        return False
    if not re.fullmatch(
        r"(?i)(code:? ?|\S+[=/]join[-/])?\W?(\w+|\w{3,4}([- ]\w{3,4})+|\w{5}-\w{5})\W?", written
    ):
        return False
    is_no_word = not code.isalpha() or not set(code) & set("AEUY")
    return (
        is_no_word
        or written.lower().startswith("code")
        or (written.isupper() and " " not in written)
    )
