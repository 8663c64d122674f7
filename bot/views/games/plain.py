"""The view of a game that has only its rules: positions and moves are shown as it writes them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from inspect import cleandoc
from math import ceil
from textwrap import shorten

from bot.chat.screen import ROOM, Rows, rows_of
from bot.chat.text import Text, block
from bot.i18n import ENGLISH, Lazy, Noun, _, lazy, reading_in, translated
from bot.views.games.base import (
    CupSaying,
    GameView,
    Keypad,
    MatchboxGameView,
    Shelf,
    Twin,
    in_pages,
)
from bot.views.games.solutions import Worked, for_any
from bot.views.pictures.sheet import Sheet
from engine.game import Game, Move, Position, SmallGame, every_move
from engine.graph import graph_of
from engine.learners.matchbox import Cup

# In characters. Discord refuses a label of over 80.
LONGEST_RULES, LONGEST_PITCH, LONGEST_LABEL, LONGEST_CUP_NAME = 700, 90, 80, 8
# The characters that fit across a phone's row of buttons.
ROW_LENGTH = 30
MOVES_LISTED, CUPS_PER_PAGE = 10, 9
# The last row holds the board's tools.
MOVE_ROWS = ROOM - 1
MOST_GROUPS, SMALLEST_GROUP = 16, 10


class PlainView(GameView):
    # For a game that does not describe itself.
    pitch = rules = translated("Take turns to pick a move.")

    def __init__(self, game: Game[Position]) -> None:
        self.game = game
        self.title = re.sub("[-_]", " ", game.name[0].upper() + game.name[1:])
        # A dataclass that has no docstring is given its signature as one.
        written = cleandoc(type(game).__doc__ or "")
        if not written or written.startswith(f"{type(game).__name__}("):
            return
        self.rules = shorten(written, LONGEST_RULES, placeholder="…")
        self.pitch = shorten(
            re.split(r"(?<=[.!?]) ", self.rules)[0], LONGEST_PITCH, placeholder="…"
        )

    def board(self, position: Position, last_move: Move | None) -> Text:
        return block(self.game.write_position(position).splitlines())

    def prompt(self, position: Position) -> str:
        return _("Your move.")

    def label(self, move: Move) -> str:
        return _clipped(move, LONGEST_LABEL)

    def allowed(self, moves: Sequence[Move]) -> str:
        if len(moves) > MOVES_LISTED:
            return _(
                "The board has a button for each move, such as {move}.", move=self.label(moves[0])
            )
        return super().allowed([self.label(move) for move in moves])

    def keypad(self, position: Position, button: Keypad) -> Rows:
        buttons = [button(move, self.label(move)) for move in self.game.moves(position)]
        readable = ROW_LENGTH // max(len(each.label) for each in buttons)
        return rows_of(buttons, min(max(readable, ceil(len(buttons) / MOVE_ROWS)), ROOM))


class PlainMatchboxView(PlainView, MatchboxGameView):
    game: SmallGame[Position]
    twin = Twin.MATCHING
    rows_pictured = 2

    def group_of(self, move: Move) -> str | None:
        with reading_in(ENGLISH):  # the same for every reader, and for buttons that have been sent
            return self.group_label(move)

    def group_label(self, move: Move) -> str:
        return str(_groups(self.game)[move])

    @property
    def variations(self) -> Mapping[str, SmallGame[Position]]:
        return {self.title: self.game}

    def worked_solution(self, game: SmallGame[Position]) -> Worked:
        return for_any(game, lambda position: self.board(position, None))

    def cup_id(self, key: str) -> str:
        return _cup_labels(self.game)[key]

    def of_cup_in_play(self, saying: CupSaying, key: str, **fields: object) -> str:
        return saying.position.format(
            cup=_clipped(" / ".join(key.splitlines()), ROW_LENGTH), **fields
        )

    def cup_heading(self, key: str) -> Noun:
        if self.cup_id(key) == key:
            return self.cup_name(key)
        return Noun(f"{self.cup_name(key)} ({' / '.join(key.splitlines())})")

    def bead_name(self, move: Move) -> str:
        return self.label(move)

    def shelves(self, cups: Sequence[Cup], used: Sequence[str]) -> list[Shelf]:
        ordered = sorted(cups, key=lambda cup: (cup.depth, cup.key))
        if len(ordered) <= CUPS_PER_PAGE:
            return [Shelf(lazy("All cups"), ordered)]
        if last := [cup for cup in ordered if cup.key in used[:CUPS_PER_PAGE]]:
            opening = Shelf(lazy("Cups last used or changed"), last)
        else:
            opening = Shelf(lazy("The first cups"), ordered[:CUPS_PER_PAGE])
        return [opening, *in_pages(lazy("All cups"), ordered, CUPS_PER_PAGE)]

    def draw(self, sheet: Sheet) -> bytes:
        from bot.views.pictures.plain import draw_cups

        return draw_cups(sheet)


@cache
def _cup_labels(game: SmallGame[Position]) -> Mapping[str, str]:
    """Labels by key: the positions themselves if they are all short, and otherwise numbers."""
    graph = graph_of(game)
    keys = [node.key for node in sorted(graph.cups, key=lambda n: (graph.depths[n.index], n.key))]
    if all(len(key) <= LONGEST_CUP_NAME and key.isprintable() for key in keys):
        return {key: key for key in keys}
    return {key: str(number) for number, key in enumerate(keys, start=1)}


@cache
def _groups(game: SmallGame[Position]) -> Mapping[Move, Lazy]:
    """Each move's first tap, which is named for the first and last moves that it leads to."""
    moves = every_move(game)
    size = max(ceil(len(moves) / MOST_GROUPS), SMALLEST_GROUP)
    runs = [moves[at : at + size] for at in range(0, len(moves), size)]
    ends = [(_clipped(run[0], 8), _clipped(run[-1], 8)) for run in runs]
    # Translators: A button that opens a range of moves.
    labels = [lazy("{first} to {last}", context="moves", first=a, last=z) for a, z in ends]
    # The English label goes in a button's data, which has little room.
    if len(set(ends)) < len(ends) or any(len((a + z).encode()) > 36 for a, z in ends):
        labels = [lazy("Moves, part {part}", part=part) for part in range(1, len(runs) + 1)]
    return {move: labels[at] for at, run in enumerate(runs) for move in run}


def _clipped(text: str, longest: int) -> str:
    """The words without their middle if need be, since similar moves differ at either end."""
    half = (longest - 1) // 2
    return text if len(text) <= longest else f"{text[:half]}…{text[-half:]}"
