"""The k-in-a-row games, whose buttons are the grid itself."""

from collections.abc import Mapping, Sequence

from bot.chat.screen import Button, Rows, rows_of
from bot.chat.text import Text, block, lines, paragraphs
from bot.views.games.base import GameView, Keypad, Piece, Route, Scene, Square
from bot.views.games.grid import lettered, text_board
from bot.views.words import either
from engine import line_solver
from engine.game import Ending, Move, Result
from engine.games.geometry import EMPTY, MARKS, Geometry
from engine.games.lines import (
    ACCEPT,
    DECLINE,
    FOUR_ON_SEVEN,
    OFFER,
    THREE_ON_FIFTEEN,
    LineGame,
    Marks,
    Offer,
)
from engine.games.tictactoe import BlindTicTacToe

DRAW_LABELS = {OFFER: "Offer a draw", ACCEPT: "Accept draw", DECLINE: "Play on"}
DRAW_DEEDS = {OFFER: "offered a draw", ACCEPT: "accepted", DECLINE: "declined the draw"}
PIECES = {"x": Piece("❌", "cross", 0), "o": Piece("⭕", "nought", 1)}


def squares_of(shape: Geometry, cells: str, pieces: Mapping[str, Piece]) -> list[Square]:
    return [
        Square(*divmod(cell, shape.width), shape.names[cell], pieces.get(mark))
        for cell, mark in enumerate(cells)
    ]


def keys_of(shape: Geometry, cells: str, button: Keypad) -> list[Button]:
    """A button for every square, which shows its mark once it has one."""
    squares = zip(shape.names, cells, strict=True)
    return [button(name, name if mark == EMPTY else mark.upper()) for name, mark in squares]


class LineView(GameView):
    game: LineGame
    buttons_wide = 3
    squares_are_keys = True
    seldom_played = (OFFER,)

    def board(self, position: Marks, last_move: Move | None) -> Text:
        return text_board(position.cells, last_move)

    def prompt(self, position: Marks) -> str:
        if position.offer == Offer.OFFERED:
            return "A draw is on offer. Do you accept?"
        return f"Your move. You are {MARKS[position.turn].upper()}."

    def ending(self, reason: Ending, winner: str, loser: str) -> str:
        if reason == Ending.LINE:
            return (
                f"{winner} made {'four' if self.game.geometry.length == 4 else 'three'} in a line"
            )
        return "both sides agreed" if reason == Ending.AGREED else "the board is full"

    def label(self, move: Move) -> str:
        return DRAW_LABELS.get(move, move)

    def did(self, move: Move) -> str:
        return DRAW_DEEDS.get(move) or super().did(move)

    def allowed(self, moves: Sequence[Move]) -> str:
        return super().allowed(moves) if len(moves) <= 15 else "You can mark any free square."

    def keypad(self, position: Marks, button: Keypad) -> Rows:
        draws = [
            button(move, DRAW_LABELS[move])
            for move in self.game.moves(position)
            if move in DRAW_LABELS
        ]
        if position.offer == Offer.OFFERED:
            return [draws]
        grid = keys_of(self.game.geometry, position.cells, button)
        return [*rows_of(grid, self.buttons_wide), *rows_of(draws, 1)]

    def squares(self, scene: Scene) -> Sequence[Square]:
        return squares_of(self.game.geometry, scene.position.cells, PIECES)

    def route(self, position: Marks, move: Move) -> Route:
        return (move,) if move in self.game.geometry.cells else ()


class ThreeOnFifteenView(LineView):
    game, buttons_wide = THREE_ON_FIFTEEN, 5
    title = "Three on a line"
    pitch = "three in a row on one line, against a bot that you teach."
    rules = "Take turns to mark one of 15 squares in a line. Three side by side wins."

    def board(self, position: Marks, last_move: Move | None) -> Text:
        """One line of 15 with its numbers would wrap on a phone, so the numbers take two rows."""
        names = self.game.geometry.names
        marks = " ".join(lettered(mark, False).strip() for mark in position.cells)
        pointer = [" " * 2 * names.index(last_move) + "v"] if last_move in names else []
        odd = "".join(f"{name:<4}" for name in names[::2])
        return block([*pointer, marks, odd, "  " + "".join(f"{name:<4}" for name in names[1::2])])

    def unsolved(self) -> Text:
        start = self.game.start()
        verdict = {Result.DRAW: "a draw", Result.WIN: "a win", Result.LOSS: "a loss"}

        def holds(opening: Move) -> str:
            replies = line_solver.best_moves(self.game.play(start, opening))
            return f"{opening:<8} {'any' if len(replies) == 14 else either(replies)}"

        return paragraphs(
            "It has too many positions to list, so I searched it instead. With perfect play it is "
            f"{verdict[line_solver.value(start)]}. These replies to each opening don't lose:",
            block(["opening  reply", *map(holds, self.game.geometry.names[:8])]),
            "Openings 9 to 15 are the same, mirrored.",
        )


class FourOnSevenView(LineView):
    game, buttons_wide = FOUR_ON_SEVEN, 7
    pictured_if_cramped = True
    title = "Four on a grid"
    pitch = "four in a row on a 7×7 board, against a bot that you teach."
    rules = "Take turns to mark any free square. Four in a line wins. You may offer a draw."

    def board(self, position: Marks, last_move: Move | None) -> Text:
        shape = self.game.geometry
        cells = [
            lettered(m, name == last_move)
            for name, m in zip(shape.names, position.cells, strict=True)
        ]
        rows = (f"{7 - row} {''.join(cells[7 * row : 7 * row + 7])}" for row in range(7))
        return block([*rows, "   " + "  ".join("abcdefg")])

    def group_of(self, move: Move) -> str | None:
        return None if move in DRAW_LABELS else f"Column {move[0]}"

    def draw_board(self, scene: Scene) -> bytes:
        from bot.views.pictures.lines import draw_board

        shape = self.game.geometry
        last = next((move for _, move in reversed(scene.steps) if move in shape.cells), None)
        return draw_board(shape.names, scene.position.cells, shape.width, last, scene.picked)


class BlindView(LineView):
    game = BlindTicTacToe()
    title = "Blind tic-tac-toe"
    pitch = "you can't see the other side's marks."
    rules = (
        "Three in a line wins, but the other side's marks are hidden. "
        "Bump into one, and you see it and lose your turn."
    )

    def told(self, move: Move, after: Marks, who: str) -> str:
        return (
            f"{who} bumped into a mark on {move}"
            if move in after.found
            else super().told(move, after, who)
        )

    def unsolved(self) -> Text:
        return lines(
            "Working backward needs both sides to see the board. With hidden marks the best play "
            "mixes its moves by chance, and I don't compute that, so there is "
            "no perfect player here."
        )
