"""The meter after a game: a learner's strength then and now and, if that has stalled, why."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from engine.exact import reachable
from engine.game import Position, Result, Seat, SmallGame
from engine.graph import graph_of
from engine.learner import Learner
from engine.learners.matchbox import Matchbox
from engine.match import Match
from engine.solver import solve
from engine.strength import Strength, strength

# Goes up whenever strength is defined anew, since stored figures then mean something else.
SCALE = 1
# It has stalled when so many games in a row have gained less than this between them.
STALLED_AFTER, LEAST_GAIN = 3, 0.01


class Brake(StrEnum):
    """What holds a learner back."""

    # Nothing: it is within a point of the best possible.
    AT_ITS_BEST = "at_its_best"
    LOST_SEAT = "lost_seat"
    OWN_MOVES_ONLY = "own_moves_only"
    FEW_GAMES = "few_games"


@dataclass(frozen=True, slots=True)
class Meter:
    """Stored with a game, so its fields are a file format. Strengths run from 0 to 1."""

    before: float
    after: float
    # How many games in a row have brought no gain, over the strength that it had before them.
    slow_games: int = 0
    slow_from: float = 0
    # Empty until it has stalled. The main one comes first.
    brakes: tuple[Brake, ...] = ()
    # Whether an earlier game of these slow ones had brakes.
    was_stalled: bool = False
    # The rule to try, if it learns from its own moves only.
    instead: str = ""
    # The most that luck can move the figure. It is 0 where the figure is exact.
    margin: float = 0
    margin_before: float = 0
    scale: int = 0

    @property
    def is_current(self) -> bool:
        """Whether its figures are on today's scale. No others may be shown or compared."""
        return self.scale == SCALE

    @property
    def strength(self) -> Strength:
        return Strength(self.after, self.margin)

    @property
    def points(self) -> int:
        return self.strength.points

    @property
    def gain(self) -> int:
        """The change in points, or 0 if luck could account for it."""
        return self.strength.gain_over(Strength(self.before, self.margin_before))


def strength_before(learner: Learner, last: Meter | None) -> Strength:
    """The `last` game's figure if there is one, so the change takes in any rehearsal since."""
    return last.strength if last and last.is_current else strength(learner)


def read_meter(learner: Learner, before: Strength, last: Meter | None, advanced: bool) -> Meter:
    """The meter after a lesson. If a hunt has `advanced`, the game was not a slow one."""
    now = strength(learner)
    meter = Meter(
        before.value, now.value, margin=now.margin, margin_before=before.margin, scale=SCALE
    )
    if last and last.is_current and last.slow_games:
        slow = replace(
            meter,
            slow_games=last.slow_games + 1,
            slow_from=last.slow_from,
            was_stalled=last.was_stalled or bool(last.brakes),
        )
    else:
        slow = replace(meter, slow_games=1, slow_from=before.value)
    has_gained = now.value - slow.slow_from >= max(now.margin, LEAST_GAIN)
    return meter if advanced or has_gained else slow


def with_brakes(meter: Meter, learner: Learner, match: Match, seat: Seat, streak: int) -> Meter:
    """The meter with what holds `learner` back, if it has stalled. `streak` counts its losses."""
    # Even a gain that is only rounding would contradict talk of a stall.
    if meter.slow_games < STALLED_AFTER or meter.gain > 0:
        return meter
    if not isinstance(learner, Matchbox):
        has_room = meter.after + meter.margin < 1
        return replace(meter, brakes=(Brake.FEW_GAMES,) if has_room else ())
    if meter.after >= 1 - LEAST_GAIN:
        return replace(meter, brakes=(Brake.AT_ITS_BEST,))
    game, keeps_losing = learner.game, streak >= STALLED_AFTER
    lost = Result.LOSS if game.turn(match.start) == seat else Result.WIN
    found = {
        Brake.OWN_MOVES_ONLY: keeps_losing and not learner.watches,
        Brake.LOST_SEAT: keeps_losing and solve(game).value(match.start) == lost,
        Brake.FEW_GAMES: True,
    }
    brakes = tuple(brake for brake, holds in found.items() if holds)
    instead = watching_rule(game) if found[Brake.OWN_MOVES_ONLY] else ""
    return replace(meter, brakes=brakes, instead=instead)


@cache
def watching_rule(game: SmallGame[Position]) -> str:
    """The rule that gains from a person's moves. `watch` does only if the seats share cups."""
    graph = graph_of(game)
    every = reachable(lambda node: [1] * len(node.moves), graph.locate(game.start()).node, True)
    cups = [node for node, _ in every if node.has_cup]
    return "watch" if len(cups) > len(set(cups)) else "goal"
