"""Each game's view, by the game's name."""

from collections.abc import Mapping

from bot.views.games.base import GameView, MatchboxGameView
from bot.views.games.checkers import CheckersView
from bot.views.games.churrpurr import ChurrPurrView
from bot.views.games.hexapawn import HexapawnView
from bot.views.games.lines import BlindView, FourOnSevenView, ThreeOnFifteenView
from bot.views.games.nim import NimView
from bot.views.games.tictactoe import TicTacToeView

MATCHBOX_VIEWS: Mapping[str, MatchboxGameView] = {
    "hexapawn": HexapawnView(),
    "nim": NimView(),
    "tictactoe": TicTacToeView(),
}
VIEWS: Mapping[str, GameView] = {
    **MATCHBOX_VIEWS,
    "3on15line": ThreeOnFifteenView(),
    "4on7sq": FourOnSevenView(),
    "blind": BlindView(),
    "churrpurr": ChurrPurrView(),
    "checkers": CheckersView(),
}
