"""The `goal` rule: its cups hold the moves that look best, given its memory and its guess."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from engine.evidence import Basis, BeadDraw, BeadLesson, Guess, Theory
from engine.fields import checked
from engine.game import Position, Result, Seat, SmallGame
from engine.graph import Graph, Node
from engine.learner import Data, Record
from engine.learners.cup_reader import CupReader
from engine.learners.goal.conjecture import Conjecture
from engine.learners.goal.imagination import Imagination
from engine.learners.goal.world import World, world_of
from engine.learners.matchbox import Draw, Matchbox
from engine.learners.sightings import Sightings, read_seen
from engine.match import Choice, Match


class GoalLearner(Matchbox):
    rule = "goal"
    shown_by = "bot.views.machines.goal:GoalView"
    can_run_out = False
    generalises = True
    # Learning from a game rethinks every cup.
    quick = False

    def __init__(self, game: SmallGame[Position]) -> None:
        super().__init__(game)
        self._untouched = _even_cups(self.graph)
        self.cups = list(map(list, self._untouched))
        self._seen = Sightings(self.graph)
        # What it gave up most recently. All else follows from what it has seen.
        self._refuted = Guess()
        self._thoughts: tuple[Conjecture, Imagination] | None = None

    def __getstate__(self) -> tuple[SmallGame[Position], Record, Data]:
        # A worker has its own Graph and World, so they need not travel.
        return self.game, self.record, self.dump()

    def __setstate__(self, state: tuple[SmallGame[Position], Record, Data]) -> None:
        game, record, data = state
        GoalLearner.__init__(self, game)
        self.record = record
        self.load(data)

    @property
    def world(self) -> World:
        return world_of(self.graph)

    @property
    def theory(self) -> Theory:
        return Theory(self._conjecture.guess, self._refuted)

    def choose(self, position: Position, rng: Random) -> Choice:
        choice = super().choose(position, rng)
        if not isinstance(choice.why, BeadDraw):
            return choice
        return Choice(choice.move, replace(choice.why, kind="goal", theory=self.theory))

    def learn(self, match: Match, seat: Seat) -> BeadLesson | None:
        before = self._conjecture.guess
        if (lesson := super().learn(match, seat)) is None:
            return None
        held = self._conjecture.guess
        new = Guess(
            tuple(shape for shape in held.shapes if shape not in before.shapes),
            None if held.no_move == before.no_move else held.no_move,
        )
        return replace(lesson, theory=Theory(held, self._conjecture.refutes(before), new))

    def study(self, path: Sequence[Node], draws: Sequence[Draw], result: int) -> bool:
        if not path or path[-1].result is None:
            return False
        before = self._conjecture
        if not self._seen.add(path):
            return False
        self._thoughts = None
        self._refuted = self._conjecture.refutes(before.guess) or self._refuted
        return self._refill()

    def dump(self) -> Data:
        refuted = {
            "shapes": [list(map(list, shape)) for shape in self._refuted.shapes],
            "no_move": None if self._refuted.no_move is None else int(self._refuted.no_move),
        }
        return {**super().dump(), "seen": self._seen.dump(), "refuted": refuted}

    def write(self) -> Data:
        """The file's keys. Once it has learned, they list every cup, to need no defaults."""
        stored = self.dump()
        if not (stored["cups"] or stored["seen"]):
            return stored
        held = ((cup.key, cup.beads.items()) for cup in reversed(self.describe()))
        cups = {key: {move: n for move, n in beads if n} for key, beads in held}
        return {**stored, "cups": cups}

    def load(self, data: Data) -> None:
        """Stored cups are taken on trust, which spares it thinking them out for every move."""
        super().load(data)
        seen = self._seen.load(data.get("seen", {}))
        refuted = data.get("refuted", {})
        shapes = tuple(tuple(map(tuple, shape)) for shape in refuted.get("shapes", ()))
        no_move = refuted.get("no_move")
        self._refuted = Guess(shapes, None if no_move is None else Result(no_move))
        self._thoughts = None
        if seen and data.get("imported"):
            self._refill()

    def _read_memory(self, reader: CupReader, file: Data) -> Data:
        refuted = checked(Guess, file.get("refuted") or {}, "refuted")
        # It is only ever shown, so a shape that this game lacks is simply dropped.
        shapes = dict.fromkeys(shape for shape in refuted.shapes if shape in self.world.shapes)
        return {
            "seen": read_seen(reader, file),
            "refuted": {"shapes": list(shapes), "no_move": refuted.no_move},
            "imported": True,
        }

    def _think(self) -> tuple[Conjecture, Imagination]:
        if self._thoughts is None:
            seen = self._seen.nodes
            conjecture = Conjecture(self.world, seen)
            self._thoughts = conjecture, Imagination(self.world, seen, conjecture)
        return self._thoughts

    @property
    def _conjecture(self) -> Conjecture:
        return self._think()[0]

    @property
    def _imagination(self) -> Imagination:
        return self._think()[1]

    def _cup(self, node: Node) -> list[int]:
        pairs = zip(self._untouched[node.index], self._imagination.best(node), strict=True)
        return [count * best for count, best in pairs]

    def _refill(self) -> bool:
        """Returns whether any cup changed."""
        changed = False
        for node in self.graph.cups:
            if (cup := self._cup(node)) != self.cups[node.index]:
                self.cups[node.index], changed = cup, True
        return changed

    def _at_stake(self, path: Sequence[Node], drawn: Sequence[tuple[Node, int]]) -> Iterable[Node]:
        ordered = dict.fromkeys([*(node for node, _ in drawn), *path, *reversed(self.graph.cups)])
        return (node for node in ordered if node.has_cup)

    def _basis(self, node: Node) -> Basis:
        # Beads from a file without a memory are not its own thinking.
        own = self._cup(node) == self.beads(node)
        return self._imagination.basis(node) if own else Basis.BEADS


@cache
def _even_cups(graph: Graph) -> Sequence[list[int]]:
    """A bead for each legal move. One a colour would favour the centre, and so beat random."""
    return [[node.legal.count(c) for c in range(len(node.moves))] for node in graph.nodes]
