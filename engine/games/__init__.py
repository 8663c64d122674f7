"""Every game, by name, from the easiest up."""

from collections.abc import Mapping

from engine.game import Game, Position
from engine.games.hexapawn import Hexapawn
from engine.games.nim import Nim
from engine.games.tictactoe import TicTacToe

GAMES: Mapping[str, Game[Position]] = {game.name: game for game in (Hexapawn(), Nim(), TicTacToe())}
