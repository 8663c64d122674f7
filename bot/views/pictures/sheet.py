"""What a picture of cups shows, as plain values that can be sent to a worker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.chat.machine import TRUE_TO_SCALE, Verdict
from engine.game import Move

_VERDICT_KEYS = {
    Verdict.CRACKED: "cracked: it knows how to win from here",
    Verdict.LOST: "lost: it knows that good play beats it here",
}
_BEST_KEY = "a best move (none: the position is lost)"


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
    change_key: str = "changed by the last game"
    # Whether the cups come in twos: each as it was, and then as it is.
    paired: bool = False
    # Whether it is a close look at one cup.
    is_large: bool = False

    @property
    def key(self) -> list[tuple[str, str]]:
        """The name and the meaning of each mark that is on it."""
        verdicts = {cup.verdict for cup in self.cups}
        return [
            *[("changed", self.change_key)] * any(cup.before for cup in self.cups),
            *((each.value, told) for each, told in _VERDICT_KEYS.items() if each in verdicts),
            *[("best", _BEST_KEY)] * self.marked,
        ]

    @property
    def scale_note(self) -> str:
        is_squeezed = any(cup.most > TRUE_TO_SCALE for cup in self.cups)
        return "Big stacks are drawn short, so go by their numbers." if is_squeezed else ""
