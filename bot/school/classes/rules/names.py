"""Students' aliases, and telling whose name has been typed."""

import secrets
from collections.abc import Container, Sequence
from difflib import get_close_matches
from random import Random

from engine.keyboards import name_key
from storage.classes import Member, Role

MOST_MEMBERS, NAME_LENGTH = 300, 64

# Nothing here can tease, and no word is a day or a month, which a deadline would claim.
ADJECTIVES = """Agile Amber Bold Brave Bright Calm Clever Cosmic Daring Eager Gentle Sunny Happy
Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Polar Quick Zesty Steady Swift
Valiant Wise"""
ANIMALS = """Badger Bison Crane Dolphin Eagle Falcon Finch Fox Gecko Hare Hawk Heron Ibis Jaguar
Kestrel Koala Lemur Lion Lynx Marten Orca Otter Owl Panda Puffin Raven Robin Stag Tiger Wolf"""
ALIASES = [f"{first} {second}" for first in ADJECTIVES.split() for second in ANIMALS.split()]


# Much the same word in many languages, since a student and their teacher may not share one.
CHECK_WORDS = """ATLAS BANANA BINGO CACTUS DISCO FORUM HOTEL JUDO KIWI LASER MANGO METRO OPERA
PIANO PILOT PIZZA RADAR RADIO ROBOT SOFA TANGO TAXI TENNIS VIDEO"""


def new_check_word(taken: Container[str]) -> str:
    """A word and a number, for one person to read off another's screen."""
    every = (f"{word} {number}" for word in CHECK_WORDS.split() for number in range(10, 100))
    return secrets.choice([each for each in every if each not in taken])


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


def same_name_key(name: str) -> str:
    """What `Ann Lee`, `lee, ann` and `Ánn  Lee` have in common."""
    return " ".join(sorted(name_key(name).split()))


def pairs_in(members: Sequence[Member]) -> list[tuple[Member, Member]]:
    """The pairs of students who share a name, each with the earlier first. The latest lead."""
    firsts: dict[str, Member] = {}
    pairs = []
    for each in sorted(members, key=lambda each: each.id):
        if each.role == Role.STUDENT:
            first = firsts.setdefault(same_name_key(each.name), each)
            pairs += [(first, each)] if first is not each and not each.is_distinct else []
    return pairs[::-1]


def likest(typed: str, names: Sequence[str]) -> list[int]:
    """The indexes of the names that are the one typed or, failing that, are most like it."""
    wanted, keys = same_name_key(typed), list(map(same_name_key, names))
    if same := [at for at, key in enumerate(keys) if key == wanted]:
        return same
    near = get_close_matches(wanted, keys, cutoff=0.7)
    words = set(wanted.split())
    return [at for at, key in enumerate(keys) if key in near or words & set(key.split())]


def new_alias(taken: Container[str], rng: Random) -> str | None:
    free = [alias for alias in ALIASES if alias not in taken]
    return rng.choice(free) if free else None
