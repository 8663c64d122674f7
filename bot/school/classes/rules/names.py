"""Codes, and students' aliases."""

import re
import secrets
from collections.abc import Container, Sequence
from random import Random

from engine.keyboards import as_latin, evened, name_key, unquoted

# No 0, O, 1, I or L, which look alike from the back of a room.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH, TEACHER_CODE_LENGTH = 6, 12
# A length of its own is what tells a friend's code from a class's.
DUEL_CODE_LENGTH = 8
PERSONAL_CODE_LENGTH = 10

# Nothing here can tease, and no word is a day or a month, which a deadline would claim.
ADJECTIVES = """Agile Amber Bold Brave Bright Calm Clever Cosmic Daring Eager Gentle Sunny Happy
Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Polar Quick Zesty Steady Swift
Valiant Wise"""
ANIMALS = """Badger Bison Crane Dolphin Eagle Falcon Finch Fox Gecko Hare Hawk Heron Ibis Jaguar
Kestrel Koala Lemur Lion Lynx Marten Orca Otter Owl Panda Puffin Raven Robin Stag Tiger Wolf"""
ALIASES = [f"{first} {second}" for first in ADJECTIVES.split() for second in ANIMALS.split()]


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(text: str) -> str:
    """Takes any case, spacing and look-alike letters, and the whole link that carries the code."""
    plain = unquoted(as_latin(evened(text).upper(), digits=True).upper().strip())
    plain = plain.removeprefix("CODE")
    plain = re.split(r"[?/]START[=/]JOIN-|/JOIN/", plain)[-1]
    return re.sub(r"[\W_]", "", plain)


def looks_like_code(text: str) -> bool:
    """Whether a message is just a code. A word such as "thanks" is spelt like one, but isn't."""
    code, written = read_code(text), evened(text).strip()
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


def fitting(typed: str, people: Sequence[tuple[str, str]]) -> tuple[list[int], bool]:
    """Which of these aliases and names fit what was typed, by index, and whether in full.

    Names that differ only by accents or punctuation all fit, however the name was typed.
    """
    wanted = name_key(typed)
    keys = [(name_key(alias), name_key(name)) for alias, name in people]
    # Aliases come first, since a student can give themselves a classmate's alias as a name.
    for part in (0, 1):
        joined = (each[part].replace(" ", "") for each in keys)
        if whole := [at for at, key in enumerate(joined) if key == wanted.replace(" ", "")]:
            return whole, True
    begun = [at for at, (alias, name) in enumerate(keys) if f" {wanted}" in f" {alias} {name}"]
    return begun, False


def new_alias(taken: Container[str], rng: Random) -> str | None:
    free = [alias for alias in ALIASES if alias not in taken]
    return rng.choice(free) if free else None
