"""Solves a small game backward from its endings. No learner may import this."""

from functools import cache

from engine.game import Move, Position, Result, SmallGame
from engine.graph import Node, graph_of


class Solution:
    def __init__(self, game: SmallGame[Position]) -> None:
        self.graph = graph_of(game)
        # For the player to move under best play, by node index.
        self.values: list[Result] = []
        for node in self.graph.nodes:
            onward = (Result(-self.values[child.index]) for child in node.children)
            self.values.append(max(onward) if node.result is None else node.result)

    def value(self, position: Position) -> Result:
        """The result for the player to move, if both sides play perfectly."""
        return self.values[self.graph.locate(position).node.index]

    def best_colours(self, node: Node) -> list[int]:
        """The colours that keep the position's value. In a lost position, that is all of them."""
        value = self.values[node.index]
        return [c for c, child in enumerate(node.children) if -self.values[child.index] == value]

    def best_moves(self, position: Position) -> list[Move]:
        place = self.graph.locate(position)
        best = self.best_colours(place.node)
        return [move for move, colour in place.colours.items() if colour in best]


@cache
def solve(game: SmallGame[Position]) -> Solution:
    return Solution(game)
