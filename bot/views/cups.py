"""A look inside a matchbox learner: its cups as a picture, and as text."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.screen import Button, Picture, Screen, rows_of
from bot.chat.text import Text, inline, lines, paragraphs
from bot.views import beads, words
from bot.views.actions import ListCups, TurnCups
from bot.views.games import MATCHBOX_VIEWS
from bot.views.games.base import MatchboxGameView, Shelf
from bot.views.pictures.sheet import DrawnCup, Sheet
from bot.views.upkeep import whose
from engine.assessment import Condition
from engine.evidence import BeadChange
from engine.learners.matchbox import Matchbox
from storage.learners import StoredLearner

# Leaves room, within Discord's 2,000 characters, for a heading and for escapes.
PAGE_LENGTH = 1600


@dataclass(frozen=True)
class Cupboard:
    """One shelf of a learner's cups, ready to show."""

    stored: StoredLearner
    shelves: Sequence[Shelf]
    open_shelf: int
    # The owner's name, where others are looking on.
    name: str | None

    @property
    def view(self) -> MatchboxGameView:
        return MATCHBOX_VIEWS[self.stored.learner.game.name]

    @property
    def shelf(self) -> Shelf:
        return self.shelves[self.open_shelf]

    @property
    def cups(self) -> list[DrawnCup]:
        changes = _last_changes(self.stored)
        return [
            DrawnCup(
                key=cup.key,
                name=words.sentence(self.view.cup_name(cup.key)),
                depth=cup.depth,
                beads=cup.beads,
                before={each.move: each.before for each in changes if each.cup == cup.key},
            )
            for cup in self.shelf.cups
        ]

    def sheet(self) -> Sheet:
        learner = self.stored.learner
        return Sheet(
            title=f"{self.view.title}: {self.shelf.title.lower()}",
            subtitle=f"{words.sentence(words.record(learner.record))}  ·  {_totals(self)}",
            footer=f"The {learner.rule} rule. {beads.RULES[learner.rule]}",
            cups=self.cups,
        )


def open_cupboard(stored: StoredLearner, name: str | None, shelf: int | None = None) -> Cupboard:
    """Opens on `shelf`, or else on the one that shows most of what the learner last did."""
    learner = stored.learner
    assert isinstance(learner, Matchbox)
    shelves = MATCHBOX_VIEWS[learner.game.name].shelves(learner.describe())
    if shelf is None or shelf >= len(shelves):
        lesson = stored.last_report and stored.last_report.lesson
        used = {each.cup for each in (*lesson.changes, *lesson.unchanged)} if lesson else set()
        interest = [
            sum(cup.key in used if used else cup.touched for cup in each.cups) for each in shelves
        ]
        shelf = interest.index(max(interest))
    return Cupboard(stored, shelves, shelf, name)


def picture(cupboard: Cupboard, png: bytes) -> Screen:
    stored, report = cupboard.stored, cupboard.stored.last_report
    changed = len({each.cup for each in _last_changes(stored)})
    text = lines(
        _heading(cupboard),
        f"{words.sentence(words.record(stored.learner.record))}.",
        f"Its last game changed {words.count(changed, *cupboard.view.cup_words)}."
        if report
        else None,
        "It was unbeatable in its last game's seat."
        if report and report.condition == Condition.UNBEATABLE
        else None,
    )
    others = [
        Button(shelf.title, TurnCups(stored.id, number))
        for number, shelf in enumerate(cupboard.shelves)
        if number != cupboard.open_shelf
    ]
    as_text = Button("Counts as text", ListCups(stored.id, cupboard.open_shelf))
    file_name = f"{stored.learner.game.name}-cups.png"
    attachment = Picture(file_name, png, _pages(cupboard)[0])
    return Screen(text, [[as_text], *rows_of(others, 3)], attachment, f"cups {stored.id}")


def counts(cupboard: Cupboard, page: int) -> Screen:
    """`page` counts from 1."""
    pages = _pages(cupboard)
    page = min(max(page, 1), len(pages))
    turns = [
        Button(label, ListCups(cupboard.stored.id, cupboard.open_shelf, to))
        for label, to in (("Previous", page - 1), ("Next", page + 1))
        if 1 <= to <= len(pages)
    ]
    place = f"Page {page} of {len(pages)}" if turns else None
    return Screen(paragraphs(_heading(cupboard), pages[page - 1], place), rows_of(turns, 2))


def _heading(cupboard: Cupboard) -> Text:
    shelf = cupboard.shelf
    return lines(
        whose(cupboard.stored.learner, cupboard.name),
        inline(shelf.title, f": {_totals(cupboard)}."),
    )


def _totals(cupboard: Cupboard) -> str:
    cups = cupboard.shelf.cups
    total = sum(sum(cup.beads.values()) for cup in cups)
    return f"{words.count(len(cups), *cupboard.view.cup_words)}, {words.count(total, 'bead')}"


def _last_changes(stored: StoredLearner) -> Sequence[BeadChange]:
    report = stored.last_report
    return report.lesson.changes if report and report.lesson else ()


def _pages(cupboard: Cupboard) -> list[Text]:
    pages: list[list[str]] = [[]]
    for cup in cupboard.cups:
        line = _line(cupboard.view, cup)
        if sum(map(len, pages[-1])) + len(pages[-1]) + len(line) > PAGE_LENGTH:
            pages.append([])
        pages[-1].append(line)
    return [lines(*page) for page in pages]


def _line(view: MatchboxGameView, cup: DrawnCup) -> str:
    held = (
        f"{view.bead_name(move)} ×{count}"
        + (f" (was {cup.before[move]})" if move in cup.before else "")
        for move, count in cup.beads.items()
    )
    return f"{words.sentence(view.cup_heading(cup.key))}: {', '.join(held)}"
