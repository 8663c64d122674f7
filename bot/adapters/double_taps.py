"""Makes a double tap one tap, in a chat.

If the second tap finds the same button, it is a repeat, and `DoubleTaps` knows it. If our answer
gets there first, it finds whatever is now in that place, exactly as a quick player's next tap
would. Only layout can help then. A chat grows upwards, so a place is a row counted from the bottom.
"""

import time
from collections import OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain

from bot.chat.request import Input, Pressed
from bot.chat.screen import Purpose, Reply, Rows, Screen, Tone

# A double tap takes up to half a second, and its second half has still to reach us.
AFTER_ANSWER_SECONDS = 0.7
# Someone who has waited longer than this means to ask again.
LONGEST_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Act:
    """Anything that a person sends. A press and its repeat are equal."""

    account: str
    message: Hashable
    input: Input


@dataclass(slots=True)
class _Press:
    act: Act
    # Until when the same again is a repeat.
    until: float


class DoubleTaps:
    """The latest press of each person, for as long as a second tap on it could still come."""

    def __init__(self) -> None:
        # By account, oldest first.
        self._latest: OrderedDict[str, _Press] = OrderedDict()

    def is_repeat(self, act: Act) -> bool:
        """Takes note of it. It must hear all that people send, in order."""
        now, latest = time.monotonic(), self._latest.get(act.account)
        if latest and latest.act == act and now < latest.until:
            return True
        self._latest.pop(act.account, None)
        while self._latest and next(iter(self._latest.values())).until <= now:
            self._latest.popitem(last=False)
        if isinstance(act.input, Pressed):
            self._latest[act.account] = _Press(act, now + LONGEST_SECONDS)
        return False

    @contextmanager
    def answering(self, act: Act, reply: Reply) -> Iterator[None]:
        """A block in which the reply is being sent."""
        latest = self._latest.get(act.account)
        press = latest if latest and latest.act == act else None
        if press and _invites_again(act.input, reply):
            press.until = 0
        yield
        if press:
            press.until = min(press.until, time.monotonic() + AFTER_ANSWER_SECONDS)


def _invites_again(given: Input, reply: Reply) -> bool:
    """Whether the press did nothing, or its answer has the same button, as with Refresh."""
    if (screen := reply.screen) is None:
        return reply.then is None
    buttons = chain(*screen.buttons, *screen.fewer_buttons)
    return reply.in_place and any(Pressed(each.action.encode()) == given for each in buttons)


def safely_ordered(screen: Screen, rows: Rows) -> Rows:
    """A finished game's rows with Play again last, where the next board has tools and no moves."""
    # Only a match's own board has a machine. A rehearsal's has none, and its rows are moves.
    if not screen.machine or screen.purpose == Purpose.PLAYING:
        return rows
    leading = next((row for row in rows if row and row[0].tone == Tone.PRIMARY), None)
    return sorted(rows, key=lambda row: row is leading)
