"""The button that replays a game from a learner's record."""

from bot.chat.screen import Button
from bot.i18n import lazy
from bot.views.actions import Replay
from engine.game import Result, Seat
from storage.matches import StoredMatch

_WENT = {
    # Translators: On a button. {name} is such as "Game 3", and "it" is the machine.
    Result.WIN: lazy("{name}: it won"),
    Result.DRAW: lazy("{name}: drawn"),
    Result.LOSS: lazy("{name}: it lost"),
}


def replay_button(name: str, stored: StoredMatch, seat: Seat) -> Button:
    return Button(_WENT[stored.match.result_for(seat)].format(name=name), Replay(stored.id))
