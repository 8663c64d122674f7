"""Each game's view, by the game's name."""

from collections.abc import Mapping

from bot.views.games.base import GameView, MatchboxGameView
from bot.views.games.hexapawn import HexapawnView
from bot.views.games.nim import NimView

MATCHBOX_VIEWS: Mapping[str, MatchboxGameView] = {"hexapawn": HexapawnView(), "nim": NimView()}
VIEWS: Mapping[str, GameView] = {**MATCHBOX_VIEWS}
