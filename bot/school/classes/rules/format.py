"""What a challenge format is."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from math import floor
from statistics import fmean
from typing import TypeAlias

from bot.i18n import Words
from engine.evidence import BeadLesson
from engine.exact import win_chance
from engine.game import Position, Seat
from engine.games import GAMES
from engine.hunt import weak_beads
from engine.lab.opponents import OPPONENTS
from engine.learners import new_matchbox
from engine.learners.matchbox import Matchbox

MOST_GAMES = 500
# The score, given the learner after a game, the score before it, and what the game taught.
Scoring: TypeAlias = Callable[[Matchbox, int, BeadLesson | None], int]


class Unit(StrEnum):
    """What a budget is counted in. Its words are in screens/units.py."""

    GAME = auto()
    QUESTION = auto()
    STEP = auto()
    PROGRAM = auto()


@dataclass(frozen=True, kw_only=True)
class Assignment:
    """The terms of one kind of challenge, and what people are told of it.

    Words that are marked with `lazy` are translated. A plain string is shown as it is.
    """

    name: str
    title: Words
    # For the menu, for the students as they start, and for the reveal.
    summary: Words
    brief: Words
    moral: Words
    # What a score means, in a sentence that a parent could follow.
    meaning: Words = ""
    # For a teacher who is choosing: the idea that it teaches, and about how long it takes.
    teaches: Words = ""
    minutes: int = 15
    # The default budget, in `unit`s, and the lowest scores for gold and silver with it.
    games: int
    medals: tuple[int, int] | None
    unit: Unit = Unit.GAME
    # The option that sets the budget, as in `8 questions`. People type it, so it is not wording.
    budget_option: str = "games"
    # The budgets that a teacher may set.
    budgets: range = range(1, MOST_GAMES + 1)
    games_a_day: int | None = None
    # The student is told the score after this many games, so that they think and don't just probe.
    shown_every: int = 1
    # Whether the class plays one learner, until it is unbeatable.
    shared: bool = False
    # Whether the learner gains nothing from a student who always wins.
    needs_wins: bool = False
    # The games whose right moves it asks for. They are kept from a student until they finish.
    asks_about: Sequence[str] = ()
    # Full marks, apart from any extra credit.
    out_of: int = 100
    # For how many beats after the close it runs on the card and the projector, before its reveal.
    live_beats: int = 0
    allows_teams: bool = False
    # Whether a team shares one budget and one score. If not, each member has their own.
    pools_games: bool = True
    # Whether finished work can be changed until the close, so that nothing is used up.
    is_revisable: bool = False
    # Whether the budget can be raised once it is open.
    takes_more: bool = False

    @property
    def suits_teams(self) -> bool:
        return self.allows_teams and not self.shared

    @property
    def untaught_score(self) -> int:
        """The score before anything has been done."""
        return 0


@dataclass(frozen=True, kw_only=True)
class Format(Assignment):
    """An assignment to teach a fresh learner, by playing it."""

    game: str
    rule: str
    # If there are several, the student picks one for each game.
    starts: Sequence[Position]
    score: Scoring
    seat: Seat = Seat.FIRST
    allows_teams: bool = True
    takes_more: bool = True

    def new_learner(self) -> Matchbox:
        return new_matchbox(GAMES[self.game], self.rule)

    def class_score(self, learner: Matchbox) -> int:
        """The percentage of a shared learner's weak beads that are gone."""
        left = weak_beads(learner, self.starts[0], self.seat.other)
        return max(100 * (self._weak_at_first - left) // self._weak_at_first, 0)

    @cached_property
    def _weak_at_first(self) -> int:
        return weak_beads(self.new_learner(), self.starts[0], self.seat.other)

    @cached_property
    def untaught_score(self) -> int:
        return self.score(self.new_learner(), 0, None)


def winning_chance(learner: Matchbox, positions: Iterable[Position]) -> int:
    """Its mean chance, in percent, of beating the perfect player by moving from each position."""
    perfect = OPPONENTS["perfect"](learner).beads
    nodes = (learner.graph.locate(position).node for position in positions)
    return floor(
        100 * fmean(win_chance(learner.beads, perfect, node, True) for node in nodes) + 0.5
    )


# By name. `bot/features.py` fills it in.
FORMATS: dict[str, Assignment] = {}
