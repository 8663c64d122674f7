"""The view of a game that has only its rules: positions and moves are shown as it writes them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from inspect import cleandoc
from math import ceil
from textwrap import shorten

from bot.chat.screen import ROOM, Rows, rows_of
from bot.chat.text import Text, block
from bot.views.games.base import GameView, Keypad, MatchboxGameView, Shelf, in_pages
from bot.views.games.solutions import Worked, for_any
from bot.views.pictures.sheet import Sheet
from bot.views.words import either
from engine.game import Ending, Game, Move, Position, SmallGame, every_move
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
    def __init__(self, game: Game[Position]) -> None:
        self.game = game
        self.title = re.sub("[-_]", " ", game.name[0].upper() + game.name[1:])
        # A dataclass that has no docstring is given its signature as one.
        written = cleandoc(type(game).__doc__ or "")
        if not written or written.startswith(f"{type(game).__name__}("):
            written = "Take turns to pick a move."
        self.rules = shorten(written, LONGEST_RULES, placeholder="…")
        self.pitch = shorten(
            re.split(r"(?<=[.!?]) ", self.rules)[0], LONGEST_PITCH, placeholder="…"
        )

    def board(self, position: Position, last_move: Move | None) -> Text:
        return block(self.game.write_position(position).splitlines())

    def prompt(self, position: Position) -> str:
        return "Your move."

    def ending(self, reason: Ending, winner: str, loser: str) -> str:
        return "the game is over"

    def label(self, move: Move) -> str:
        return _clipped(move, LONGEST_LABEL)

    def allowed(self, moves: Sequence[Move]) -> str:
        if len(moves) > MOVES_LISTED:
            return f"The board has a button for each move, such as {self.label(moves[0])}."
        return f"You can play {either(map(self.label, moves))}."

    def keypad(self, position: Position, button: Keypad) -> Rows:
        buttons = [button(move, self.label(move)) for move in self.game.moves(position)]
        readable = ROW_LENGTH // max(len(each.label) for each in buttons)
        return rows_of(buttons, min(max(readable, ceil(len(buttons) / MOVE_ROWS)), ROOM))


class PlainMatchboxView(PlainView, MatchboxGameView):
    game: SmallGame[Position]
    twin = "a matching position"
    rows_pictured = 2

    def group_of(self, move: Move) -> str | None:
        return _groups(self.game)[move]

    @property
    def variations(self) -> Mapping[str, SmallGame[Position]]:
        return {self.title: self.game}

    def worked_solution(self, game: SmallGame[Position]) -> Worked:
        return for_any(game, lambda position: self.board(position, None))

    def cup_name(self, key: str) -> str:
        return f"cup {_cup_labels(self.game)[key]}"

    def cup_in_play(self, key: str) -> str:
        return f"the cup for “{_clipped(' / '.join(key.splitlines()), ROW_LENGTH)}”"

    def cup_heading(self, key: str) -> str:
        if _cup_labels(self.game)[key] == key:
            return self.cup_name(key)
        return f"{self.cup_name(key)} ({' / '.join(key.splitlines())})"

    def bead_name(self, move: Move) -> str:
        return self.label(move)

    def shelves(self, cups: Sequence[Cup], used: Sequence[str]) -> list[Shelf]:
        ordered = sorted(cups, key=lambda cup: (cup.depth, cup.key))
        if len(ordered) <= CUPS_PER_PAGE:
            return [Shelf("All cups", ordered)]
        if last := [cup for cup in ordered if cup.key in used[:CUPS_PER_PAGE]]:
            opening = Shelf("Cups last used or changed", last)
        else:
            opening = Shelf("The first cups", ordered[:CUPS_PER_PAGE])
        return [opening, *in_pages("All cups", ordered, CUPS_PER_PAGE)]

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
def _groups(game: SmallGame[Position]) -> Mapping[Move, str]:
    """Each move's first tap, which is named for the first and last moves that it leads to."""
    moves = every_move(game)
    size = max(ceil(len(moves) / MOST_GROUPS), SMALLEST_GROUP)
    runs = [moves[at : at + size] for at in range(0, len(moves), size)]
    names = [f"{_clipped(run[0], 8)} to {_clipped(run[-1], 8)}" for run in runs]
    if len(set(names)) < len(names) or not all(len(name.encode()) <= 40 for name in names):
        names = [f"Moves, part {number}" for number in range(1, len(runs) + 1)]
    return {move: name for name, run in zip(names, runs, strict=True) for move in run}


def _clipped(text: str, longest: int) -> str:
    """The words without their middle if need be, since similar moves differ at either end."""
    half = (longest - 1) // 2
    return text if len(text) <= longest else f"{text[:half]}…{text[-half:]}"
