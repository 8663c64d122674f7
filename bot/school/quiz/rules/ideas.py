"""The ideas that a quiz tests, and the mistakes that its wrong choices stand for."""

from enum import StrEnum, auto
from itertools import zip_longest
from random import Random


class Idea(StrEnum):
    """What a question tests. Its value is stored, so renaming a member takes a migration."""

    BEST_TAKE = auto()
    LOST_PILE = auto()
    AFTER_A_WIN = auto()
    AFTER_A_LOSS = auto()
    CHANCE = auto()
    BEAD_OUT = auto()
    OPPONENTS = auto()
    REASONS = auto()
    CHANGES = auto()
    NAME_THE_KIND = auto()
    SPOT_THE_KIND = auto()


# In the order that they are asked, which starts gently and ends with the longest sums.
SKILLS = (
    (Idea.NAME_THE_KIND, Idea.SPOT_THE_KIND),
    (Idea.CHANCE, Idea.BEAD_OUT),
    (Idea.AFTER_A_WIN, Idea.AFTER_A_LOSS),
    (Idea.OPPONENTS, Idea.REASONS, Idea.CHANGES),
    (Idea.BEST_TAKE, Idea.LOST_PILE),
)


class Mistake(StrEnum):
    """What a wrong choice shows. Its value is stored, as an `Idea`'s is."""

    # In solving a game.
    TAKES_MOST = auto()
    TAKES_LEAST = auto()
    TAKES_TOO_MANY = auto()
    OFF_BY_ONE = auto()
    ANY_ODD_PILE = auto()
    OTHER_ENDING = auto()
    USUAL_PILES = auto()
    WRONG_STEP = auto()
    # In changing the cups.
    NO_CHANGE = auto()
    WRONG_AMOUNT = auto()
    WRONG_WAY = auto()
    WHOLE_CUP = auto()
    RIVALS_TOO = auto()
    EMPTIES = auto()
    # In reading them.
    COUNTS_COLOURS = auto()
    LEAVES_ITS_OWN_OUT = auto()
    COUNTS_ONE_BEAD = auto()
    COUNTS_THE_OTHERS = auto()
    PLAYS_ITS_FAVOURITE = auto()
    BLAMES_THE_FIRST = auto()
    BLAMES_THEM_ALL = auto()
    BLAMES_YOURS = auto()
    BLAMES_A_WIN = auto()
    # About what a learner is.
    COPIES = auto()
    UNDERSTANDS = auto()
    PLANS = auto()
    JUDGES_MOVES = auto()
    PRACTICE_IS_ENOUGH = auto()
    WINS_ARE_PROOF = auto()
    NOTICES = auto()
    CARRIES_OVER = auto()
    IS_FIXED = auto()
    OTHER_RULE = auto()
    # In taking one kind of learning for another.
    TEXT_FOR_EXAMPLES = auto()
    TEXT_FOR_REWARDS = auto()
    TEXT_FOR_REASONING = auto()
    EXAMPLES_FOR_TEXT = auto()
    EXAMPLES_FOR_REWARDS = auto()
    EXAMPLES_FOR_REASONING = auto()
    REWARDS_FOR_TEXT = auto()
    REWARDS_FOR_EXAMPLES = auto()
    REWARDS_FOR_REASONING = auto()
    REASONING_FOR_TEXT = auto()
    REASONING_FOR_EXAMPLES = auto()
    REASONING_FOR_REWARDS = auto()


def plan(length: int, rng: Random) -> list[Idea]:
    """Different ideas: one from every skill, and a second from as many as there is room for."""
    shuffled = [rng.sample(ideas, len(ideas)) for ideas in rng.sample(SKILLS, len(SKILLS))]
    picked = [idea for round_ in zip_longest(*shuffled) for idea in round_ if idea][:length]
    return [idea for ideas in SKILLS for idea in ideas if idea in picked]
