"""A matchbox learner that learns from everything it saw, on both sides of the board.

It knows the rules, so it can tell that an untried move leads to a position it remembers. About a
position that it has not seen it assumes nothing, not even whether the game would be over.
"""

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import prod

from engine.evidence import Basis
from engine.game import Position, Result, SmallGame
from engine.graph import Node
from engine.learner import Data
from engine.learners.cup_reader import CupReader
from engine.learners.matchbox import Draw, Matchbox
from engine.learners.sightings import Sightings, read_seen

# The chance of not being lost after an untried move of its own, and after an unseen reply.
UNTRIED_MOVE, UNSEEN_REPLY = 0.5, 0.8


@dataclass(frozen=True, slots=True)
class Belief:
    # Proven bounds on the result for the player to move.
    at_least: int = Result.LOSS
    at_most: int = Result.WIN
    # The chance that the prover is not lost here, on its own turn and on its opponent's.
    sound_to_move: float = UNSEEN_REPLY
    sound_to_wait: float = UNTRIED_MOVE


UNSEEN = Belief()


class Prover(Matchbox):
    rule = "prover"
    shown_by = "bot.views.machines.prover:ProverView"
    can_run_out = False

    def __init__(self, game: SmallGame[Position]) -> None:
        super().__init__(game)
        self._seen = Sightings(self.graph)
        # The rest follows from that memory.
        self._beliefs = [UNSEEN] * len(self.graph.nodes)
        self._contenders: dict[Node, list[int]] = {}

    def belief(self, node: Node) -> Belief:
        return self._beliefs[node.index]

    def study(self, path: Sequence[Node], draws: Sequence[Draw], result: int) -> bool:
        if not path or path[-1].result is None:
            return False
        reranked = self._back_up(self._seen.add(path))
        # Mean results have moved too, which matters wherever they break a tie.
        parents = {parent for node in path for parent in self.graph.parents[node.index]}
        tied = {parent for parent in parents if len(self._contenders[parent]) > 1}
        changed = [self._refill(node) for node in reranked | tied]
        return any(changed)

    def dump(self) -> Data:
        return {**super().dump(), "seen": self._seen.dump()}

    def load(self, data: Data) -> None:
        """Listed cups stand only until it has seen where one of their moves leads."""
        super().load(data)
        for node in self._back_up(self._seen.load(data.get("seen", {}))):
            self._refill(node)

    def _read_memory(self, reader: CupReader, file: Data) -> Data:
        return {"seen": read_seen(reader, file)}

    def _back_up(self, newly_seen: Iterable[Node]) -> set[Node]:
        """Rethink from the endings upward. Returns the positions whose moves were ranked anew."""
        queued = set(newly_seen)
        # Children have lower indices than their parents.
        queue = sorted(node.index for node in queued)
        reranked: set[Node] = set()
        while queue:
            node = self.graph.nodes[heapq.heappop(queue)]
            belief, old = self._weigh(node), self.belief(node)
            self._beliefs[node.index] = belief
            if old is UNSEEN or belief != old:
                for parent in self.graph.parents[node.index]:
                    reranked.add(parent)
                    if self._seen.visits[parent.index] and parent not in queued:
                        queued.add(parent)
                        heapq.heappush(queue, parent.index)
        for node in reranked:
            ranks = [_rank(self.belief(child)) for child in node.children]
            best = max(ranks)
            self._contenders[node] = [colour for colour, rank in enumerate(ranks) if rank == best]
        return reranked

    def _weigh(self, node: Node) -> Belief:
        if (result := node.result) is not None:
            return Belief(result, result, float(result >= 0), float(result <= 0))
        onward = [self._beliefs[child.index] for child in node.children]
        return Belief(
            at_least=max(-each.at_most for each in onward),
            at_most=max(-each.at_least for each in onward),
            sound_to_move=1 - prod(1 - each.sound_to_wait for each in onward),
            sound_to_wait=prod(each.sound_to_move for each in onward),
        )

    def _refill(self, node: Node) -> bool:
        """One bead for each contender with the best mean result. Returns whether that is new."""
        means = {colour: self._mean(node.children[colour]) for colour in self._contenders[node]}
        best = max(means.values())
        cup = [int(means.get(colour) == best) for colour in range(len(node.moves))]
        changed = cup != self.cups[node.index]
        self.cups[node.index] = cup
        return changed

    def _mean(self, child: Node) -> float:
        """The mean result of moving to `child`."""
        return -self._seen.scores[child.index] / (self._seen.visits[child.index] or 1)

    def _at_stake(self, path: Sequence[Node], drawn: Sequence[tuple[Node, int]]) -> Iterable[Node]:
        others = sorted(self.graph.ancestors(path), key=lambda node: -node.index)
        ordered = dict.fromkeys([*(node for node, _ in drawn), *path, *others])
        return (node for node in ordered if node.has_cup)

    def _basis(self, node: Node) -> Basis:
        onward = [self.belief(child) for child in node.children]
        if any(each.at_most == Result.LOSS for each in onward):
            return Basis.PROVEN_WIN
        if any(each.at_most == Result.DRAW for each in onward):
            return Basis.PROVEN_SAFE
        if all(each.at_least == Result.WIN for each in onward):
            return Basis.PROVEN_LOST
        if any(each is not UNSEEN for each in onward):
            return Basis.BEST_GUESS
        return Basis.BEADS if self._is_touched(node) else Basis.UNEXPLORED


def _rank(after: Belief) -> tuple[bool, bool, bool, float]:
    """How good a move is, given what is believed about the position it leaves the opponent."""
    proven_win, proven_safe = after.at_most < 0, after.at_most <= 0
    return proven_win, proven_safe, after.at_least <= 0, round(after.sound_to_wait, 12)
