"""A class's marks as an Excel workbook, in which each cell says whether it is text or a number."""

import io
from collections.abc import Sequence
from typing import Any

from bot.chat.screen import Button, Document, Screen
from bot.chat.text import fill, paragraphs, quoted
from bot.i18n import ENGLISH, _, reading_in
from bot.school.classes.rules.reports import MarkBook
from bot.school.classes.screens import gradebook
from bot.school.classes.screens.actions import ExportClass
from bot.school.classes.screens.gradebook import Cell

# In characters.
NAME_WIDTH, COLUMN_WIDTH, SENTENCE_WIDTH = 28, 20, 90
# In points: room for a heading of three lines.
HEADER_HEIGHT = 48


def workbook(book: MarkBook) -> Screen:
    """The message that carries the workbook. Runs in a worker."""
    school_class = book.school_class
    heading = fill("{name}: the marks, as a workbook for Excel.", name=quoted(school_class.name))
    return Screen(
        paragraphs(heading, gradebook.key(book.challenges)),
        [[Button("CSV", ExportClass(school_class.id, by_student=1))]],
        document(book),
        secret=True,
    )


def document(book: MarkBook) -> Document:
    """A sheet with the mark book's rows, and one that says what its scores mean."""
    # Only a worker pays for the import.
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as sheets:
        # Marked as text, a cell stays text even when someone edits it.
        text = sheets.add_format({"num_format": "@"})
        header = sheets.add_format({"num_format": "@", "bold": True, "text_wrap": True})

        rows = gradebook.by_student(book)
        # Not translated: formulas and scripts find a sheet by its name.
        marks = _sheet(sheets.add_worksheet("Marks"), rows, header, text)
        marks.set_row(0, HEADER_HEIGHT)
        marks.set_column(1, len(rows[0]) - 1, COLUMN_WIDTH)
        marks.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)

        # Not translated: as above.
        key = _sheet(sheets.add_worksheet("Key"), _key(book), header, text)
        key.set_column(1, 1, SENTENCE_WIDTH)
    return Document(f"marks-{book.school_class.code}.xlsx", file.getvalue())


def _key(book: MarkBook) -> list[Sequence[Cell]]:
    """Each title is in English, as it is above the marks. What it means is for the reader."""
    formats = {each.round.format.name: each.round.format for each in book.challenges}.values()
    with reading_in(ENGLISH):
        titles = [str(each.title) for each in formats]
    meanings = zip(titles, (str(each.meaning) for each in formats), strict=True)
    blank = _("Blank", context="an empty cell"), str(gradebook.BLANK)
    return [("score", "meaning"), blank, *meanings]


def _sheet(sheet: Any, rows: Sequence[Sequence[Cell]], header: object, text: object) -> Any:
    """Fills a sheet, whose first row and column stay in view."""
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if isinstance(cell, int):
                sheet.write_number(row, column, cell)
            elif cell and cell.startswith("<r>"):
                # The library takes such a string for its own XML, unless it comes in pieces.
                sheet.write_rich_string(row, column, "<", "r", cell[2:], text)
            elif cell:
                sheet.write_string(row, column, str(cell), text if row else header)
    sheet.freeze_panes(1, 1)
    sheet.set_column(0, 0, NAME_WIDTH)
    return sheet
