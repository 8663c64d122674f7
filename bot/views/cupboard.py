"""Which of a machine's cups to show: all of them, or as many as can be read on a phone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from bot.chat.machine import Verdict
from bot.chat.screen import Sketch
from bot.chat.text import Text, lines
from bot.i18n import Lazy, _, lazy, ngettext
from bot.views import words
from bot.views.games import MATCHBOX_VIEWS
from bot.views.games.base import MatchboxGameView, Shelf
from bot.views.pictures.sheet import DrawnCup, Sheet
from engine.evidence import BeadChange
from engine.game import Result
from engine.learner import Learner
from engine.learners.hindsight import LOST, WON, Hindsight
from engine.learners.matchbox import Cup, Matchbox
from engine.solver import solve

# Leaves room, within Discord's 2,000 characters, for a heading and for escapes.
PAGE_LENGTH = 1600
_VERDICTS = {WON: Verdict.CRACKED, LOST: Verdict.LOST}
_BEFORE_AND_AFTER = (
    # Translators: A short title in a picture. {cup} is such as "Cup 7" or "Box 3".
    lazy("{cup} before"),
    lazy("{cup} after"),
)
_JUDGED = {
    # Translators: {cup} is a cup and its beads. The machine has found how to win from there.
    Verdict.CRACKED: lazy("{cup}. Cracked."),
    # Translators: {cup} is a cup and its beads. The machine has found that it can't win from there.
    Verdict.LOST: lazy("{cup}. Lost."),
}


@dataclass(frozen=True)
class Cupboard:
    """One shelf of a machine's cups, ready to show."""

    learner: Matchbox
    shelves: Sequence[Shelf]
    open_shelf: int
    changes: Sequence[BeadChange] = ()
    # Whether the solver's best moves are starred.
    marked: bool = False
    # Which of the shelf's pictures is open, from 1.
    part: int = 1

    @property
    def view(self) -> MatchboxGameView:
        return MATCHBOX_VIEWS[self.learner.game.name]

    @property
    def shelf(self) -> Shelf:
        return self.shelves[self.open_shelf]

    @cached_property
    def pictured(self) -> list[DrawnCup]:
        """The cups in its picture."""
        return [*map(self.drawn, _parts(self.view, self.shelf)[self.part - 1])]

    @cached_property
    def leaves(self) -> list[tuple[int, int]]:
        """The shelf and part of each picture that Previous and Next go through."""
        return [
            (number, part)
            for number, shelf in enumerate(self.shelves)
            if shelf is self.shelf or (shelf.pages > 1 and shelf.name == self.shelf.name)
            for part in range(1, len(_parts(self.view, shelf)) + 1)
        ]

    @property
    def page(self) -> int:
        """The page number among the leaves, from 1."""
        return self.leaves.index((self.open_shelf, self.part)) + 1

    @property
    def heading(self) -> str:
        return replace(self.shelf, page=self.page, pages=len(self.leaves)).heading

    def totals_of(self, cups: Sequence[Cup | DrawnCup]) -> str:
        total = sum(sum(cup.beads.values()) for cup in cups)
        beads = ngettext("{n} bead", "{n} beads", total)
        return f"{self.view.cups_counted(len(cups))}, {beads}"

    @property
    def cups_changed(self) -> int:
        return len({each.cup for each in self.changes})

    def cup(self, key: str) -> Cup:
        return next(cup for shelf in self.shelves for cup in shelf.cups if cup.key == key)

    def most_changed(self) -> list[Cup]:
        """As many of the cups that changed as fit a picture in pairs, or else the first cup."""
        moved: Counter[str] = Counter()
        for each in self.changes:
            moved[each.cup] += abs(each.after - each.before)
        most = [self.cup(key) for key, _beads in moved.most_common(self.view.rows_pictured)]
        return most or [*self.shelf.cups[:1]]

    def drawn(self, cup: Cup) -> DrawnCup:
        return DrawnCup(
            key=cup.key,
            name=self.view.cup_name(cup.key).capitalised,
            depth=cup.depth,
            beads=cup.beads,
            before={each.move: each.before for each in self.changes if each.cup == cup.key},
            best=self._best(cup.key) if self.marked else (),
            verdict=self._verdict(cup.key),
        )

    def sheet(self) -> Sheet:
        title = f"{self.view.title}: {self.heading}"
        return Sheet(title, words.its_record(self.learner.record), self.pictured, self.marked)

    def in_pairs(self, cups: Iterable[Cup], names: tuple[Lazy, Lazy]) -> Sheet:
        """Each cup as it was, and as it is. `names` are the two titles, with a field `cup`."""
        pairs = []
        for now in map(self.drawn, cups):
            then = DrawnCup(now.key, "", now.depth, {**now.beads, **now.before}, {}, now.best)
            named = zip((then, now), names, strict=True)
            pairs += [replace(each, name=name.format(cup=now.name)) for each, name in named]
        return replace(self.sheet(), cups=pairs, paired=True)

    def sketch(self, name: str, sheet: Sheet) -> Sketch:
        told = sheet.cups[1::2] if sheet.paired else sheet.cups
        return Sketch(name, partial(self.view.draw, sheet), _paged(map(self.line, told))[0])

    def before_and_after(self, name: str, title: str, change_key: str) -> Sketch:
        sheet = self.in_pairs(self.most_changed(), _BEFORE_AND_AFTER)
        return self.sketch(name, replace(sheet, title=title, change_key=change_key))

    def pages(self) -> list[Text]:
        """Every cup on the shelf, in words."""
        return _paged(self.line(self.drawn(cup)) for cup in self.shelf.cups)

    def line(self, cup: DrawnCup) -> str:
        def held(move: str) -> str:
            now = f"{'★' * (move in cup.best)}{self.view.bead_name(move)} ×{cup.beads[move]}"
            if move not in cup.before:
                return now
            # Translators: {beads} is such as "take 2 ×5", and {count} is how many there were.
            return _("{beads} (was {count})", beads=now, count=cup.before[move])

        told = f"{self.view.cup_heading(cup.key).capitalised}: {', '.join(map(held, cup.beads))}"
        return _JUDGED[cup.verdict].format(cup=told) if cup.verdict in _JUDGED else told

    def _verdict(self, key: str) -> Verdict:
        if not isinstance(self.learner, Hindsight):
            return Verdict.NONE
        node = self.learner.graph.by_key[key]
        # As in the hunt's count, a cup with only one move has nothing to crack.
        if (bounds := self.learner.bounds(node)) == WON and len(node.moves) == 1:
            return Verdict.NONE
        return _VERDICTS.get(bounds, Verdict.NONE)

    def _best(self, key: str) -> Sequence[str]:
        """The best moves: none in a lost position, where every move is as bad as the next."""
        solution, node = solve(self.learner.game), self.learner.graph.by_key[key]
        if solution.values[node.index] == Result.LOSS:
            return ()
        return [node.moves[colour] for colour in solution.best_colours(node)]


