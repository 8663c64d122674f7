"""A small game compiled once into a graph, with symmetric positions folded into one node.

The graph holds the rules and nothing else. Who wins from where is the solver's business.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from engine.game import Move, Position, Result, SmallGame


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """A position and its symmetric twins. A *colour* is an index into `moves`."""

    index: int
    key: str
    position: Position = field(repr=False)
    has_cup: bool = field(repr=False)
    # For the player to move, once the game is over.
    result: Result | None = field(repr=False)
    # Moves that are mirror images of each other appear once.
    moves: tuple[Move, ...] = field(repr=False)
    children: tuple["Node", ...] = field(repr=False)
    # The colour of each legal move, so that a uniform pick here is uniform over legal moves.
    legal: tuple[int, ...] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Place:
    """Where an actual position lies in the graph."""

    node: Node
    # The colour of each legal move.
    colours: Mapping[Move, int]
    # The actual move for each colour.
    moves: tuple[Move, ...]


class Graph:
    def __init__(self, game: SmallGame[Position]) -> None:
        self.game = game
        # Children come before their parents, so one pass works backward from the endings.
        self.nodes: list[Node] = []
        self.by_key: dict[str, Node] = {}
        self._places: dict[Position, Place] = {}
        roots = [self._compile(start) for start in game.starts()]
        # The fewest moves from any start, by node index.
        self.depths = _depths(roots, self.nodes)
        self.cups = [node for node in self.nodes if node.has_cup]
        self.parents: list[list[Node]] = [[] for _ in self.nodes]
        for node in self.nodes:
            for child in dict.fromkeys(node.children):
                self.parents[child.index].append(node)

    def ancestors(self, nodes: Iterable[Node]) -> set[Node]:
        """`nodes`, and every node from which a game can reach one of them."""
        stack = list(nodes)
        found = set(stack)
        while stack:
            for parent in self.parents[stack.pop().index]:
                if parent not in found:
                    found.add(parent)
                    stack.append(parent)
        return found

    def locate(self, position: Position) -> Place:
        """The position's place in the graph. Raises KeyError if no game reaches it."""
        if position not in self._places:
            key, to_key = self._fold(position)
            node = self.by_key[self.game.write_position(key)]
            colours = {move: node.moves.index(image) for move, image in to_key.items()}
            moves = [min(m for m in colours if colours[m] == c) for c in range(len(node.moves))]
            self._places[position] = Place(node, colours, tuple(moves))
        return self._places[position]

    def _fold(self, position: Position) -> tuple[Position, dict[Move, Move]]:
        """The twin that stands for `position`, and what each legal move is called there."""
        twins = list(self.game.symmetries(position))
        key = max((twin for twin, _ in twins), key=self._preference)
        carriers = [carry for twin, carry in twins if twin == key]
        return key, {m: min(carry(m) for carry in carriers) for m in self.game.moves(position)}

    def _preference(self, position: Position) -> tuple[int, str]:
        # Stored learners are keyed by this choice: the shortest text, with pieces to the left.
        text = self.game.write_position(position)
        return -len(text), text

    def _compile(self, position: Position) -> Node:
        game = self.game
        position, _ = self._fold(position)
        key = game.write_position(position)
        if key not in self.by_key:
            _, images = self._fold(position)
            moves = tuple(dict.fromkeys(images.values()))
            children = tuple(self._compile(game.play(position, move)) for move in moves)
            outcome = game.outcome(position)
            self.by_key[key] = Node(
                index=len(self.nodes),
                key=key,
                position=position,
                has_cup=game.has_cup(position),
                result=outcome.result_for(game.turn(position)) if outcome else None,
                moves=moves,
                children=children,
                legal=tuple(moves.index(image) for image in images.values()),
            )
            self.nodes.append(self.by_key[key])
        return self.by_key[key]


def _depths(roots: list[Node], nodes: list[Node]) -> list[int]:
    depths = dict.fromkeys(roots, 0)
    queue = list(roots)
    for node in queue:
        for child in node.children:
            if child not in depths:
                depths[child] = depths[node] + 1
                queue.append(child)
    return [depths[node] for node in nodes]


@cache
def graph_of(game: SmallGame[Position]) -> Graph:
    return Graph(game)
