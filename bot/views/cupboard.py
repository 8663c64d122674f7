"""Which of a learner's cups to show: few enough at a time to be read on a phone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from bot.chat.screen import Picture, Sketch
from bot.chat.text import Text, lines
from bot.views import words
from bot.views.games import MATCHBOX_VIEWS
from bot.views.games.base import MatchboxGameView, Shelf
from bot.views.machines import BY_RULE
from bot.views.pictures.sheet import DrawnCup, Sheet, in_rows
from engine.evidence import BeadChange
from engine.game import Result
from engine.learner import Learner
from engine.learners.matchbox import Cup, Matchbox
from engine.solver import solve

# Leaves room, within Discord's 2,000 characters, for a heading and for escapes.
PAGE_LENGTH = 1600
MOST_PICTURED = 12


@dataclass(frozen=True)
class Cupboard:
    """One shelf of a learner's cups, ready to show."""

    learner: Matchbox
    shelves: Sequence[Shelf]
    open_shelf: int
    changes: Sequence[BeadChange] = ()
    # Whether the solver's best moves are starred.
    marked: bool = False
    # The keys of the cups that were used, those that changed most first.
    used: Sequence[str] = ()
    # Which of the shelf's pictures is open, from 1. At 0 it shows the cups that were used.
    part: int = 1

    @property
    def view(self) -> MatchboxGameView:
        return MATCHBOX_VIEWS[self.learner.game.name]

    @property
    def shelf(self) -> Shelf:
        return self.shelves[self.open_shelf]

    @property
    def cups(self) -> list[DrawnCup]:
        """Every cup on the shelf."""
        return [self._drawn(cup) for cup in self.shelf.cups]

    @cached_property
    def pictured(self) -> list[DrawnCup]:
        """The cups in its picture."""
        if self.part:
            parts = self.parts_of(self.shelf)
            return [self._drawn(cup) for cup in parts[min(self.part, len(parts)) - 1]]
        every = {cup.key: cup for shelf in self.shelves for cup in shelf.cups}
        for count in range(min(len(self.used), MOST_PICTURED), 0, -1):
            chosen = [cup for key, cup in every.items() if key in self.used[:count]]
            if len(self.parts_of(Shelf("", chosen))) <= 1:
                return [self._drawn(cup) for cup in chosen]
        return []

    def parts_of(self, shelf: Shelf) -> list[list[Cup]]:
        """A shelf's cups, a picture at a time."""
        rows, most = in_rows(shelf.cups, self.view.share_of_row), self.view.rows_pictured
        starts = range(0, max(len(rows), 1), most)
        return [[cup for row in rows[at : at + most] for cup in row] for at in starts]

    @cached_property
    def leaves(self) -> list[tuple[int, int]]:
        """The shelf and part of each picture that Previous and Next go through."""
        return [
            (number, part)
            for number, shelf in enumerate(self.shelves)
            if shelf.title == self.shelf.title
            for part in range(1, len(self.parts_of(shelf)) + 1)
        ]

    @property
    def page(self) -> int:
        """The page number among the leaves, from 1."""
        return sum(leaf <= (self.open_shelf, self.part) for leaf in self.leaves)

    @property
    def heading(self) -> str:
        if not self.part:
            return f"The {self.view.cup_words[1]} that it used"
        return replace(self.shelf, page=self.page, pages=len(self.leaves)).heading

    @property
    def totals(self) -> str:
        """The totals of the whole shelf, which may be more than its picture has."""
        return self.totals_of(self.shelf.cups)

    def totals_of(self, cups: Sequence[Cup | DrawnCup]) -> str:
        total = sum(sum(cup.beads.values()) for cup in cups)
        return f"{words.count(len(cups), *self.view.cup_words)}, {words.count(total, 'bead')}"

    def sheet(self) -> Sheet:
        learner = self.learner
        return Sheet(
            title=f"{self.view.title}: {self.heading.lower()}",
            subtitle=words.its_record(learner.record),
            footer=f"The {words.rule(learner.rule)} rule. {BY_RULE[learner.rule].in_brief}",
            cups=self.pictured,
            marked=self.marked,
        )

    def pages(self) -> list[Text]:
        pages: list[list[str]] = [[]]
        for line in map(self._line, self.cups):
            if sum(map(len, pages[-1])) + len(pages[-1]) + len(line) > PAGE_LENGTH:
                pages.append([])
            pages[-1].append(line)
        return [lines(*page) for page in pages]

    def picture(self, png: bytes) -> Picture:
        return Picture(f"{self.learner.game.name}-cups.png", png, self.pages()[0])

    def before_and_after(self, name: str, title: str, change_key: str) -> Sketch:
        sheet = replace(self.sheet(), title=title, change_key=change_key)
        return Sketch(name, partial(_draw_side_by_side, self.view, sheet), self.pages()[0])

    def _drawn(self, cup: Cup) -> DrawnCup:
        before = {each.move: each.before for each in self.changes if each.cup == cup.key}
        return DrawnCup(
            key=cup.key,
            name=words.sentence(self.view.cup_name(cup.key)),
            depth=cup.depth,
            beads=cup.beads,
            before=before,
            best=self._best(cup.key) if self.marked else (),
            as_new=bool(self.learner.record.games) and not (cup.touched or before),
        )

    def _best(self, key: str) -> Sequence[str]:
        """The best moves: none in a lost position, where every move is as bad as the next."""
        solution, node = solve(self.learner.game), self.learner.graph.by_key[key]
        if solution.values[node.index] == Result.LOSS:
            return ()
        return [node.moves[colour] for colour in solution.best_colours(node)]

    def _line(self, cup: DrawnCup) -> str:
        held = (
            f"{'★' * (move in cup.best)}{self.view.bead_name(move)} ×{count}"
            + (f" (was {cup.before[move]})" if move in cup.before else "")
            for move, count in cup.beads.items()
        )
        return f"{words.sentence(self.view.cup_heading(cup.key))}: {', '.join(held)}"


