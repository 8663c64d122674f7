"""The mark book as a table on a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from bot.school.classes.rules.reports import MarkBook, MarkRow
from bot.school.classes.rules.standings import Medal, Progress, Round, Standing, Standings
from bot.school.classes.screens import gradebook, phrases
from storage.classes import Member

WORDS = {
    "marks": "Marks",
    "workbook": "Download for Excel",
    "by_student": "CSV",
    "in_full": "CSV in full",
    "student": "Student",
    "average": "Average",
    "open": "Open",
    "left": "has left",
    "earlier": "Earlier work",
    "later": "Later work",
    "all": "All marks",
    "only": "Only {title}, {day}",
    "set_on": "{title}, {day}",
    "out_of": "out of {most}",
    "share": "{count} of {total}",
    "no_work": "There are no marks yet. They appear here once you set some work.",
    "set_work": "Set work",
    "blank": "Tap a heading to sort, or a score to see the work. With nothing finished there is no "
    "score, which is not a zero.",
}


@dataclass(frozen=True, slots=True)
class Mark:
    score: int | None = None
    medal: Medal | None = None
    # How much work the score rests on. Empty for finished work.
    status: str = ""

    @property
    def emoji(self) -> str:
        return phrases.MEDALS[self.medal] if self.medal else ""


@dataclass(frozen=True, slots=True)
class Column:
    round: Round
    title: str
    day: str
    # Of those who have a score.
    average: int | None = None

    @property
    def id(self) -> int:
        return self.round.challenge.id


@dataclass(frozen=True, slots=True)
class Order:
    # A challenge's id, or 0 for the names.
    by: int
    descending: bool


@dataclass(frozen=True, slots=True)
class Table:
    # The newest first, since that is what a phone has room for.
    columns: Sequence[Column]
    rows: Sequence[tuple[Member, Sequence[Mark]]]
    order: Order


def table(book: MarkBook, order: Order) -> Table:
    ids, rows = [each.round.challenge.id for each in book.challenges], book.rows
    if order.by in ids:
        rows = _by_score(rows, ids.index(order.by), order.descending)
    elif (order := Order(0, order.descending and not order.by)).descending:
        rows.reverse()
    return Table(
        [column(each.round, _average(each)) for each in reversed(book.challenges)],
        [(row.member, [*map(mark, reversed(row.results))]) for row in rows],
        order,
    )


def column(round_: Round, average: int | None = None) -> Column:
    return Column(round_, phrases.heading(round_), gradebook.day(round_), average)


def mark(standing: Standing | None) -> Mark:
    if standing is None:
        return Mark()
    medal = standing.medal(standing.score)
    if standing.progress == Progress.FINISHED:
        return Mark(standing.mark, medal)
    score, status = gradebook.marked(standing)
    return Mark(score, medal, status or "")


def _average(standings: Standings) -> int | None:
    scores = [score for each in standings.students if (score := each.mark) is not None]
    return int(fmean(scores) + 0.5) if scores else None


def _by_score(rows: Sequence[MarkRow], at: int, descending: bool) -> list[MarkRow]:
    """Either way, those with no score come last, and ties stay in the order of their names."""

    def place(row: MarkRow) -> tuple[bool, int]:
        score = standing.mark if (standing := row.results[at]) else None
        return score is None, (score or 0) * (-1 if descending else 1)

    return sorted(rows, key=place)
