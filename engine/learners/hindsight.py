"""The lesson's bead rule, applied to both sides' moves, with Gardner's throwing out.

It knows where a move leads, but judges only the positions that it has met in a game.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.game import Position, Result, SmallGame
from engine.graph import Node
from engine.learner import Data
from engine.learners.beads import BEAD_RULES
from engine.learners.matchbox import Draw, Matchbox

_CLASSIC = BEAD_RULES["cups"]


class Bounds(NamedTuple):
    """What it has worked out about a position, for the player to move."""

    at_least: int = Result.LOSS
    at_most: int = Result.WIN


UNKNOWN = Bounds()
WON, LOST = Bounds(Result.WIN, Result.WIN), Bounds(Result.LOSS, Result.LOSS)
# The words of the learner file.
_VERDICTS = {
    WON: "won",
    LOST: "lost",
    Bounds(Result.DRAW, Result.DRAW): "drawn",
    Bounds(Result.DRAW, Result.WIN): "not lost",
    Bounds(Result.LOSS, Result.DRAW): "not won",
}
_BOUNDS = {word: bounds for bounds, word in _VERDICTS.items()}


class Hindsight(Matchbox):
    rule = "hindsight"
    can_run_out = False

    def __init__(self, game: SmallGame[Position]) -> None:
        super().__init__(game, _CLASSIC.start)
        self._judged: dict[Node, Bounds] = {}

    def bounds(self, node: Node) -> Bounds:
        return self._judged.get(node, UNKNOWN)

    def study(self, path: Sequence[Node], draws: Sequence[Draw], result: int) -> bool:
        # Playing itself, it is shown the path once, and then has learned from both sides.
        if not path or (ending := path[-1].result) is None:
            return False
        self._judged[path[-1]] = Bounds(ending, ending)
        movers_result, colours_changed = int(ending), False
        for node, reached in reversed(list(pairwise(path))):
            movers_result = -movers_result
            cup = self.cups[node.index]
            held = [*map(bool, cup)]
            if node.has_cup:
                _reward(cup, node, reached, movers_result)
            self._judge(node)
            colours_changed |= held != [*map(bool, cup)]
        return colours_changed

    def dump(self) -> Data:
        judged = sorted(self._judged.items(), key=lambda each: -each[0].index)
        return {**super().dump(), "judged": {node.key: _VERDICTS[each] for node, each in judged}}

    def load(self, data: Data) -> None:
        super().load(data)
        for key, word in data.get("judged", {}).items():
            self._judged[self.graph.by_key[key]] = _BOUNDS[word]

    def _judge(self, node: Node) -> None:
        """Note what follows from where its moves lead, and keep only the moves worth making."""
        onward = [self.bounds(child) for child in node.children]
        sure = max(-each.at_most for each in onward)
        if (found := Bounds(sure, max(-each.at_least for each in onward))) != UNKNOWN:
            self._judged[node] = found
        # A move stays if it may do better than the result that is sure, or makes that one sure.
        kept = [
            found == LOST or -each.at_least > sure or -each.at_most == sure > Result.LOSS
            for each in onward
        ]
        cup = self.cups[node.index]
        cup[:] = [count if stays else 0 for count, stays in zip(cup, kept, strict=True)]
        if found == LOST or not any(cup):  # so that it never resigns
            cup[:] = [max(count, stays) for count, stays in zip(cup, map(int, kept), strict=True)]

    def _at_stake(self, path: Sequence[Node], drawn: Sequence[tuple[Node, int]]) -> Iterable[Node]:
        return (node for node in path if node.has_cup)


def _reward(cup: list[int], node: Node, reached: Node, result: int) -> None:
    change = _CLASSIC.win if result == Result.WIN else _CLASSIC.loss
    for colour, child in enumerate(node.children):
        if child is reached and cup[colour]:
            cup[colour] = max(cup[colour] + change, _CLASSIC.floor)
