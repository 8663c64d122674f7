"""A hint, or why there is none."""

from dataclasses import replace

from bot.chat.screen import Screen
from bot.chat.text import lines
from bot.play.screens.board import Board, with_move_marked
from bot.views.games.base import GameView
from bot.views.voice import say
from engine.game import Move


def suggestion(board: Board, screen: Screen, move: Move) -> Screen:
    marked = with_move_marked(screen, board, move)
    return replace(marked, text=lines(screen.text, f"Try {board.view.label(move)}"))


def not_allowed() -> Screen:
    return say("Hints are off in this game. They are for games of your own, which `/play` starts.")


def none_for(view: GameView) -> Screen:
    return say(f"{view.title} has no hints. {view.why_no_hints or ''}".strip())
