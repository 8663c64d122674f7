"""The question that Resign asks first."""

from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import lines
from bot.play.screens.board import Board
from bot.views.actions import PickGroup, Resign


def question(board: Board) -> Screen:
    yes = Button("Yes, resign", Resign(board.stored.id, board.person_id), Tone.DANGER)
    no = Button("Keep playing", PickGroup(board.stored.id, ""), Tone.PRIMARY)
    # Resign was in the bottom row, so that is where the second half of a double tap lands.
    return board.screen(lines(f"Resign this game of {board.view.title}?"), [[yes], [no]])
