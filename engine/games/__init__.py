"""Every game, by name, from the easiest up."""

from collections.abc import Mapping

from engine.game import Game, Position
from engine.games.checkers import Checkers
from engine.games.churrpurr import ChurrPurr
from engine.games.hexapawn import Hexapawn
from engine.games.lines import FOUR_ON_SEVEN, THREE_ON_FIFTEEN
from engine.games.nim import Nim
from engine.games.tictactoe import BlindTicTacToe, TicTacToe

_LADDER: tuple[Game[Position], ...] = (
    Hexapawn(),
    Nim(),
    TicTacToe(),
    THREE_ON_FIFTEEN,
    FOUR_ON_SEVEN,
    BlindTicTacToe(),
    ChurrPurr(),
    Checkers(),
)
GAMES: Mapping[str, Game[Position]] = {game.name: game for game in _LADDER}
