"""Each part of a learner's guess at what winning is, as whole sentences."""

from string import ascii_lowercase
from typing import NamedTuple

from bot.i18n import Lazy, all_of, lazy
from engine.evidence import Guess, Shape
from engine.game import Result


class Claim(NamedTuple):
    """What is said of one part while it is held, when it is new or dropped, and afterwards."""

    held: str
    new: str
    dropped: str
    refuted: str


class _Sentences(NamedTuple):
    held: Lazy
    new: Lazy
    dropped: Lazy
    refuted: Lazy

    def about(self, **squares: str) -> Claim:
        return Claim(*(each.format(**squares) for each in self))


_NO_MOVE = {
    Result.WIN: _Sentences(
        lazy("It thinks whoever has no move left wins."),
        lazy("It now thinks whoever has no move left wins."),
        lazy("It no longer thinks whoever has no move left wins."),
        lazy("It thought whoever has no move left wins, but a game showed otherwise."),
    ),
    Result.DRAW: _Sentences(
        lazy("It thinks having no move left is a draw."),
        lazy("It now thinks having no move left is a draw."),
        lazy("It no longer thinks having no move left is a draw."),
        lazy("It thought having no move left is a draw, but a game showed otherwise."),
    ),
    Result.LOSS: _Sentences(
        lazy("It thinks whoever has no move left loses."),
        lazy("It now thinks whoever has no move left loses."),
        lazy("It no longer thinks whoever has no move left loses."),
        lazy("It thought whoever has no move left loses, but a game showed otherwise."),
    ),
}
_SQUARE = _Sentences(
    lazy("It thinks a piece on {square} wins."),
    lazy("It now thinks a piece on {square} wins."),
    lazy("It no longer thinks a piece on {square} wins."),
    lazy("It thought a piece on {square} wins, but a game showed otherwise."),
)
_ROW = _Sentences(
    lazy("It thinks the row {first}–{last} wins."),
    lazy("It now thinks the row {first}–{last} wins."),
    lazy("It no longer thinks the row {first}–{last} wins."),
    lazy("It thought the row {first}–{last} wins, but a game showed otherwise."),
)
_COLUMN = _Sentences(
    lazy("It thinks the column {first}–{last} wins."),
    lazy("It now thinks the column {first}–{last} wins."),
    lazy("It no longer thinks the column {first}–{last} wins."),
    lazy("It thought the column {first}–{last} wins, but a game showed otherwise."),
)
_DIAGONAL = _Sentences(
    lazy("It thinks the diagonal {first}–{last} wins."),
    lazy("It now thinks the diagonal {first}–{last} wins."),
    lazy("It no longer thinks the diagonal {first}–{last} wins."),
    lazy("It thought the diagonal {first}–{last} wins, but a game showed otherwise."),
)
_SQUARES = _Sentences(
    lazy("It thinks pieces on {squares} win."),
    lazy("It now thinks pieces on {squares} win."),
    lazy("It no longer thinks pieces on {squares} win."),
    lazy("It thought pieces on {squares} win, but a game showed otherwise."),
)


def claims(guess: Guess) -> list[Claim]:
    """The best attested shape first."""
    no_move = [] if guess.no_move is None else [_NO_MOVE[guess.no_move].about()]
    return [*map(_claim, guess.shapes), *no_move]


def _claim(shape: Shape) -> Claim:
    names = [f"{ascii_lowercase[column % 26]}{row + 1}" for column, row in shape]
    if len(shape) == 1:
        return _SQUARE.about(square=names[0])
    if len(shape) == 3:
        (x, y), middle, (last_x, last_y) = shape
        if (x + last_x, y + last_y) == (2 * middle[0], 2 * middle[1]):
            line = _ROW if y == last_y else _COLUMN if x == last_x else _DIAGONAL
            return line.about(first=names[0], last=names[2])
    return _SQUARES.about(squares=all_of(names))
