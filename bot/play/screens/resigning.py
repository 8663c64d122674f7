"""The question that Resign asks first."""

from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import fill
from bot.i18n import _
from bot.play.screens.seated import Board
from bot.views.actions import PickGroup, Resign


def question(board: Board) -> Screen:
    yes = Button(_("Yes, resign"), Resign(board.stored.id, board.person_id), Tone.DANGER)
    no = Button(_("Keep playing"), PickGroup(board.stored.id, ""), Tone.PRIMARY)
    # Resign was in the bottom row, so that is where the second half of a double tap lands.
    return board.screen(fill("Resign this game of {game}?", game=board.view.title), [[yes], [no]])
