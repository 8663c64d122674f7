"""Students' aliases, and telling whose name has been typed."""

import secrets
from collections.abc import Container, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import chain
from random import Random

from bot.i18n import ENGLISH, current_language, lazy, reading_in
from bot.i18n.languages import Language
from engine.keyboards import name_key
from storage.classes import Member, Role

MOST_MEMBERS, NAME_LENGTH = 300, 64

# Translators: Pupils' aliases, such as "Brave Otter". Don't translate one for one: list about 30
# adjectives, with commas between, that are kind to any child and can't tease. Put {animal} where
# it belongs. If an adjective agrees with the animal, give its forms with slashes, in the order of
# the groups of animals: "{animal} Ágil, {animal} Listo/{animal} Lista", or "Kluger {animal}/Kluge
# {animal}/Kluges {animal}". Use short single words, and none that is a day, a month or a time.
_ADJECTIVES = lazy(
    "Agile {animal}, Amber {animal}, Bold {animal}, Brave {animal}, Bright {animal}, Calm "
    "{animal}, Clever {animal}, Cosmic {animal}, Daring {animal}, Eager {animal}, Gentle "
    "{animal}, Sunny {animal}, Happy {animal}, Jolly {animal}, Keen {animal}, Kind {animal}, "
    "Lively {animal}, Lucky {animal}, Merry {animal}, Mighty {animal}, Nimble {animal}, Noble "
    "{animal}, Plucky {animal}, Polar {animal}, Quick {animal}, Zesty {animal}, Steady {animal}, "
    "Swift {animal}, Valiant {animal}, Wise {animal}"
)
# Translators: The animals in pupils' aliases. List about 30 short single words, with commas
# between, and none that is an insult or slang anywhere that the language is spoken. Group them by
# gender, with a semicolon between groups: "Fuchs, Dachs; Eule, Robbe; Zebra". The first group
# takes each adjective's first form, and so on.
_ANIMALS = lazy(
    "Badger, Bison, Crane, Dolphin, Eagle, Falcon, Finch, Fox, Gecko, Hare, Hawk, Heron, Ibis, "
    "Jaguar, Kestrel, Koala, Lemur, Lion, Lynx, Marten, Orca, Otter, Owl, Panda, Puffin, Raven, "
    "Robin, Stag, Tiger, Wolf"
)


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


def aliases() -> Sequence[str]:
    """Every alias in the current language."""
    return _aliases(current_language())


@cache
def _aliases(language: Language) -> Sequence[str]:
    def described(animal: str, gender: int) -> list[str]:
        adjectives = (each.split("/") for each in _ADJECTIVES.format(animal=animal).split(","))
        return [forms[min(gender, len(forms) - 1)].strip() for forms in adjectives]

    groups = enumerate(str(_ANIMALS).split(";"))
    by_animal = [
        described(animal.strip(), gender)
        for gender, group in groups
        for animal in group.split(",")
        if animal.strip()
    ]
    return tuple(dict.fromkeys(filter(None, chain(*zip(*by_animal, strict=True)))))


def free_aliases(taken: Container[str], language: str, wanted: int = 1) -> list[str]:
    """Those in that language, with the English ones too if fewer than `wanted` are left."""
    free: dict[str, None] = {}
    for code in (language, ENGLISH):
        if len(free) < wanted:
            with reading_in(code):
                free |= dict.fromkeys(alias for alias in aliases() if alias not in taken)
    return list(free)


def new_alias(taken: Container[str], rng: Random, language: str = ENGLISH) -> str | None:
    free = free_aliases(taken, language)
    return rng.choice(free) if free else None
