"""Makes a question on any idea, ready to be stored and shown."""

from collections.abc import Callable, Mapping
from random import Random

from bot.chat.text import dump_spans
from bot.school.quiz.rules import cups as cup_puzzles
from bot.school.quiz.rules import piles as pile_puzzles
from bot.school.quiz.rules.ideas import Idea
from bot.school.quiz.screens import cups, kinds, limits, piles
from bot.school.quiz.screens.draft import Draft
from engine.game import Result
from storage.quizzes import Question

_DRAFTS: Mapping[Idea, Callable[[Random], Draft]] = {
    Idea.BEST_TAKE: lambda rng: piles.best_take(pile_puzzles.best_take(rng)),
    Idea.LOST_PILE: lambda rng: piles.lost_pile(pile_puzzles.lost_pile(rng)),
    Idea.AFTER_A_WIN: lambda rng: cups.update(cup_puzzles.update(Result.WIN, rng)),
    Idea.AFTER_A_LOSS: lambda rng: cups.update(cup_puzzles.update(Result.LOSS, rng)),
    Idea.CHANCE: lambda rng: cups.chance(cup_puzzles.chance(rng)),
    Idea.BEAD_OUT: lambda rng: cups.bead_out(cup_puzzles.bead_out(rng)),
    Idea.OPPONENTS: lambda rng: rng.choice(limits.OPPONENTS),
    Idea.REASONS: lambda rng: rng.choice(limits.REASONS),
    Idea.CHANGES: lambda rng: rng.choice(limits.CHANGES),
    Idea.NAME_THE_KIND: kinds.name_the_kind,
    Idea.SPOT_THE_KIND: kinds.spot_the_kind,
}


def pose(idea: Idea, rng: Random) -> Question:
    draft = _DRAFTS[idea](rng)
    spans = dump_spans(draft.text.spans)
    choices = tuple(rng.sample(draft.choices, len(draft.choices)))
    return Question(idea, spans, choices, draft.figure)
