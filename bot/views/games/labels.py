"""The labels that several games' boards share."""

from bot.i18n import _, lazy, ngettext

# Translators: The side that has the white pieces.
WHITE = lazy("White", context="side")
# Translators: The side that has the black pieces.
BLACK = lazy("Black", context="side")
# Translators: A piece in checkers or Churr-Purr that is not a king.
WHITE_MAN = lazy("white man")
# Translators: A piece in checkers or Churr-Purr that is not a king.
BLACK_MAN = lazy("black man")


def men(count: int) -> str:
    # Translators: Pieces in checkers or Churr-Purr, in a caption: "White: 9 men".
    return ngettext("{n} man", "{n} men", count)


def from_square(square: str) -> str:
    # Translators: A short button, for the moves of the piece on that square.
    return _("From {square}", square=square)


def column(letter: str) -> str:
    # Translators: A short button, for the moves in that column of the board.
    return _("Column {letter}", letter=letter)
