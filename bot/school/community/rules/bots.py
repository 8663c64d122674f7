"""A class's bots: their names, what they can study, and whom they then help."""

from collections.abc import Container, Mapping, Sequence
from enum import Enum, StrEnum
from itertools import count
from random import Random

from engine.experiments.community import LESSONS, VOLUNTEER
from engine.game import Move
from engine.learners.social.bot import SocialBot
from engine.learners.social.senses import types_of
from engine.learners.teachable.settings import Settings
from engine.social.company import PlayerType
from engine.social.lessons import demonstrations

# Short enough to head a ledger's column. None is a person's name, part of an alias, or a team's.
NAMES = """Amp Axle Beep Bit Blip Bolt Boop Byte Clip Cog Coil Dial Disk Fizz Flux Fuse Gear Glow
Hex Hub Ion Jolt Lens Loop Neon Node Ohm Ping Plug Pod Sync Tick Tock Volt Watt Whir Wire Zap Zinc
Zip Zoom"""
# All are alike, so that whatever sets one above another is its lessons or its luck. A bot that is
# keener to win than this mostly learns from a caste's games never to help at all.
PERSONALITY = Settings(offense=0.3)


class Course(StrEnum):
    """What a student has their bot study. Stored, and sent in buttons."""

    TURNS = "turns"
    CASTE = "caste"
    BOTH = "both"
    NOTHING = "nothing"


class Place(Enum):
    """Where a bot stands at its table, and so how it sees the other two."""

    OWES_MOST = (PlayerType.RICHER, PlayerType.RICHER)
    BETWEEN = (PlayerType.RICHER, PlayerType.POORER)
    OWED_MOST = (PlayerType.POORER, PlayerType.POORER)


# The share of its lessons that each strategy gets.
_SHARES: Mapping[str, Mapping[Course, float]] = {
    "turns": {Course.TURNS: 1, Course.BOTH: 0.5},
    "caste": {Course.CASTE: 1, Course.BOTH: 0.5},
}


def new_name(taken: Container[str], rng: Random) -> str:
    """A free name, picked at random so that it says nothing of who joined when."""
    rounds = ([f"{name}{n if n > 1 else ''}" for name in NAMES.split()] for n in count(1))
    free = ([name for name in names if name not in taken] for names in rounds)
    return rng.choice(next(filter(None, free)))


def lessons(courses: Sequence[Course]) -> dict[str, int]:
    """The games of each strategy that a bot studies. Each of its teachers has an equal say."""
    return {
        strategy: int(LESSONS * sum(shares.get(each, 0) for each in courses) / (len(courses) or 1))
        for strategy, shares in _SHARES.items()
    }


def taught(name: str, courses: Sequence[Course], seed: int) -> SocialBot:
    bot, luck = SocialBot(VOLUNTEER, PERSONALITY), f"{seed}/{name}"
    games = [
        game
        for strategy, number in lessons(courses).items()
        for game in demonstrations(VOLUNTEER, strategy, number, luck)
    ]
    Random(luck).shuffle(games)
    bot.study(games)
    return bot


def leanings(name: str, courses: Sequence[Course], seed: int) -> dict[Place, Move | None]:
    """What that bot would do in each place, or None where it would toss a coin."""
    bot = taught(name, courses, seed)
    best = {place: bot.best_moves(VOLUNTEER.start(), types_of(place.value)) for place in Place}
    return {place: moves[0] if len(moves) == 1 else None for place, moves in best.items()}
