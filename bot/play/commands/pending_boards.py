"""The pending reply of a commit to a match."""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.pending import Call
from bot.chat.request import Pressed
from bot.views.actions import ShowBoard


def board(
    context: Context, match_id: int, is_new: bool = False, earned: Sequence[str] = ()
) -> Call:
    """The match in its newest state. A press redraws its own board, unless the match `is_new`."""
    in_place = isinstance(context.running, Pressed) and not is_new
    shown = Pressed(ShowBoard(match_id, " ".join(earned)).encode())
    return Call(shown, in_place=in_place, match_id=match_id)
