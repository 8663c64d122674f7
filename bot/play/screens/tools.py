"""The buttons of a board that are not its moves."""

from collections.abc import Callable
from functools import partial

from bot.chat.actions import Action, RunFor
from bot.chat.screen import ROOM, Button, Rows
from bot.i18n import _
from bot.play.screens import levels
from bot.play.screens.seated import Board
from bot.views.actions import AskHint, AskResign, AskWhy, OpenCups, StartAtLevel, Undo
from bot.views.participants import Kind
from engine.game import Move
from engine.hints import has_hints
from storage.matches import Status


def under_the_moves(board: Board, press: Callable[[Move], Action]) -> Rows:
    """A row each for the levels, the offers and the tools, or one row if there is no more room."""
    match, view, now = board.match, board.view, board.match.seen_by(board.match.to_move)

    def button(move: Move, label: str) -> Button:
        return Button(label, press(move))

    tools, offers = tools_of(board), [button(m, view.label(m)) for m in match.game.offers(now)]
    if board.options.allows_hints and has_hints(match.game):
        tools.append(Button(_("Hint"), AskHint(board.stored.id)))
    others = []
    if board.options.has_levels and all(turn.seat != board.seat for turn in match.turns):
        restart = partial(StartAtLevel, board.stored.id, match.ply, board.seat)
        others = levels.buttons(restart, apart_from=match.backdrop.level)
    rows = [row for row in (others, offers, with_resign(board, tools)) if row]
    fits = len(rows) < 2 or len(view.keypad(now, button)) + len(rows) <= ROOM
    return rows if fits else [with_resign(board, [*offers, *tools])]


def with_resign(board: Board, row: list[Button]) -> list[Button]:
    """The row with Resign at its end, once the person has moved, if there is room."""
    has_moved = any(turn.seat == board.seat for turn in board.match.turns)
    if board.is_under_way and has_moved and board.options.tools is None and len(row) < ROOM:
        return [*row, Button(_("Resign"), AskResign(board.stored.id))]
    return row


def tools_of(board: Board) -> list[Button]:
    if board.options.tools is not None:
        return list(board.options.tools)
    learner_id = next(filter(None, (each.learner_id for each in board.stored.seats)), None)
    own_cups = f"/cups {board.match.game.name}"
    has_a_bot = Kind.BOT in [each.kind for each in board.options.called]
    cups = _("Cups", context="a bot") if has_a_bot else _("Cups")
    tools = [
        Button(cups, OpenCups(learner_id) if learner_id else RunFor(board.person_id, own_cups))
    ]
    has_lesson = board.match.outcome and not all(each.person_id for each in board.others)
    if has_lesson or any(turn.seat != board.seat for turn in board.match.turns):
        tools.append(Button(_("Why?"), AskWhy(board.stored.id)))
    if board.undo_ply is not None and board.stored.status != Status.ABANDONED:
        tools.append(Button(_("Undo"), Undo(board.stored.id, board.match.ply)))
    return tools
