"""The levels: their names, their buttons, and why one can't be had."""

from collections.abc import Callable

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen
from bot.i18n import _, lazy
from bot.views import players
from bot.views.games import VIEWS
from bot.views.voice import say
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.match import Level

NAMES = {
    Level.EASY: lazy("Easy", context="level"),
    Level.NORMAL: lazy("Normal", context="level"),
    Level.HARD: lazy("Hard", context="level"),
}
_IN_A_MENU = {
    # Translators: A short button. If the level would have to agree with the game: "{game}: easy".
    Level.EASY: lazy("Easy {game}"),
    Level.NORMAL: lazy("Normal {game}"),
    Level.HARD: lazy("Hard {game}"),
}


def buttons(action: Callable[[Level], Action], apart_from: Level | None = None) -> list[Button]:
    return [
        Button(str(name), action(level)) for level, name in NAMES.items() if level != apart_from
    ]


def menu_buttons(game: str, action: Callable[[Level], Action]) -> list[Button]:
    """The levels, for a screen that offers other games too."""
    title = VIEWS[game].title
    return [Button(label.format(game=title), action(level)) for level, label in _IN_A_MENU.items()]


def game_has_none(game: str) -> Screen:
    title = VIEWS[game].title
    if not is_head_to_head(GAMES[game]):
        # Translators: {game} is the game's name, and {word} is what to type for it.
        text = _(
            "{game} has no levels: how hard it is depends on who else plays. "
            "`/help` {word} lists them.",
            game=title,
            word=game,
        )
        return say(text)
    return say(_("{game} has no levels. Checkers has: [/play checkers easy].", game=title))


def player_has_none(game: str, player: str) -> Screen:
    who = players.name(player)
    # Translators: {who} is a built-in player, such as "the random player".
    return say(_("{who} has no levels. Your machine has: [/play {game} easy].", who=who, game=game))