def open_cupboard(
    learner: Learner,
    used: Sequence[BeadChange] = (),
    shelf: int | None = None,
    marked: bool = False,
    part: int = 0,
) -> Cupboard:
    """Opens on `shelf`, or else on the one that has most of the cups `used`. Its picture is of
    those cups, unless there are none or a `part` of the shelf is asked for."""
    assert isinstance(learner, Matchbox)
    keys = list(dict.fromkeys(each.cup for each in used))
    shelves = MATCHBOX_VIEWS[learner.game.name].shelves(learner.describe(), keys)
    if shelf is None or shelf >= len(shelves):
        # Pages of a longer shelf are for browsing, not for opening on.
        whole = (each.cups if each.pages == 1 else () for each in shelves)
        interest = [sum(cup.key in keys if keys else cup.touched for cup in each) for each in whole]
        shelf = interest.index(max(interest))
    changes = [each for each in used if each.before != each.after]
    moved: Counter[str] = Counter()
    for each in changes:
        moved[each.cup] += abs(each.after - each.before)
    depths = {cup.key: cup.depth for each in shelves for cup in each.cups}
    ranked = sorted(keys, key=lambda key: (-moved[key], depths.get(key, 0), key))
    return Cupboard(learner, shelves, shelf, changes, marked, ranked, part or int(not keys))


def compare(before: Matchbox, after: Matchbox) -> Cupboard:
    """The cups of `after`, opened on those that differ from `before`."""
    pairs = sorted(zip(before.describe(), after.describe(), strict=True), key=lambda p: p[0].depth)
    changes = [
        BeadChange(old.key, move, count, new.beads[move])
        for old, new in pairs
        for move, count in old.beads.items()
        if count != new.beads[move]
    ]
    return open_cupboard(after, changes)


def _draw_side_by_side(view: MatchboxGameView, after: Sheet) -> bytes:
    """A PNG of the cups that changed most, each beside itself as it was. Runs in a worker."""

    def moved(cup: DrawnCup) -> int:
        return sum(abs(cup.beads[move] - was) for move, was in cup.before.items())

    def pair(cup: DrawnCup) -> tuple[DrawnCup, DrawnCup]:
        was = replace(cup, beads={**cup.beads, **cup.before}, before={}, as_new=False)
        return replace(was, name=f"{cup.name} before"), replace(cup, name=f"{cup.name} after")

    cups: list[DrawnCup] = []
    for cup in sorted(after.cups, key=moved, reverse=True):
        rows = in_rows(more := [*cups, *pair(cup)], view.share_of_row, paired=True)
        if not cups or (cup.before and len(rows) <= view.rows_pictured):
            cups = more
    return view.draw(replace(after, cups=cups, paired=True))
