"""Stepping through a finished game."""

from dataclasses import replace

from bot.chat.screen import Button, Rows, Screen, Tone, rows_of
from bot.chat.text import bold, inline, paragraphs
from bot.i18n import _
from bot.play.screens import board as boards
from bot.play.screens import narration
from bot.play.screens.result import result
from bot.play.screens.seated import Board
from bot.views.actions import Replay

# A replay longer than this can be gone through this many moves at a time.
LEAP = 10


def replay(board: Board, ply: int) -> Screen:
    """The game after `ply` moves, counting from 1."""
    match = board.match.without_asides()
    board = replace(board, stored=replace(board.stored, match=match))
    ply = min(max(ply, 1), match.ply)
    title = bold(_("{game} replay", game=board.view.title))
    heading = inline(title, " · ", _("move {number} of {total}", number=ply, total=match.ply))
    ended = match.outcome if ply == match.ply else None
    text = paragraphs(
        heading,
        narration.turns(board, max(ply - 1, 0), ply),
        boards.position(match, board.seat, ply),
        result(board, ended) if ended else None,
    )
    return boards.with_position(board.screen(text, _replay_buttons(board, ply)), board, match, ply)


def _replay_buttons(board: Board, ply: int) -> Rows:
    match = board.match
    steps = [(_("Back", context="to the previous step"), ply - 1), (_("Next"), ply + 1)]
    leaps = [
        (_("Start", context="of a replay"), 1),
        (f"−{LEAP}", ply - LEAP),
        (f"+{LEAP}", ply + LEAP),
        (_("End", context="of a replay"), match.ply),
    ]
    offered, rows = {ply}, []
    for row in (steps, leaps) if match.ply > LEAP else (steps,):
        buttons = []
        for label, to in row:
            if 1 <= to <= match.ply and to not in offered:
                offered.add(to)
                tone = Tone.PRIMARY if to == ply + 1 else Tone.NORMAL
                buttons.append(Button(label, Replay(board.stored.id, to), tone))
        rows += rows_of(buttons, 4)
    return rows
