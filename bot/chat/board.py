"""A board as plain data: enough to draw it, read it aloud and play on it, knowing no rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from bot.chat.actions import Action
from bot.chat.text import Text
from storage.lazy import Lazy


class Layout(StrEnum):
    SQUARES = auto()
    # Play is on the dark squares. The light ones are gaps.
    CHEQUERED = auto()
    # Points joined by `Diagram.links`, with gaps between them.
    POINTS = auto()
    # Loose pieces, with no board under them.
    PILE = auto()


class Trace(StrEnum):
    """What the last move did to a cell."""

    NONE = auto()
    LEFT = auto()
    ARRIVED = auto()
    TAKEN = auto()


class Role(StrEnum):
    """A cell's part in the move being chosen."""

    NONE = auto()
    # Its piece can move.
    MOVABLE = auto()
    SELECTED = auto()
    # A tap here completes a move.
    TARGET = auto()


class Cell(NamedTuple):
    # From the top left, as this person sees the board.
    row: int
    column: int
    # As moves write it. Empty for a gap, where no piece can ever stand.
    name: str
    # The symbol of the piece on it, or empty, and the number of the seat that owns the piece.
    mark: str
    side: int | None
    # All of it in words, for a screen reader.
    spoken: str
    trace: Trace
    role: Role
    # All of it in a few characters, for a key.
    label: str
    # What a tap sends. Every cell has an answer, and no two of a board send the same.
    action: Action
    # Whether a hint or a proposed move starts or ends here.
    is_suggested: bool = False


@dataclass(frozen=True)
class Diagram:
    layout: Layout
    rows: int
    columns: int
    # The board as it stands in the screen's text, if it does. A front end that shows the cells
    # puts `guide` in its place.
    written: Text
    guide: Text
    # In reading order. Only a pile may leave places out.
    cells: Lazy[Sequence[Cell]] = Lazy()
    # The names of the cells that a line joins.
    links: Sequence[tuple[str, str]] = ()
    # What its picture says that its cells don't, such as the men in hand.
    status: str = ""
    # Whether it only illustrates the text, and so takes up none of a keyboard.
    is_figure: bool = False
    # The actions of the moves' buttons that taps on the cells make needless.
    covers: Sequence[Action] = ()
    # The game's, with which the heading in the screen's text begins.
    title: str = ""
