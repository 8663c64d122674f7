"""What the `social` learner's screens call moves, and the types of bot."""

from bot.i18n import _, lazy, ngettext
from bot.views.games import VIEWS
from engine.evidence import Option
from engine.game import Game, Move, Position
from engine.games.social.choices import HELP, SHIRK, SecretGame
from engine.learners.social.mind import Chances
from engine.learners.social.senses import Types
from engine.social.company import PlayerType

# Never to be put on a person.
TYPES = {
    # Translators: The four labels that a bot puts on other bots. Richer and Poorer are in favours.
    PlayerType.RANDOM: lazy("Random", context="type of bot"),
    PlayerType.ANTISOCIAL: lazy("Anti-social", context="type of bot"),
    PlayerType.RICHER: lazy("Richer", context="type of bot"),
    PlayerType.POORER: lazy("Poorer", context="type of bot"),
}


def table_of(types: Types) -> str:
    return " + ".join(str(TYPES[each]) for each in sorted(types, key=list(TYPES).index))


def worth(chances: Chances) -> float:
    """Wins minus losses, in 100 games."""
    return 100 * (chances[0] - chances[1])


def named(game: Game[Position], move: Move) -> str:
    """A move's name, as on its button."""
    return VIEWS[game.name].label(move)


def doing(game: Game[Position], move: Move) -> str:
    """A move's name within a sentence."""
    if not isinstance(game, SecretGame):
        return move
    if move == HELP:
        # Translators: These three go into sentences such as "It expected a win from {move}", and
        # are never inflected. To shirk is to leave the work to the others.
        return _("helping", context="name of a move")
    if move == SHIRK:
        return _("shirking", context="name of a move")
    return _("bidding {bid}", context="name of a move", bid=move)


def figures(option: Option) -> str:
    win, loss, draw = option.chances
    # Translators: The chances of each result after a move, and how often it has seen that move.
    return ngettext(
        "win {win:.0%}, draw {draw:.0%}, loss {loss:.0%} (seen {n} time)",
        "win {win:.0%}, draw {draw:.0%}, loss {loss:.0%} (seen {n} times)",
        option.seen,
        win=win,
        draw=draw,
        loss=loss,
    )
