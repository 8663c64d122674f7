"""The mark book as a table on a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from bot.i18n import lazy
from bot.school.classes.rules.reports import MarkBook, MarkRow
from bot.school.classes.rules.standings import Medal, Progress, Round, Standing, Standings
from bot.school.classes.screens import gradebook, phrases
from storage.classes import Member

# More than most classes have, and few enough for a phone to redraw twice a second.
ROWS = 50
WORDS = {
    "marks": lazy("Marks"),
    "workbook": lazy("Download for Excel"),
    "by_student": "CSV",
    "in_full": lazy("CSV in full"),
    "student": lazy("Student"),
    "average": lazy("Average of those who finished"),
    "open": lazy("Open", context="work that has not closed"),
    # Translators: Beside a student who has left the class.
    "left": lazy("has left"),
    "earlier": lazy("Earlier work"),
    "later": lazy("Later work"),
    "all": lazy("All marks"),
    # Translators: {title} is a challenge's, and {day} is when it was given, such as "5 Mar".
    "only": lazy("Only {title}, set {day}"),
    # Translators: {title} is a challenge's, and {day} is when it was given, such as "5 Mar".
    "set_on": lazy("{title}, set {day}"),
    # Translators: The highest possible score.
    "out_of": lazy("out of {most}"),
    "rows": lazy("Students {first} to {last} of {total}"),
    "previous": lazy("Previous", context="page of students"),
    "next": lazy("Next", context="page of students"),
    "no_work": lazy("There are no marks yet. They appear here once you set some work."),
    "set_work": lazy("Set work"),
    "hint": lazy(
        "Tap a heading to sort, a date for that work alone, or a score for what is behind it. "
        "An unfinished score counts only what has been done, and is left out of the average."
    ),
    # Translators: After a score for unfinished work.
    "so_far": lazy("so far"),
    # Translators: The work was given on that day, such as "5 Mar".
    "set": lazy("set {day}"),
}


@dataclass(frozen=True, slots=True)
class Mark:
    score: int | None = None
    medal: Medal | None = None
    # How much work the score rests on. Empty for finished work.
    status: str = ""
    # Whether the student is still at work on it.
    is_so_far: bool = False

    @property
    def medal_name(self) -> str:
        return phrases.medal_name(self.medal) if self.medal else ""


@dataclass(frozen=True, slots=True)
class Column:
    round: Round
    title: str
    day: str
    # Of those who have finished.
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
    # From 0, and the places of its rows among all of them.
    page: int
    places: range
    total: int
    # The students who are shown with their aliases, by id.
    namesakes: set[int]


def table(book: MarkBook, order: Order, page: int) -> Table:
    ids, rows = [each.round.challenge.id for each in book.challenges], book.rows
    if order.by in ids:
        rows = _by_score(rows, ids.index(order.by), order.descending)
    elif (order := Order(0, order.descending and not order.by)).descending:
        rows.reverse()
    page = min(page, max(len(rows) - 1, 0) // ROWS)
    places = range(page * ROWS, min((page + 1) * ROWS, len(rows)))
    return Table(
        [column(each.round, _average(each)) for each in reversed(book.challenges)],
        [(rows[at].member, [*map(mark, reversed(rows[at].results))]) for at in places],
        order,
        page,
        places,
        len(rows),
        book.namesakes,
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
    return Mark(score, medal, str(status or ""), standing.progress == Progress.UNDER_WAY)


def _average(standings: Standings) -> int | None:
    scores = [each.score for each in standings.students if each.progress == Progress.FINISHED]
    return int(fmean(scores) + 0.5) if scores else None


def _by_score(rows: Sequence[MarkRow], at: int, descending: bool) -> list[MarkRow]:
    """Either way, those with no score come last, and ties stay in the order of their names."""

    def place(row: MarkRow) -> tuple[bool, int]:
        score = standing.mark if (standing := row.results[at]) else None
        return score is None, (score or 0) * (-1 if descending else 1)

    return sorted(rows, key=place)
