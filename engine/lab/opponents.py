"""The lab's opponents, as the replies among which each picks uniformly."""

from collections.abc import Callable, Mapping, Sequence

from engine.game import Result
from engine.graph import Node
from engine.learners.matchbox import Matchbox
from engine.learners.student import ITSELF
from engine.solver import solve


class Opponent:
    # Whether it changes as the learner does, and with it the best possible result.
    adapts = False

    def __init__(self, replies: Sequence[Sequence[Node]] | Mapping[int, Sequence[Node]]) -> None:
        # By node index: where each move that it might make leads.
        self.replies = replies

    def beads(self, node: Node) -> Sequence[int]:
        replies, children = self.replies[node.index], node.children
        # Two colours can lead to the same place, which must count once.
        return [replies.count(to) * (children.index(to) == c) for c, to in enumerate(children)]

    def watch(self, path: Sequence[Node]) -> None:
        """Called after the learner has studied a game, if this opponent adapts."""


def _random(learner: Matchbox) -> Opponent:
    return Opponent([[node.children[c] for c in node.legal] for node in learner.graph.nodes])


def _perfect(learner: Matchbox) -> Opponent:
    solution = solve(learner.game)
    best = ((node, solution.best_colours(node)) for node in learner.graph.nodes)
    return Opponent(
        [[node.children[c] for c in node.legal if c in colours] for node, colours in best]
    )


class _Lazy(dict[int, Sequence[Node]]):
    def __init__(self, compute: Callable[[int], Sequence[Node]]) -> None:
        self._compute = compute

    def __missing__(self, index: int) -> Sequence[Node]:
        return self._compute(index)


class Punisher(Opponent):
    """Reads the beads before each game, and maximises its chance of winning that game."""

    adapts = True

    def __init__(self, learner: Matchbox) -> None:
        super().__init__(_Lazy(self._best))
        self._learner, self._solution = learner, solve(learner.game)
        # Its chance of winning from each node, on its own turn and on the learner's.
        self._to_move: dict[Node, float] = {}
        self._to_wait: dict[Node, float] = {}

    def watch(self, path: Sequence[Node]) -> None:
        graph = self._learner.graph
        for node in graph.nodes if self._learner.generalises else graph.ancestors(path):
            self._to_move.pop(node, None)
            self._to_wait.pop(node, None)

    def _best(self, index: int) -> Sequence[Node]:
        node, values = self._learner.graph.nodes[index], self._solution.values
        # Among equal chances it plays soundly, so it gives nothing away for no gain.
        ranks = [(round(self._waiting(child), 12), -values[child.index]) for child in node.children]
        best = max(ranks, default=None)
        return [node.children[colour] for colour in node.legal if ranks[colour] == best]

    def _moving(self, node: Node) -> float:
        if (chance := self._to_move.get(node)) is None:
            ended = float(node.result == Result.WIN)
            chance = self._to_move[node] = max(map(self._waiting, node.children), default=ended)
        return chance

    def _waiting(self, node: Node) -> float:
        if (chance := self._to_wait.get(node)) is None:
            cup = self._learner.cups[node.index]
            if total := sum(cup):
                pairs = zip(cup, node.children, strict=True)
                chance = sum([n * self._moving(child) for n, child in pairs if n]) / total
            else:
                chance = float(node.result in (None, Result.LOSS))
            self._to_wait[node] = chance
        return chance


class Itself(Opponent):
    """The learner in both seats. It draws beads, so it has no replies."""

    adapts = True

    def __init__(self, learner: Matchbox) -> None:
        super().__init__(())
        self._learner = learner

    def beads(self, node: Node) -> Sequence[int]:
        return self._learner.beads(node)


OPPONENTS: Mapping[str, Callable[[Matchbox], Opponent]] = {
    "random": _random,
    "perfect": _perfect,
    "punisher": Punisher,
    ITSELF: Itself,
}
