"""A class's marks as CSV files, for its teachers. A file is in English for every reader."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import TypeAlias

from bot.chat.screen import Button, Document, Screen
from bot.chat.text import Text, bold, details, fill, inline, join, lines, paragraphs, quoted
from bot.i18n import ENGLISH, _, lazy, reading_in
from bot.school.classes.rules.format import Assignment
from bot.school.classes.rules.reports import MarkBook
from bot.school.classes.rules.standings import Progress, Round, Standing, Standings
from bot.school.classes.screens import phrases, units
from bot.school.classes.screens.actions import ExportClass

# None is an empty cell.
Cell: TypeAlias = str | int | None

BLANK = lazy("A blank score means that nothing was finished. It is not a zero.")
COLUMNS = (
    *("alias", "name", "challenge", "games", "score", "medal", "started", "budget", "opened"),
    *("team", "status"),
)
STATUSES = {
    # Translators: How far a student has got with a challenge, in the mark book.
    Progress.NOT_STARTED: lazy("not started", context="status of work"),
    Progress.UNDER_WAY: lazy("in progress", context="status of work"),
    Progress.FINISHED: lazy("finished", context="status of work"),
    Progress.UNFINISHED: lazy("unfinished", context="status of work"),
    Progress.EXCUSED: lazy("excused", context="status of work"),
    Progress.JOINED_LATER: lazy("joined later", context="status of work"),
}
# The text beside a file ends at 1,024 characters.
MEANINGS_SHOWN = 3


def csv_in_full(book: MarkBook) -> Document:
    """A row for each student and challenge."""
    challenges = book.challenges
    with reading_in(ENGLISH):
        rows = [_row(each) for standings in challenges for each in standings.students]
    if not challenges:
        blanks = [""] * (len(COLUMNS) - 2)
        rows = [(each.alias, as_text(each.name), *blanks) for each in book.students]
    return _csv(f"class-{book.school_class.code}.csv", [COLUMNS, *rows])


def csv_by_student(book: MarkBook) -> Document:
    rows = [(as_text(str(name)), *others) for name, *others in by_student(book)]
    return _csv(f"marks-{book.school_class.code}.csv", rows)


def export(book: MarkBook) -> Screen:
    school_class, challenges = book.school_class, book.challenges
    heading = fill(
        "{name}: one row for each student and challenge.", name=quoted(school_class.name)
    )
    return Screen(
        paragraphs(heading, key(challenges)),
        [[Button(_("One row per student"), ExportClass(school_class.id, by_student=1))]],
        csv_in_full(book),
        secret=True,
    )


def by_student(book: MarkBook) -> list[Sequence[Cell]]:
    """Headings, and a row for each student. A score is beside its status, and medals come last."""
    with reading_in(ENGLISH):
        return _by_student(book)


def _by_student(book: MarkBook) -> list[Sequence[Cell]]:
    challenges = book.challenges
    titles = _titles([each.round for each in challenges])
    # Not translated: a file's columns.
    headings = [
        heading
        for title, each in zip(titles, challenges, strict=True)
        for heading in (f"{title} ({scale(each.round.format)})", f"{title} status")
    ]
    # Not translated: a file's columns.
    rows: list[Sequence[Cell]] = [("name", "alias", *headings, *(f"{t} medal" for t in titles))]
    for row in book.rows:
        marks = (cell for each in row.results for cell in marked(each))
        medals = (each.medal(each.score) if each else None for each in row.results)
        rows.append((row.member.name, row.member.alias, *marks, *medals))
    return rows


def mark_book(book: MarkBook) -> Screen:
    school_class, challenges = book.school_class, book.challenges
    heading = fill(
        "{name}: one row for each student, to paste into a mark book.",
        name=quoted(school_class.name),
    )
    return Screen(
        paragraphs(heading, key(challenges)),
        # Translators: A button for the file with all the marks.
        [[Button(_("In full"), ExportClass(school_class.id))]],
        csv_by_student(book),
        secret=True,
    )


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date.

    One goes after a semicolon too, where Excel starts a new cell in much of Europe.
    """
    return re.sub(r"(^|;)(?=[\s\"]*[-=+@＝＋－＠\d.(])", r"\1'", name)


