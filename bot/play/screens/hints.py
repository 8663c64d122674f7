"""A hint, or why there is none."""

from dataclasses import replace

from bot.chat.screen import Screen
from bot.chat.text import join, lines
from bot.i18n import _
from bot.play.screens.board import with_move_marked
from bot.play.screens.seated import Board
from bot.views.games.base import GameView
from bot.views.voice import say
from engine.game import Move


def suggestion(board: Board, screen: Screen, move: Move) -> Screen:
    marked = with_move_marked(screen, board, move)
    # Translators: A hint. {move} is the label of a button, such as "Take 3" or "a1-a2".
    hint = _("Try {move}", move=board.view.label(move))
    return replace(marked, text=lines(screen.text, hint))


def not_allowed() -> Screen:
    return say(
        _("Hints are off in this game. They are for games of your own, which `/play` starts.")
    )


def none_for(view: GameView) -> Screen:
    return say(join(" ", [_("{game} has no hints.", game=view.title), view.why_no_hints]))
