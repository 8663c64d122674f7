"""The lesson's bead rule, applied to both sides' moves, with Gardner's throwing out.

It knows where a move leads, but judges only the positions that it has met in a game.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from engine.evidence import Basis, BeadDraw, BeadLesson, Finding, Source
from engine.fields import FileError, shown
from engine.file_causes import FileCause, Part, Where
from engine.game import Position, Result, Seat, SmallGame
from engine.graph import Node
from engine.learner import Data
from engine.learners.beads import BEAD_RULES
from engine.learners.cup_reader import CupReader
from engine.learners.matchbox import Draw, Matchbox
from engine.learners.verdicts import (
    BOUNDS,
    DRAWN,
    LOST,
    UNKNOWN,
    WON,
    WORDS,
    Bounds,
    backed_up,
    read_verdicts,
)
from engine.match import Choice, Match

__all__ = ["LOST", "UNKNOWN", "WON", "Bounds", "Hindsight"]

_CLASSIC = BEAD_RULES["cups"]
_BASES = {WON: Basis.PROVEN_WIN, DRAWN: Basis.PROVEN_SAFE, LOST: Basis.PROVEN_LOST}


class Hindsight(Matchbox):
    rule = "hindsight"
    shown_by = "bot.views.machines.hindsight:HindsightView"
    can_run_out = False

    def __init__(self, game: SmallGame[Position]) -> None:
        super().__init__(game, _CLASSIC.start)
        self._judged: dict[Node, Bounds] = {}
        # For each position that it cracked by seeing a winning move there, who made that move.
        self._sources: dict[Node, Source] = {}

    def bounds(self, node: Node) -> Bounds:
        """What it has worked out about a position."""
        return self._judged.get(node, UNKNOWN)

    def choose(self, position: Position, rng: Random) -> Choice:
        choice = super().choose(position, rng)
        if not isinstance(why := choice.why, BeadDraw):
            return choice
        source = self._sources.get(self.graph.by_key[why.cup])
        return Choice(choice.move, replace(why, kind="hindsight", source=source))

    def learn(self, match: Match, seat: Seat) -> BeadLesson | None:
        path = [self.graph.locate(position).node for position in match.positions]
        undecided = [
            (node, reached)
            for node, reached in pairwise(path)
            if len(node.moves) > 1 and not self.bounds(node).is_exact
        ]
        if (lesson := super().learn(match, seat)) is None:
            return None
        findings = (self._finding(*step) for step in undecided if self.bounds(step[0]).is_exact)
        return replace(lesson, findings=tuple(findings))

    def study(self, path: Sequence[Node], draws: Sequence[Draw], result: int) -> bool:
        # Playing itself, it is shown the path once, and then has learned from both sides.
        if not path or (ending := path[-1].result) is None:
            return False
        self._judged[path[-1]] = Bounds(ending, ending)
        movers_result, colours_changed = int(ending), False
        for node, reached in reversed(list(pairwise(path))):
            movers_result = -movers_result
            cup = self.cups[node.index]
            if node.has_cup:
                _reward(cup, node, reached, movers_result)
            if self.bounds(node).is_exact:
                continue
            colours_changed |= self._judge(node)
            if node.has_cup and self.bounds(node) == WON and self.bounds(reached) == LOST:
                is_own = any(opened is cup for opened, _ in draws)
                self._sources[node] = Source.OWN if is_own else Source.OPPONENT
        return colours_changed

    def dump(self) -> Data:
        nodes = sorted(self._judged, key=lambda node: -node.index)
        return {
            **super().dump(),
            "judged": {node.key: WORDS[self._judged[node]] for node in nodes},
            "sources": {n.key: self._sources[n].value for n in nodes if n in self._sources},
        }

    def load(self, data: Data) -> None:
        super().load(data)
        by_key = self.graph.by_key
        self._judged = {by_key[key]: BOUNDS[word] for key, word in data.get("judged", {}).items()}
        self._sources = {by_key[key]: Source(word) for key, word in data.get("sources", {}).items()}

    def read(self, file: Data) -> None:
        """Also refuses beads for a move that falls short of what it has worked out there."""
        super().read(file)
        for node, known in self._judged.items():
            held = (to for n, to in zip(self.beads(node), node.children, strict=True) if n)
            if known.is_exact and any(-self.bounds(to).at_most < known.at_least for to in held):
                place = Where(Part.CUP, cup=shown(node.key))
                raise FileError(FileCause.BEADS_CONTRADICT_VERDICT, place=place, word=WORDS[known])

    def _read_memory(self, reader: CupReader, file: Data) -> Data:
        return read_verdicts(reader, file)

    def _judge(self, node: Node) -> bool:
        """Note what follows from where its moves lead, and keep only the moves worth making.

        Returns whether any colour ran out or came back.
        """
        if (found := backed_up(node, self._judged)) != UNKNOWN:
            self._judged[node] = found
        cup, kept = self.cups[node.index], self._worth_making(node, found)
        held = [*map(bool, cup)]
        cup[:] = [count if stays else 0 for count, stays in zip(cup, kept, strict=True)]
        if found == LOST or not any(cup):  # so that it never resigns
            cup[:] = [max(count, int(stays)) for count, stays in zip(cup, kept, strict=True)]
        return held != [*map(bool, cup)]

    def _worth_making(self, node: Node, found: Bounds) -> list[bool]:
        """For each move, whether it may beat the result that is sure, or makes that one sure."""
        sure = found.at_least
        return [
            found == LOST or -each.at_least > sure or -each.at_most == sure > Result.LOSS
            for each in map(self.bounds, node.children)
        ]

    def _finding(self, node: Node, reached: Node) -> Finding:
        """Names the move that was played, if that one has been kept."""
        kept = [colour for colour, count in enumerate(self.beads(node)) if count]
        colour = max(kept, key=lambda colour: node.children[colour] is reached)
        result = Result(self.bounds(node).at_least)
        source = self._sources.get(node) if node.children[colour] is reached else None
        return Finding(node.key, result, node.moves[colour], source)

    def _at_stake(self, path: Sequence[Node], drawn: Sequence[tuple[Node, int]]) -> Iterable[Node]:
        return (node for node in path if node.has_cup)

    def _basis(self, node: Node) -> Basis:
        return _BASES.get(self.bounds(node), Basis.BEADS)


def _reward(cup: list[int], node: Node, reached: Node, result: int) -> None:
    change = _CLASSIC.win if result == Result.WIN else _CLASSIC.loss
    for colour, child in enumerate(node.children):
        if child is reached and cup[colour]:
            cup[colour] = max(cup[colour] + change, _CLASSIC.floor)
