"""What recent messages show, so that an edit that would change nothing is not made."""

from collections.abc import Hashable

from bot.adapters.telegram import markup
from bot.chat.screen import Screen
from bot.recent import Recent


class Shown:
    """It lives in memory: after a restart, each message costs one edit to get to know."""

    def __init__(self) -> None:
        self._digests: Recent[Hashable, int] = Recent()
        # The messages whose newest screen is one person's own board, which can go on in private.
        self.is_own_board: Recent[Hashable, bool] = Recent()

    def has(self, message: Hashable, screen: Screen) -> bool:
        return message in self._digests and self._digests[message] == _digest(screen)

    def note(self, message: Hashable, screen: Screen) -> None:
        self._digests.note(message, _digest(screen))

    def forget(self, message: Hashable) -> None:
        """For as long as an edit may or may not have been made."""
        self._digests.pop(message, None)


def _digest(screen: Screen) -> int:
    screen = screen.on(markup.KEYBOARD)
    keys = repr(markup.keyboard(screen.buttons, ""))
    return hash((markup.html(screen.text), keys, getattr(screen.attachment, "png", None)))
