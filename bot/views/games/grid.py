"""What the games on a 3×3 board have in common."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from bot.chat.text import Text, block
from bot.i18n import Lazy, Noun, _
from bot.views.games.base import MatchboxGameView
from bot.views.games.solutions import Worked, for_board
from engine.game import Position, SmallGame
from engine.games.grid import EMPTY, SQUARES
from engine.graph import graph_of


class GridView(MatchboxGameView):
    game: SmallGame[Position]
    has_boxes = True
    # Says which `{squares}` a side holds, by its mark in a position.
    sides: Mapping[str, Lazy]

    @property
    def variations(self) -> Mapping[str, SmallGame[Position]]:
        return {self.title: self.game}

    def worked_solution(self, game: SmallGame[Position]) -> Worked:
        return for_board(game, lambda position: self.board(position, None))

    def cup_id(self, key: str) -> str:
        return str(self.box_numbers[key])

    def cup_heading(self, key: str) -> Noun:
        cells = sorted(zip(SQUARES, key.split()[0].replace("/", ""), strict=True))
        sides = [
            side.format(squares=" ".join(squares))
            for mark, side in self.sides.items()
            if (squares := [square for square, cell in cells if cell == mark])
        ]
        position = ", ".join(sides) or _("empty board")
        return Noun(f"{self.cup_name(key)} ({position})")

    @cached_property
    def box_numbers(self) -> dict[str, int]:
        """The boxes' numbers from 1, move by move, starting with the learner's usual seat."""
        graph = graph_of(self.game)
        nodes = sorted(graph.cups, key=lambda node: node.key, reverse=True)
        nodes.sort(
            key=lambda n: (self.game.turn(n.position) == self.usual_seat, graph.depths[n.index])
        )
        return {node.key: number for number, node in enumerate(nodes, start=1)}


def lettered(mark: str, last: bool) -> str:
    letter = "·" if mark == EMPTY else mark.upper()
    return f"[{letter}]" if last else f" {letter} "


def text_board(cells: str, marked: str | None, names: Sequence[str] = SQUARES) -> Text:
    """Letters, not colours or symbols: every phone has them at one width, in any theme."""
    squares = [lettered(mark, name == marked) for name, mark in zip(names, cells, strict=True)]
    rows = [
        f"{names[at][1]} | {' '.join(squares[at : at + 3])} |" for at in range(0, len(names), 3)
    ]
    edge = "  +-------------+"
    return block([edge, *rows, edge, "     a   b   c"])
