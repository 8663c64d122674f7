"""The hunts: for a learner's weak beads, and for piles to crack. No learner may import this.

A weak bead is one that a person can bring it to draw, and that then leaves them a forced win.
Mirror images share a cup and a colour, so they count once.
A pile is cracked once the learner has worked out how to win from it.
"""

from functools import cache
from math import inf
from random import Random
from typing import TypeGuard

from engine.exact import is_unbeatable, reachable
from engine.game import Move, Position, Result, Seat, SmallGame
from engine.games.nim import Nim
from engine.graph import Node
from engine.learner import Learner
from engine.learners.hindsight import UNKNOWN, WON, Hindsight
from engine.learners.matchbox import Matchbox
from engine.solver import solve


def is_on(learner: Learner | None) -> TypeGuard[Matchbox]:
    return isinstance(learner, Matchbox) and learner.game.is_a_hunt


def weak_beads(learner: Matchbox, start: Position, seat: Seat) -> int:
    """How many it has in games from `start`, when it sits in `seat`."""
    values, root = solve(learner.game).values, learner.graph.locate(start).node
    return sum(
        bool(count) and values[child.index] == Result.WIN
        for node, own_turn in reachable(learner.beads, root, learner.game.turn(start) == seat)
        if own_turn and node.has_cup
        for count, child in zip(learner.beads(node), node.children, strict=True)
    )


def stalk(learner: Matchbox, position: Position) -> Move | None:
    """The person's move that is likeliest to beat it, and then the quickest. None if none can."""

    @cache
    def to_move(node: Node) -> tuple[float, float]:
        """The chance of winning, and minus the fewest moves that it could take."""
        if node.result is not None:
            return (1, 0) if node.result == Result.WIN else (0, -inf)
        return max(map(to_wait, node.children))

    @cache
    def to_wait(node: Node) -> tuple[float, float]:
        held = zip(learner.beads(node), node.children, strict=True)
        if not (onward := [(count, *to_move(child)) for count, child in held if count]):
            return (1, 0) if node.result in (None, Result.LOSS) else (0, -inf)
        chance = sum(count * won for count, won, _ in onward) / sum(learner.beads(node))
        return round(chance, 12), max(speed for *_, speed in onward) - 1

    place = learner.graph.locate(position)
    prospects = dict(zip(place.moves, map(to_wait, place.node.children), strict=True))
    best = max(prospects, key=prospects.__getitem__)
    return best if prospects[best][0] else None


def has_piles(learner: Learner | None) -> TypeGuard[Hindsight]:
    """Whether it is one that cracks piles."""
    return isinstance(learner, Hindsight) and isinstance(learner.game, Nim)


@cache
def winnable_piles(game: SmallGame[Position]) -> tuple[Node, ...]:
    """The piles that there are to crack: those that can be won, and offer a choice of moves."""
    solution = solve(game)
    won = (node for node in solution.graph.cups if solution.values[node.index] == Result.WIN)
    return tuple(node for node in won if len(node.moves) > 1)


def cracked(learner: Hindsight) -> int:
    return sum(learner.bounds(node) == WON for node in winnable_piles(learner.game))


def next_start(learner: Hindsight, rng: Random) -> Position:
    """A start that it has not yet judged, or any start once it has judged them all."""
    starts = learner.game.starts()
    fresh = [each for each in starts if learner.bounds(learner.graph.locate(each).node) == UNKNOWN]
    return rng.choice(fresh or starts)


def sure_wins(learner: Matchbox) -> list[tuple[Position, Seat]]:
    """Each start and seat in which it can't be beaten, beginning with those where it is second."""
    return [
        (start, seat)
        for seat in (Seat.SECOND, Seat.FIRST)
        for start in learner.game.starts()
        if is_unbeatable(
            learner.beads, learner.graph.locate(start).node, learner.game.turn(start) == seat
        )
    ]
