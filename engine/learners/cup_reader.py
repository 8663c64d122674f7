"""Reads cups from a file, however each board in it was turned or mirrored."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import ClassVar, Protocol

from engine.fields import FileError, as_object, at, shown, whole_number
from engine.file_causes import FileCause, Part, Where
from engine.game import GameError, Move, Position
from engine.games.typed import tidy
from engine.graph import Graph, Node, Place
from engine.learner import Data, Learner, dump_learner


class HasCups(Learner, Protocol):
    graph: Graph
    can_run_out: ClassVar[bool]

    def beads(self, node: Node) -> Sequence[int]: ...


def _without_spreadsheet_habits(text: str, known: Collection[str] = ()) -> str:
    """`8` for `Cup 8`, `'8` or `8.0`, unless the game itself writes it that way."""
    if text in known:
        return text
    # A cell loses the spaces at its ends, and they may be a board's empty squares.
    if len(padded := [each for each in known if each.strip() == text]) == 1:
        return padded[0]
    word, _, number = tidy(text).removeprefix("'").rpartition(" ")
    if word in ("", "cup", "take"):
        with suppress(FileError):
            return str(whole_number(number))
    return text


class CupReader:
    """Collects counts, in whichever orientation each board was written, into a learner's cups."""

    def __init__(self, learner: HasCups) -> None:
        self.learner = learner
        # Each board as it was written: where it first appeared, and each colour's count and source.
        self._boards: dict[Position, tuple[Where | str, dict[int, tuple[int, Where | str]]]] = {}

    def position(self, text: str) -> tuple[Position, Place]:
        written = _without_spreadsheet_habits(text, self.learner.graph.by_key)
        position = self.learner.game.read_position(written)
        try:
            return position, self.learner.graph.locate(position)
        except KeyError:
            raise FileError(FileCause.NO_GAME_REACHES_IT, position=shown(text)) from None

    def add_cup(self, cup: str, source: Where | str) -> tuple[Position, Place]:
        position, place = self.position(cup)
        if not place.node.has_cup:
            raise FileError(FileCause.NO_CUP, cup=shown(cup))
        self._boards.setdefault(position, (source, {}))
        return position, place

    def add(self, cup: str, move: str, count: int, source: Where | str) -> None:
        position, place = self.add_cup(cup, source)
        game = self.learner.game
        chosen = game.find_move(position, _without_spreadsheet_habits(move, place.colours))
        try:
            game.play(position, chosen)
        except GameError as error:
            raise FileError(
                FileCause.ILLEGAL_MOVE, move=shown(move), cup=shown(cup), error=error
            ) from None
        counts = self._boards[position][1]
        earlier, where = counts.setdefault(place.colours[chosen], (count, source))
        if earlier != count:
            raise FileError(FileCause.COUNTS_DIFFER, count=count, other=where, earlier=earlier)

    def add_all(self, cups: Data) -> None:
        """Add the "cups" of a JSON file."""
        for cup, beads in cups.items():
            with at(source := Where(Part.CUP, cup=shown(cup))):
                self.add_cup(cup, source)
                moves = as_object(beads).items()
            for move, count in moves:
                with at(source := Where(Part.MOVE, cup=shown(cup), move=shown(move))):
                    self.add(cup, move, whole_number(count), source)

    def finish(self, extra: Data | None = None) -> Data:
        """The whole learner. `extra` holds its other keys, already checked."""
        cups: dict[Node, tuple[dict[Move, int], Where | str]] = {}
        for position, (source, counts) in self._boards.items():
            node = self.learner.graph.locate(position).node
            beads = {node.moves[colour]: count for colour, (count, _) in counts.items() if count}
            earlier, where = cups.setdefault(node, (beads, source))
            if earlier != beads:
                raise FileError(FileCause.MIRRORED_CUPS_DIFFER, place=source, other=where)
        listed = {node.key: beads for node, (beads, _) in cups.items()}
        self.learner.load({**(extra or {}), "cups": listed})
        for node, (beads, source) in cups.items():
            if list(self.learner.beads(node)) != [beads.get(move, 0) for move in node.moves]:
                raise FileError(FileCause.BEADS_CONTRADICT_WHAT_THE_PROVER_SAW, place=source)
            if not beads and not self.learner.can_run_out:
                raise FileError(FileCause.RULE_HAS_NO_EMPTY_CUP, place=source)
        return dump_learner(self.learner)