def open_cupboard(
    learner: Learner,
    used: Sequence[BeadChange] = (),
    shelf: int | None = None,
    marked: bool = False,
    part: int = 0,
) -> Cupboard:
    """Opens on `shelf` and `part`, or else on those that have most of the cups `used`."""
    assert isinstance(learner, Matchbox)
    view, keys = MATCHBOX_VIEWS[learner.game.name], dict.fromkeys(each.cup for each in used)
    cups = learner.describe()
    if keys and not learner.record.games:
        # Such as a class's pooled beads, where every cup differs from a new one.
        cups = tuple(replace(cup, touched=cup.key in keys) for cup in cups)
    shelves = view.shelves(cups, [*keys])

    def most_used(groups: Iterable[Sequence[Cup]]) -> int:
        counts = [sum(cup.key in keys if keys else cup.touched for cup in each) for each in groups]
        return counts.index(max(counts))

    if shelf is None or shelf >= len(shelves):
        # Pages of a longer shelf are for browsing, not for opening on.
        shelf = most_used(each.cups if each.pages == 1 else () for each in shelves)
    parts = _parts(view, shelves[shelf])
    part = min(part, len(parts)) or most_used(parts) + 1
    changes = [each for each in used if each.before != each.after]
    return Cupboard(learner, shelves, shelf, changes, marked, part)


def compare(before: Learner, after: Matchbox) -> Cupboard:
    """The cups of `after`, with how they differ from `before` as their changes."""
    assert isinstance(before, Matchbox)
    pairs = sorted(zip(before.describe(), after.describe(), strict=True), key=lambda p: p[0].depth)
    changes = [
        BeadChange(old.key, move, count, new.beads[move])
        for old, new in pairs
        for move, count in old.beads.items()
        if count != new.beads[move]
    ]
    return open_cupboard(after, changes)


def _parts(view: MatchboxGameView, shelf: Shelf) -> list[Sequence[Cup]]:
    """A shelf's cups, a picture at a time."""
    most = view.cups_pictured
    return [shelf.cups[at : at + most] for at in range(0, max(len(shelf.cups), 1), most)]


def _paged(told: Iterable[str]) -> list[Text]:
    pages: list[list[str]] = [[]]
    for line in told:
        if sum(map(len, pages[-1])) + len(pages[-1]) + len(line) > PAGE_LENGTH:
            pages.append([])
        pages[-1].append(line)
    return [lines(*page) for page in pages]
