"""A class's marks as CSV files, for its teachers."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import TypeAlias

from bot.chat.screen import Button, Document, Screen
from bot.chat.text import Text, bold, details, fill, inline, lines, paragraphs, quoted
from bot.school.classes.rules.format import Assignment
from bot.school.classes.rules.reports import MarkBook
from bot.school.classes.rules.standings import Progress, Round, Standing, Standings
from bot.school.classes.screens import phrases
from bot.school.classes.screens.actions import ExportClass
from bot.views import words

# None is an empty cell.
Cell: TypeAlias = str | int | None

BLANK = "A blank score means that nothing was finished. It is not a zero."
COLUMNS = (
    *("alias", "name", "challenge", "games", "score", "medal", "started", "budget", "opened"),
    *("team", "status"),
)
STATUSES = {
    Progress.NOT_STARTED: "not started",
    Progress.UNDER_WAY: "in progress",
    Progress.FINISHED: "finished",
    Progress.UNFINISHED: "unfinished",
    Progress.EXCUSED: "excused",
    Progress.JOINED_LATER: "joined later",
}
# The text beside a file ends at 1,024 characters.
MEANINGS_SHOWN = 3


def csv_in_full(book: MarkBook) -> Document:
    """A row for each student and challenge."""
    challenges = book.challenges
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
        [[Button("One row per student", ExportClass(school_class.id, by_student=1))]],
        csv_in_full(book),
        secret=True,
    )


def by_student(book: MarkBook) -> list[Sequence[Cell]]:
    """Headings, and a row for each student. A score is beside its status, and medals come last."""
    challenges = book.challenges
    titles = _titles([each.round for each in challenges])
    headings = [
        heading
        for title, each in zip(titles, challenges, strict=True)
        for heading in (f"{title} ({scale(each.round.format)})", f"{title} status")
    ]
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
        [[Button("In full", ExportClass(school_class.id))]],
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
        *(standing.team and as_text(standing.team.name), STATUSES[standing.progress]),
    )


def marked(standing: Standing | None) -> tuple[int | None, str | None]:
    """The score stays a number, for sums. Its status says how much work it rests on."""
    if standing is None:
        return None, None
    status, rules = STATUSES[standing.progress], standing.round.format
    if standing.mark is None or standing.progress == Progress.FINISHED or rules.shared:
        return standing.mark, status
    if standing.progress == Progress.EXCUSED:
        return standing.mark, f"{status} after {words.count(standing.entry.finished, rules.unit)}"
    asked = words.count(standing.budget, rules.unit)
    return standing.mark, f"{status}: {standing.entry.finished} of {asked}"


def scale(rules: Assignment) -> str:
    template = "out of {most}, plus extra credit" if rules.shared else "out of {most}"
    return template.format(most=rules.out_of)


def _titles(rounds: Sequence[Round]) -> list[str]:
    """A column heading for each. Those that would be alike are numbered."""
    titles, seen = [], Counter[str]()
    for each in rounds:
        title = f"{phrases.heading(each)} {_opened(each):%Y-%m-%d}"
        seen[title] += 1
        titles.append(f"{title} ({seen[title]})" if seen[title] > 1 else title)
    return titles


def day(round_: Round) -> str:
    opened = _opened(round_)
    return f"{opened.day} {opened:%b}"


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
    return f" Gold is {least}." if least == most else f" Gold is {least} to {most}."


def meanings(formats: Sequence[Assignment], golds: Mapping[str, Sequence[int]]) -> Text:
    told = [
        lines(
            inline(bold(each.title), f" · {scale(each)}"),
            inline(each.meaning, _gold(golds.get(each.name, ()))),
        )
        for each in formats
    ]
    others = ", ".join(each.title for each in formats[MEANINGS_SHOWN:])
    return paragraphs(
        BLANK,
        *told[:MEANINGS_SHOWN],
        f"Under Details: {others}." if others else None,
        details(*told[MEANINGS_SHOWN:]) if others else None,
    )


def _csv(name: str, rows: Iterable[Sequence[object]]) -> Document:
    """A CSV file, in which None is an empty cell."""
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    # The byte-order mark tells Excel that this is UTF-8.
    return Document(name, file.getvalue().encode("utf-8-sig"))
