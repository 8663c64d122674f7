"""The button that replays a game from a learner's record."""

from bot.chat.screen import Button
from bot.views.actions import Replay
from engine.game import Result, Seat
from storage.matches import StoredMatch

_WENT = {Result.WIN: "it won", Result.DRAW: "drawn", Result.LOSS: "it lost"}


def replay_button(name: str, stored: StoredMatch, seat: Seat) -> Button:
    return Button(f"{name}: {_WENT[stored.match.result_for(seat)]}", Replay(stored.id))
