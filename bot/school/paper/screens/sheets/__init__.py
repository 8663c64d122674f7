"""Printable sheets for the lesson with real cups, in black and white."""

from functools import cache, partial

from bot.chat.actions import Run
from bot.chat.screen import Button, Document, Screen
from bot.chat.text import bold, lines, paragraphs
from bot.i18n import Words, _, current_language, lazy
from bot.i18n.languages import Language

# Width and height, in millimetres.
SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
USUAL_SIZE = "a4"
FILE_NAME = "matchbox-sheets.pdf"
_SIZE_NAMES: dict[str, Words] = {"a4": "A4", "letter": lazy("US Letter", context="size of paper")}


def draw_sheets(size: str, with_key: bool) -> bytes:
    """The PDF, in the current language. Runs in a worker."""
    return _drawn(size, with_key, current_language())


@cache
def _drawn(size: str, with_key: bool, language: Language) -> bytes:
    from bot.school.paper.screens.sheets import kit, worksheet
    from bot.school.paper.screens.sheets.page import bind

    pages = [*kit.PAGES, worksheet.questions, *([worksheet.key] if with_key else [])]
    return language.run(partial(bind, pages, SIZES[size]))


def sheets(pdf: bytes, size: str, with_key: bool) -> Screen:
    text = paragraphs(
        bold(_("Sheets for the lesson with real cups, on {paper}", paper=_SIZE_NAMES[size])),
        lines(
            _("Page 1: Nim cup labels, one for each team"),
            _("Page 2: the record sheet, one for each team"),
            _("Pages 3 and 4: Hexapawn's boxes, if you have time for them"),
            _("Page 5: the worksheet, one for each student"),
            _("Page 6: its answers, to keep to yourself") if with_key else None,
        ),
        _("Print on one side. Afterwards, `/counts` turns a team's beads into an exact strength.")
        if with_key
        else _("Your teacher has the answers."),
    )
    others = [
        Button(str(name), Run(f"/class paper {each}"))
        for each, name in _SIZE_NAMES.items()
        if each != size
    ]
    return Screen(text, [others], Document(FILE_NAME, pdf), secret=True)
