"""The names that bots start with. Each is stored in the language of whoever makes the bot."""

from bot.i18n import _, lazy

# A game's first bot comes by itself, with the name for that game.
_FIRST = {
    # Translators: A short pet name for a bot that plays on a line of squares.
    "3on15line": lazy("Liney", context="bot's name"),
    # Translators: A short pet name for a bot that makes four in a row.
    "4on7sq": lazy("Quad", context="bot's name"),
    # Translators: A short pet name for a bot that can't see the other's marks.
    "blind": lazy("Mole", context="bot's name"),
    # Translators: A short pet name for a bot that plays tic-tac-toe.
    "tictactoe": lazy("Tic", context="bot's name"),
    # Translators: A short pet name for a bot that avoids making a line.
    "notakto3": lazy("Dodger", context="bot's name"),
    # Translators: A short pet name for a bot that wants to finish a line.
    "misere3": lazy("Finn", context="bot's name"),
    # Translators: A short pet name for a bot that may use any mark.
    "wild3": lazy("Joker", context="bot's name"),
    # Translators: A short pet name for a bot that wants the longest line.
    "most3": lazy("Stretch", context="bot's name"),
    # Translators: A short pet name for a bot that must not have the shortest line.
    "least3": lazy("Inch", context="bot's name"),
    # Translators: A short pet name for a bot that may volunteer.
    "volunteer": lazy("Scout", context="bot's name"),
    # Translators: A short pet name for a bot that goes shopping.
    "shopping9": lazy("Penny", context="bot's name"),
    # Translators: A short pet name for a bot that faces a dilemma.
    "dilemma": lazy("Dilly", context="bot's name"),
}


def first_for(game: str) -> str:
    return str(_FIRST[game]) if game in _FIRST else further()[0]


def further() -> list[str]:
    """The names for the bots that a person makes, in the order in which they are given."""
    # Translators: Pet names for little robots, a word each, with spaces between. Don't translate:
    # pick twelve that suit your language, of at most 12 letters each.
    return _("Pip Bolt Dot Gizmo Widget Sprocket Tick Nib Cog Blip Rivet Fuse").split()
