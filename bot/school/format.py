"""What a challenge format is."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import floor
from statistics import fmean
from typing import TypeAlias

from engine.evidence import BeadLesson
from engine.exact import win_chance
from engine.game import Position, Seat
from engine.games import GAMES
from engine.lab.opponents import OPPONENTS
from engine.learners import new_matchbox
from engine.learners.matchbox import Matchbox

# The score, given the learner after a game, the score before it, and what the game taught.
Scoring: TypeAlias = Callable[[Matchbox, int, BeadLesson | None], int]


@dataclass(frozen=True)
class Format:
    name: str
    title: str
    # For the menu, for the students as they start, and for the reveal.
    summary: str
    brief: str
    moral: str
    game: str
    rule: str
    # If there are several, the student picks one for each game.
    starts: Sequence[Position]
    games: int
    score: Scoring
    medals: tuple[int, int] | None
    seat: Seat = Seat.FIRST
    games_a_day: int | None = None
    # The student is told the score after this many games, so that they think and don't just probe.
    shown_every: int = 1
    # Whether the class plays one learner, until it is unbeatable.
    shared: bool = False
    # Whether the learner gains nothing from a student who always wins.
    needs_wins: bool = False

    def new_learner(self) -> Matchbox:
        return new_matchbox(GAMES[self.game], self.rule)

    @cached_property
    def untaught_score(self) -> int:
        return self.score(self.new_learner(), 0, None)


def strength(learner: Matchbox, positions: Iterable[Position]) -> int:
    """Its mean chance, in percent, of beating the perfect player by moving from each position."""
    perfect = OPPONENTS["perfect"](learner).beads
    nodes = (learner.graph.locate(position).node for position in positions)
    return floor(
        100 * fmean(win_chance(learner.beads, perfect, node, True) for node in nodes) + 0.5
    )