def _row(standing: Standing) -> Sequence[object]:
    member, entry, round_ = standing.member, standing.entry, standing.round
    return (
        *(member.alias, as_text(member.name), round_.format.name),
        *(entry.finished, standing.mark, standing.medal(standing.score)),
        *(entry.started, standing.budget, f"{_opened(round_):%Y-%m-%d %H:%M}"),
        *(standing.team and as_text(standing.team.name), str(STATUSES[standing.progress])),
    )


def marked(standing: Standing | None) -> tuple[int | None, str | None]:
    """The score stays a number, for sums. Its status says how much work it rests on."""
    if standing is None:
        return None, None
    status, rules = str(STATUSES[standing.progress]), standing.round.format
    if standing.mark is None or standing.progress == Progress.FINISHED or rules.shared:
        return standing.mark, status
    if standing.progress == Progress.EXCUSED:
        return standing.mark, units.excused_after(rules.unit, standing.entry.finished)
    return (
        standing.mark,
        f"{status}: {units.done(rules.unit, standing.entry.finished, standing.budget)}",
    )


def scale(rules: Assignment) -> str:
    if rules.shared:
        return _("out of {most}, plus extra credit", most=rules.out_of)
    # Translators: The scale of a score. It follows a challenge's title.
    return _("out of {most}", most=rules.out_of)


def _titles(rounds: Sequence[Round]) -> list[str]:
    """A column heading for each. Those that would be alike are numbered."""
    titles, seen = [], Counter[str]()
    for each in rounds:
        title = f"{phrases.heading(each)} {_opened(each):%Y-%m-%d}"
        seen[title] += 1
        titles.append(f"{title} ({seen[title]})" if seen[title] > 1 else title)
    return titles


def day(round_: Round) -> str:
    return phrases.date(_opened(round_), "MMMd")


def _opened(round_: Round) -> datetime:
    return datetime.fromtimestamp(round_.challenge.opened_at, round_.zone)


def key(challenges: Sequence[Standings]) -> Text | None:
    """What the file's scores mean, newest format first. One with no score needs no words."""
    scored = [each.round for each in reversed(challenges) if each.ranked]
    formats = {each.format.name: each.format for each in scored}
    golds: dict[str, list[int]] = {}
    for each in scored:
        if each.challenge.gold is not None:
            golds.setdefault(each.format.name, []).append(each.challenge.gold)
    return meanings(list(formats.values()), golds) if challenges else None


def _gold(scores: Sequence[int]) -> str | None:
    """The score for gold. It moves with the number of games, so one format may have several."""
    if not scores:
        return None
    least, most = min(scores), max(scores)
    if least == most:
        # Translators: The score that wins a gold medal.
        return _("Gold is {score}.", score=least)
    return _("Gold is {least} to {most}.", least=least, most=most)


def meanings(formats: Sequence[Assignment], golds: Mapping[str, Sequence[int]]) -> Text:
    told = [
        lines(
            inline(bold(each.title), f" · {scale(each)}"),
            join(" ", [each.meaning, _gold(golds.get(each.name, ()))]),
        )
        for each in formats
    ]
    others = ", ".join(str(each.title) for each in formats[MEANINGS_SHOWN:])
    return paragraphs(
        BLANK,
        *told[:MEANINGS_SHOWN],
        _("Under Details: {titles}.", titles=others) if others else None,
        details(*told[MEANINGS_SHOWN:]) if others else None,
    )


def _csv(name: str, rows: Iterable[Sequence[object]]) -> Document:
    """A CSV file, in which None is an empty cell."""
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    # The byte-order mark tells Excel that this is UTF-8.
    return Document(name, file.getvalue().encode("utf-8-sig"))
