"""What a picture of cups shows, as plain values that can be sent to a worker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.chat.machine import TRUE_TO_SCALE, Verdict
from bot.i18n import Words, _, lazy
from engine.game import Move

_VERDICT_KEYS = {
    # Translators: In a picture's key, beside a tick on a cup. "Cracked" is solved, and "it" the
    # machine. This and "lost" are said of the position, so they suit a cup or a box.
    Verdict.CRACKED: lazy("cracked: it knows how to win from here"),
    # Translators: In a picture's key, beside a cross on a cup. The position can't be won.
    Verdict.LOST: lazy("lost: it knows that good play beats it here"),
}
# Translators: In a picture's key, beside a star. A cup with no star is a position that can't be
# won.
_BEST_KEY = lazy("a best move (none: the position is lost)")
# Translators: In a picture's key, beside the colour of the cups or boxes that changed.
_CHANGE_KEY = lazy("changed by the last game")
# Translators: On a cup or a box that has no beads, so that the machine resigns. Little room.
EMPTY_NOTE = lazy("empty: it resigns")


@dataclass(frozen=True, slots=True)
class DrawnCup:
    key: str
    name: str
    depth: int
    beads: Mapping[Move, int]
    # The earlier count of each colour that changed.
    before: Mapping[Move, int]
    best: Sequence[Move] = ()
    verdict: Verdict = Verdict.NONE

    @property
    def is_empty(self) -> bool:
        return not any(self.beads.values())

    @property
    def most(self) -> int:
        """The largest count that it shows."""
        return max([*self.beads.values(), *self.before.values()], default=0)


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    subtitle: str
    cups: Sequence[DrawnCup]
    # Whether best moves are starred.
    marked: bool = False
    change_key: Words = _CHANGE_KEY
    # Whether the cups come in twos: each as it was, and then as it is.
    paired: bool = False
    # Whether it is a close look at one cup.
    is_large: bool = False

    @property
    def key(self) -> list[tuple[str, str]]:
        """The name and the meaning of each mark that is on it."""
        verdicts = {cup.verdict for cup in self.cups}
        return [
            *[("changed", str(self.change_key))] * any(cup.before for cup in self.cups),
            *((each.value, str(told)) for each, told in _VERDICT_KEYS.items() if each in verdicts),
            *[("best", str(_BEST_KEY))] * self.marked,
        ]

    @property
    def scale_note(self) -> str:
        is_squeezed = any(cup.most > TRUE_TO_SCALE for cup in self.cups)
        return _("Big stacks are drawn short, so go by their numbers.") if is_squeezed else ""
