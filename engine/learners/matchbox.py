"""The matchbox learner: a cup of beads for each position, and a colour for each move."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.evidence import BeadChange, BeadDraw, BeadLesson
from engine.game import Move, Position, Result, Seat, SmallGame
from engine.graph import Node, graph_of
from engine.learner import Data, Record
from engine.learners.rules import BeadRule
from engine.match import RESIGN, Choice, Match


@dataclass(frozen=True, slots=True)
class Cup:
    key: str
    # The fewest moves in which a game gets here.
    depth: int
    beads: dict[Move, int]
    touched: bool


class Matchbox:
    def __init__(self, game: SmallGame[Position], bead_rule: BeadRule) -> None:
        self.game = game
        self.bead_rule = bead_rule
        self.record = Record()
        self.graph = graph_of(game)
        self._beads = [self._new_cup(node) for node in self.graph.nodes]

    @property
    def rule(self) -> str:
        return self.bead_rule.name

    def beads(self, node: Node) -> Sequence[int]:
        """The count of each colour. A forced move without a cup counts as one bead."""
        return self._beads[node.index]

    def choose(self, position: Position, rng: Random) -> Choice:
        place = self.graph.locate(position)
        node = place.node
        if not node.has_cup:
            return Choice(place.moves[0])
        beads = self.beads(node)
        held = dict(zip(node.moves, beads, strict=True))
        if not any(beads):
            return Choice(RESIGN, BeadDraw(node.key, held, None))
        [colour] = rng.choices(range(len(beads)), beads)
        return Choice(place.moves[colour], BeadDraw(node.key, held, node.moves[colour]))

    def learn(self, match: Match, seat: Seat) -> BeadLesson | None:
        # A resignation proves nothing about the beads drawn: counted as a win, it would let
        # `prune` throw out a cup's only correct move.
        if match.outcome is None or match.resigned_by(seat.other):
            return None
        result = match.outcome.result_for(seat)
        draws = []
        for position, turn in match.history(seat):
            place = self.graph.locate(position)
            if turn.seat == seat and turn.move != RESIGN and place.node.has_cup:
                draws.append((place.node, place.colours[turn.move]))
        before = {node: list(self.beads(node)) for node, _ in draws}
        self.bead_rule.apply([(self._beads[node.index], c) for node, c in draws], result)
        self.record = self.record.after(result)
        return self._lesson(result, draws, before)

    def describe(self) -> tuple[Cup, ...]:
        return tuple(
            Cup(
                node.key,
                self.graph.depths[node.index],
                dict(zip(node.moves, self.beads(node), strict=True)),
                touched=self.beads(node) != self._new_cup(node),
            )
            for node in self.graph.cups
        )

    def dump(self) -> Data:
        touched = (cup for cup in self.describe() if cup.touched)
        return {"cups": {cup.key: {m: n for m, n in cup.beads.items() if n} for cup in touched}}

    def load(self, data: Data) -> None:
        for key, beads in data["cups"].items():
            node = self.graph.by_key[key]
            self._beads[node.index] = [beads.get(move, 0) for move in node.moves]

    def _new_cup(self, node: Node) -> list[int]:
        each = self.bead_rule.beads_at(self.graph.depths[node.index] // 2) if node.has_cup else 1
        return [each] * len(node.moves)

    def _lesson(
        self, result: Result, draws: Sequence[tuple[Node, int]], before: dict[Node, list[int]]
    ) -> BeadLesson:
        changes, unchanged = [], []
        for node, old in before.items():
            for colour, count in enumerate(self.beads(node)):
                change = BeadChange(node.key, node.moves[colour], old[colour], count)
                if count != old[colour]:
                    changes.append(change)
                elif (node, colour) in draws:
                    unchanged.append(change)
        return BeadLesson(result, tuple(changes), tuple(unchanged))
