"""The codes that people type: a class's, a friend's, and their own."""

import re
import secrets

from engine.keyboards import as_latin, normalised, unquoted

# No 0, O, 1, I or L, which look alike from the back of a room.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH, TEACHER_CODE_LENGTH = 6, 12
# A length of its own is what tells a friend's code from a class's.
DUEL_CODE_LENGTH = 8
PERSONAL_CODE_LENGTH = 10


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(text: str) -> str:
    """Takes any case, spacing and look-alike letters, and the whole link that carries the code."""
    plain = unquoted(as_latin(normalised(text).upper(), digits=True).upper().strip())
    plain = plain.removeprefix("CODE")
    plain = re.split(r"[?/]START[=/]JOIN-|/JOIN/", plain)[-1]
    return re.sub(r"[\W_]", "", plain)


def looks_like_code(text: str) -> bool:
    """Whether a message is just a code. A word such as "thanks" is spelt like one, but isn't."""
    code, written = read_code(text), normalised(text).strip()
    if len(code) not in (CODE_LENGTH, DUEL_CODE_LENGTH, TEACHER_CODE_LENGTH):
        return False
    if code.isdigit() or not set(code) <= set(ALPHABET):
        return False
    if not re.fullmatch(
        r"(?i)(code:? ?|\S+[=/]join[-/])?\W?(\w+|\w{3,4}([- ]\w{3,4})+)\W?", written
    ):
        return False
    is_no_word = not code.isalpha() or not set(code) & set("AEUY")
    return (
        is_no_word
        or written.lower().startswith("code")
        or (written.isupper() and " " not in written)
    )
