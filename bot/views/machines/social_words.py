"""What the `social` learner's screens call moves, and the types of bot."""

from bot.views import words
from bot.views.games import VIEWS
from engine.evidence import Option
from engine.game import Game, Move, Position
from engine.games.social.choices import HELP, SHIRK, SecretGame
from engine.learners.social.mind import Chances
from engine.learners.social.senses import Types
from engine.social.company import PlayerType

# Never to be put on a person.
TYPES = {
    PlayerType.RANDOM: "Random",
    PlayerType.ANTISOCIAL: "Anti-social",
    PlayerType.RICHER: "Richer",
    PlayerType.POORER: "Poorer",
}


def table_of(types: Types) -> str:
    return " + ".join(TYPES[each] for each in sorted(types, key=list(TYPES).index))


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
    return {HELP: "helping", SHIRK: "shirking"}.get(move, f"bidding {move}")


def figures(option: Option) -> str:
    win, loss, draw = option.chances
    seen = words.count(option.seen, "time")
    return f"win {win:.0%}, draw {draw:.0%}, loss {loss:.0%} (seen {seen})"
