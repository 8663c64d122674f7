"""What `hindsight` has worked out about each position: the `judged` and `sources` of its file."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from engine.evidence import Source
from engine.fields import FileError, as_object, at, shown
from engine.file_causes import FileCause, Part, Where
from engine.game import Result
from engine.games.typed import tidy
from engine.graph import Node
from engine.learner import Data
from engine.learners.cup_reader import CupReader


class Bounds(NamedTuple):
    """The worst and the best that the result can be with best play, for the player to move."""

    at_least: int = Result.LOSS
    at_most: int = Result.WIN

    @property
    def is_exact(self) -> bool:
        return self.at_least == self.at_most


UNKNOWN = Bounds()
WON, LOST = Bounds(Result.WIN, Result.WIN), Bounds(Result.LOSS, Result.LOSS)
DRAWN = Bounds(Result.DRAW, Result.DRAW)
# By the words of the learner file.
BOUNDS = {
    "won": WON,
    "lost": LOST,
    "drawn": DRAWN,
    "not lost": Bounds(Result.DRAW, Result.WIN),
    "not won": Bounds(Result.LOSS, Result.DRAW),
}
WORDS = {bounds: word for word, bounds in BOUNDS.items()}


def backed_up(node: Node, judged: Mapping[Node, Bounds]) -> Bounds:
    """What follows for a position from where its moves lead, or from how the game ends there."""
    if node.result is not None:
        return Bounds(node.result, node.result)
    onward = [judged.get(child, UNKNOWN) for child in node.children]
    return Bounds(-min(each.at_most for each in onward), -min(each.at_least for each in onward))


def read_verdicts(reader: CupReader, file: Data) -> Data:
    """A file's `judged` and `sources`, checked and fit to load. Raises FileError.

    Each verdict must follow from those on the positions after it, so all of them are true.
    """
    words = _by_node(reader, file, "judged", BOUNDS)
    judged = {node: BOUNDS[word] for node, word in words.items()}
    # Endings first, so that the first fault named is a cause and not a consequence.
    for node in sorted(judged, key=lambda node: node.index):
        claimed, known = judged[node], backed_up(node, judged)
        if claimed.at_least > known.at_least or claimed.at_most < known.at_most:
            place = Where(Part.POSITION, position=shown(node.key))
            raise FileError(FileCause.VERDICT_DOES_NOT_FOLLOW, place=place, word=shown(words[node]))
    sources = _by_node(reader, file, "sources", [each.value for each in Source])
    return {
        "judged": {node.key: word for node, word in words.items()},
        "sources": {node.key: word for node, word in sources.items() if judged.get(node) == WON},
    }


def _by_node(reader: CupReader, file: Data, key: str, allowed: Collection[str]) -> dict[Node, str]:
    """A key of the file that gives positions one of the allowed words each."""
    found: dict[Node, str] = {}
    for text, value in as_object(file.get(key, {}), key).items():
        with at(key), at(Where(Part.POSITION, position=shown(text))):
            node = reader.position(text)[1].node
            if (word := tidy(str(value))) not in allowed:
                raise FileError(FileCause.UNKNOWN_KEY, key=shown(value), keys=tuple(allowed))
            if found.setdefault(node, word) != word:
                raise FileError(FileCause.MIRRORED_TALLIES_DIFFER)
    return found
