"""The buttons of a board that are its moves."""

from collections.abc import Callable

from bot.chat.actions import Action
from bot.chat.screen import ROOM, Button, Rows, Tone, rows_of
from bot.i18n import _
from bot.views.actions import PickGroup
from bot.views.games import VIEWS
from engine.game import Move
from engine.match import Match


def keypads(
    match_id: int, match: Match, press: Callable[[Move], Action], group: str | None, below: Rows
) -> tuple[Rows, Rows]:
    """A button for every move and, if that is too many for some platforms, a way in two taps."""
    view, now = VIEWS[match.game.name], match.seen_by(match.to_move)
    legal = match.game.moves(now)

    def button(move: Move, label: str) -> Button:
        tone = Tone.PRIMARY if move in legal and move not in view.seldom_played else Tone.NORMAL
        return Button(label, press(move), tone, mark=view.mark_chosen(move))

    whole = [*view.keypad(now, button), *below]
    if view.square_comes_first:
        # The board's own cells are the first tap.
        there = [button(move, view.label(move)) for move in legal if view.group_of(move) == group]
        return ([there, *below], ()) if there else (whole, below)
    if len(whole) <= ROOM and max(map(len, whole)) <= ROOM:
        return whole, ()
    groups = {name: move for move in legal if (name := view.group_of(move))}
    group = group if group in groups else None
    moves = [button(move, view.label(move)) for move in legal if view.group_of(move) == group]
    if group:
        return whole, [*rows_of([*moves, Button(_("Back"), PickGroup(match_id, ""))], ROOM), *below]
    firsts = [
        Button(view.group_label(move), PickGroup(match_id, name), Tone.PRIMARY)
        for name, move in groups.items()
    ]
    return whole, [*rows_of([*firsts, *moves], ROOM - 1), *below]
