"""The meter after a game: a learner's strength then and now and, if that has stalled, why."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from engine.exact import reachable
from engine.game import Position, Result, Seat, SmallGame
from engine.graph import graph_of
from engine.learner import Learner
from engine.learners.matchbox import Matchbox
from engine.learners.student import Student
from engine.match import Match
from engine.solver import solve
from engine.strength import best_strength, exact_strength, sparring_strength

# It has stalled after this many games in a row that each gained less than this.
STALLED_AFTER, LEAST_GAIN = 3, 0.01
# In a short test, luck alone can cost this much.
_TEST_MARGIN = 0.1


class Brake(StrEnum):
    """What holds a learner back."""

    # Nothing: it is about as strong as this measure can show.
    AT_ITS_BEST = "at_its_best"
    LOST_SEAT = "lost_seat"
    OWN_MOVES_ONLY = "own_moves_only"
    FEW_GAMES = "few_games"


@dataclass(frozen=True, slots=True)
class Meter:
    """Stored with a game, so its fields are a file format. Strengths run from 0 to 1."""

    before: float
    after: float
    # The most that any player could reach. None if the strengths come from a test.
    best: float | None = None
    test_games: int = 0
    # How many games in a row have gained next to nothing.
    slow_games: int = 0
    # Empty until it has stalled. The main one comes first.
    brakes: tuple[Brake, ...] = ()
    # The rule to try, if it learns from its own moves only.
    instead: str = ""


def strength_before(learner: Learner, match: Match, seat: Seat, last: Meter | None) -> float:
    """A test is not played again, so its change takes in any rehearsal since the `last` game."""
    return last.after if last and not learner.exact else _measured(learner, match, seat).after


def read_meter(
    learner: Learner, match: Match, seat: Seat, before: float, last: Meter | None
) -> Meter:
    """The meter, once `learner` has learned from `match`."""
    now = _measured(learner, match, seat)
    slow_games = (last.slow_games if last else 0) + 1 if now.after - before < LEAST_GAIN else 0
    brakes = _brakes(learner, match, seat, now) if slow_games >= STALLED_AFTER else ()
    game = learner.game
    unwatchful = Brake.OWN_MOVES_ONLY in brakes and isinstance(game, SmallGame)
    instead = watching_rule(game) if unwatchful else ""
    return replace(now, before=before, slow_games=slow_games, brakes=brakes, instead=instead)


def _measured(learner: Learner, match: Match, seat: Seat) -> Meter:
    if isinstance(learner, Student):
        tested = sparring_strength(learner, match.backdrop.day)
        return Meter(tested, tested, test_games=learner.sparring_games)
    assert isinstance(learner, Matchbox)
    setting = learner.graph.locate(match.start).node, learner.game.turn(match.start) == seat
    exact = exact_strength(learner.game, learner.beads, *setting)
    return Meter(exact, exact, best_strength(learner.game, *setting))


def _brakes(learner: Learner, match: Match, seat: Seat, now: Meter) -> tuple[Brake, ...]:
    if now.after >= (1 - _TEST_MARGIN if now.best is None else now.best - LEAST_GAIN):
        return (Brake.AT_ITS_BEST,)
    if not isinstance(learner, Matchbox):
        return (Brake.FEW_GAMES,)
    value = solve(learner.game).value(match.start)
    lost = value == (Result.LOSS if learner.game.turn(match.start) == seat else Result.WIN)
    found = {
        Brake.LOST_SEAT: lost,
        Brake.OWN_MOVES_ONLY: not learner.watches and match.result_for(seat) == Result.LOSS,
        Brake.FEW_GAMES: True,
    }
    return tuple(brake for brake, holds in found.items() if holds)


@cache
def watching_rule(game: SmallGame[Position]) -> str:
    """The rule that gains from a person's moves. `watch` does only if the seats share cups."""
    graph = graph_of(game)
    every = reachable(lambda node: [1] * len(node.moves), graph.locate(game.start()).node, True)
    cups = [node for node, _ in every if node.has_cup]
    return "watch" if len(cups) > len(set(cups)) else "goal"
