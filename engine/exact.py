"""Exact judgements of a matchbox learner, over every game it could play. Nothing is sampled."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from engine.game import Result
from engine.graph import Node

# How often a player picks each colour at a node. All zeros means that it resigns.
Beads: TypeAlias = Callable[[Node], Sequence[int]]


def reachable(beads: Beads, start: Node, moves_first: bool) -> Iterator[tuple[Node, bool]]:
    """Every position that some opponent and some draw lead to, and whether the learner moves."""
    stack = [(start, moves_first)]
    seen = set(stack)
    while stack:
        node, own_turn = state = stack.pop()
        yield state
        for colour, child in enumerate(node.children):
            step = (child, not own_turn)
            if step not in seen and (not own_turn or beads(node)[colour]):
                seen.add(step)
                stack.append(step)


def is_unbeatable(beads: Beads, start: Node, moves_first: bool) -> bool:
    """Whether no opponent can ever win from `start`, whatever beads are drawn."""
    for node, own_turn in reachable(beads, start, moves_first):
        if node.result == (Result.LOSS if own_turn else Result.WIN):
            return False
        if own_turn and node.children and not any(beads(node)):
            return False
    return True


def is_mastered(beads: Beads, values: Sequence[Result], start: Node, moves_first: bool) -> bool:
    """Whether no opponent can make it throw away a position that is not already lost."""
    for node, own_turn in reachable(beads, start, moves_first):
        if own_turn and node.children and values[node.index] != Result.LOSS:
            held = [child for child, count in zip(node.children, beads(node), strict=True) if count]
            if not held or any(values[child.index] == Result.WIN for child in held):
                return False
    return True


def win_chance(beads: Beads | None, opponent: Beads, start: Node, moves_first: bool) -> float:
    """The chance of beating `opponent`. With no beads given, the best that any player can do."""

    @cache
    def chance(node: Node, own_turn: bool) -> float:
        if node.result is not None:
            return float(node.result == (Result.WIN if own_turn else Result.LOSS))
        player = beads if own_turn else opponent
        if player is None:
            return max(chance(child, False) for child in node.children)
        counts = player(node)
        if not any(counts):
            return float(not own_turn)
        pairs = zip(counts, node.children, strict=True)
        return sum(n * chance(child, not own_turn) for n, child in pairs if n) / sum(counts)

    return chance(start, moves_first)
