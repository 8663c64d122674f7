"""Makes a question on any idea, and puts a stored one in its reader's language.

No draw of the dice depends on wording, so one seed gives the same question in every language.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random

from bot.chat.text import dump_spans
from bot.i18n import ENGLISH, current_language, reading_in
from bot.school.quiz.rules import cups as cup_puzzles
from bot.school.quiz.rules import piles as pile_puzzles
from bot.school.quiz.rules.ideas import Idea
from bot.school.quiz.screens import cups, kinds, limits, piles
from bot.school.quiz.screens.draft import Draft
from engine.game import Result
from storage.quizzes import Asked, Question, Quiz

_DRAFTS: Mapping[Idea, Callable[[Random], Draft]] = {
    Idea.BEST_TAKE: lambda rng: piles.best_take(pile_puzzles.best_take(rng)),
    Idea.LOST_PILE: lambda rng: piles.lost_pile(pile_puzzles.lost_pile(rng)),
    Idea.AFTER_A_WIN: lambda rng: cups.update(cup_puzzles.update(Result.WIN, rng)),
    Idea.AFTER_A_LOSS: lambda rng: cups.update(cup_puzzles.update(Result.LOSS, rng)),
    Idea.CHANCE: lambda rng: cups.chance(cup_puzzles.chance(rng)),
    Idea.BEAD_OUT: lambda rng: cups.bead_out(cup_puzzles.bead_out(rng)),
    Idea.OPPONENTS: lambda rng: rng.choice(limits.opponents()),
    Idea.REASONS: lambda rng: rng.choice(limits.reasons()),
    Idea.CHANGES: lambda rng: rng.choice(limits.changes()),
    Idea.NAME_THE_KIND: kinds.name_the_kind,
    Idea.SPOT_THE_KIND: kinds.spot_the_kind,
}


def pose(idea: Idea, rng: Random) -> Question:
    draft = _DRAFTS[idea](rng)
    spans = dump_spans(draft.text.spans)
    choices = tuple(rng.sample(draft.choices, len(draft.choices)))
    return Question(idea, spans, choices, draft.figure)


def seed_of(quiz: Quiz, number: int) -> str:
    return f"{quiz.seed}:{number}"


def in_english(idea: Idea, seed: str) -> Question:
    """The question as it is stored, whoever is to read it."""
    with reading_in(ENGLISH):
        return pose(idea, Random(seed))


def for_reader(stored: Question, seed: str) -> Question:
    """A stored question in the reader's language, unless its seed now gives a different one."""
    code = current_language().code
    return stored if code == ENGLISH else _posed_again(stored, seed, code)


def worded(quiz: Quiz, asked: Asked) -> Asked:
    return replace(asked, question=for_reader(asked.question, seed_of(quiz, asked.number)))


@lru_cache(maxsize=512)
def _posed_again(stored: Question, seed: str, code: str) -> Question:
    idea = Idea(stored.topic)
    if in_english(idea, seed) != stored:
        return stored
    with reading_in(code):
        return pose(idea, Random(seed))
