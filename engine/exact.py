"""Exact judgements of a matchbox learner, over every game it could play. Nothing is sampled."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from engine.game import Result
from engine.graph import Node

# The count of each colour in a node's cup.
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
