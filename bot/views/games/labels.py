"""The labels that several games' boards share."""

from bot.i18n import _, lazy

# Translators: The side that has the white pieces.
WHITE = lazy("White", context="side")
# Translators: The side that has the black pieces.
BLACK = lazy("Black", context="side")


def from_square(square: str) -> str:
    # Translators: A short button, for the moves of the piece on that square.
    return _("From {square}", square=square)


def column(letter: str) -> str:
    # Translators: A short button, for the moves in that column of the board.
    return _("Column {letter}", letter=letter)
