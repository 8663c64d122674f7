"""Each game's view, by the game's name. A game without one of its own gets a plain one."""

from collections.abc import Iterator, Mapping
from functools import cache
from pkgutil import resolve_name
from typing import TypeVar

from bot.views.games.base import GameView, MatchboxGameView
from bot.views.games.checkers import CheckersView
from bot.views.games.churrpurr import ChurrPurrView
from bot.views.games.hexapawn import HexapawnView
from bot.views.games.lines import BlindView, FourOnSevenView, ThreeOnFifteenView
from bot.views.games.nim import LastWinsView, NimView
from bot.views.games.plain import PlainMatchboxView, PlainView
from bot.views.games.social import SOCIAL_VIEWS
from bot.views.games.tictactoe import TicTacToeView
from engine.game import SmallGame
from engine.games import GAMES
from engine.plugins import Failure

V = TypeVar("V", bound=GameView)

_OWN_VIEWS: Mapping[str, GameView] = {
    "hexapawn": HexapawnView(),
    "nim": NimView(),
    "tictactoe": TicTacToeView(),
    "3on15line": ThreeOnFifteenView(),
    "4on7sq": FourOnSevenView(),
    "blind": BlindView(),
    "churrpurr": ChurrPurrView(),
    "checkers": CheckersView(),
    "lastwins": LastWinsView(),
    **SOCIAL_VIEWS,
}


@cache
def _plug_in_view(name: str) -> tuple[GameView, Failure | None]:
    """A plug-in's view, or else the plain one, with the reason if its own could not be made."""
    game = GAMES[name]
    plain = PlainMatchboxView(game) if isinstance(game, SmallGame) else PlainView(game)
    if game.shown_by is None:
        return plain, None
    kind = MatchboxGameView if isinstance(game, SmallGame) else GameView
    try:
        if not isinstance(view := resolve_name(game.shown_by)(game), kind):
            raise TypeError(f"It is not a {kind.__name__}.")
    except Exception as error:
        reason = f"{type(error).__name__}: {error}"
        # Not translated: for the operator
        return plain, Failure(GAMES.group, f"{name}'s view", game.shown_by, reason)
    return view, None


def view_failures() -> list[Failure]:
    return [failure for name in GAMES if (failure := _plug_in_view(name)[1])]


class _Views(Mapping[str, V]):
    """The views of one kind, in the order of GAMES. A missing game raises NotInstalled."""

    def __init__(self, kind: type[V]) -> None:
        self._kind = kind
        self._own = {name: view for name, view in _OWN_VIEWS.items() if isinstance(view, kind)}

    def __getitem__(self, name: str) -> V:
        return self._own.get(name) or self._plugged_in(name)

    def _plugged_in(self, name: str) -> V:
        if name in _OWN_VIEWS or not isinstance(view := _plug_in_view(name)[0], self._kind):
            raise KeyError(name)
        return view

    def __iter__(self) -> Iterator[str]:
        return (name for name in GAMES if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


VIEWS: Mapping[str, GameView] = _Views(GameView)  # type: ignore[type-abstract]
MATCHBOX_VIEWS: Mapping[str, MatchboxGameView] = _Views(MatchboxGameView)  # type: ignore[type-abstract]
