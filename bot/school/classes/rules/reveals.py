"""The parts of a reveal, and what each may show."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import count

from bot.school.classes.rules.format import Format
from bot.school.classes.rules.standings import Round, Standings

# With fewer, everyone could tell whose dot is whose.
FEWEST_IN_A_SPREAD = 4
# The lowest band takes in the next until it has this many, so that no dot is the last.
FEWEST_AT_THE_BOTTOM = 3
MOST_BANDS = 8


class RevealPart(StrEnum):
    BEADS = auto()
    BEST = auto()
    # The ideas or faults that were missed.
    FINDINGS = auto()
    SCORES = auto()
    MEDALS = auto()


@dataclass(frozen=True, slots=True)
class Band:
    # None for the lowest band, which does not say how low it goes.
    low: int | None
    high: int
    scorers: int


def parts_of(standings: Standings) -> list[RevealPart]:
    """A slide for each, in order."""
    rules, is_crowd = standings.round.format, len(standings.known_scores) >= FEWEST_IN_A_SPREAD
    first = (
        [RevealPart.BEADS, RevealPart.BEST]
        if isinstance(rules, Format)
        else [RevealPart.FINDINGS] * is_crowd
    )
    return [*first, *[RevealPart.SCORES] * is_crowd, RevealPart.MEDALS]


def bands(scores: Sequence[int]) -> list[Band]:
    """The scores in equal bands, lowest first."""
    floor, top = sorted(scores)[:FEWEST_AT_THE_BOTTOM][-1], max(scores)
    widths = (each * 10**power for power in count() for each in (1, 2, 5))
    width = next(each for each in widths if top // each - floor // each < MOST_BANDS)
    first = floor // width
    counts = Counter(max(score // width, first) for score in scores)
    return [
        Band(at * width if at > first else None, min((at + 1) * width - 1, top), counts[at])
        for at in range(first, top // width + 1)
    ]


def spoiled_by(closed: Round, current: Sequence[Round]) -> Round | None:
    """A later challenge that is being played, whose best moves are the same as the closed one's."""
    for each in current:
        if (
            isinstance(each.format, Format)
            and isinstance(closed.format, Format)
            and each.format.game == closed.format.game
            and not each.is_waiting
            and _opening(each) > _opening(closed)
        ):
            return each
    return None


def _opening(round_: Round) -> tuple[int, int]:
    return round_.challenge.opened_at, round_.challenge.id
