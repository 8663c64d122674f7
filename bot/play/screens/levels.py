"""The levels: their names, their buttons, and why one can't be had."""

from collections.abc import Callable

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen
from bot.views import words
from bot.views.games import VIEWS
from bot.views.voice import say
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.match import Level

NAMES = {Level.EASY: "Easy", Level.NORMAL: "Normal", Level.HARD: "Hard"}
_IN_A_MENU = {Level.EASY: "Easy {game}", Level.NORMAL: "Normal {game}", Level.HARD: "Hard {game}"}


def buttons(action: Callable[[Level], Action], apart_from: Level | None = None) -> list[Button]:
    return [Button(name, action(level)) for level, name in NAMES.items() if level != apart_from]


def menu_buttons(game: str, action: Callable[[Level], Action]) -> list[Button]:
    """The levels, for a screen that offers other games too."""
    title = VIEWS[game].title
    return [Button(label.format(game=title), action(level)) for level, label in _IN_A_MENU.items()]


def game_has_none(game: str) -> Screen:
    if not is_head_to_head(GAMES[game]):
        return say(
            f"{VIEWS[game].title} has no levels: how hard it is depends on who else plays. "
            f"`/help` {game} lists them."
        )
    return say(f"{VIEWS[game].title} has no levels. Checkers has: [/play checkers easy].")


def player_has_none(game: str, player: str) -> Screen:
    who = words.sentence(words.opponent(player))
    return say(f"{who} has no levels. Your machine has: [/play {game} easy].")
