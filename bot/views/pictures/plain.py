"""The cups of any game: a card for each position, with a row of beads for each move."""

import re

from bot.chat.machine import TALLEST_STACK, stack_height
from bot.i18n import _, ngettext
from bot.views.pictures.blocks import LINE, MARGIN, MEDIUM, ROOM, SMALL
from bot.views.pictures.canvas import BEADS, CARD, FAINT, GLOW, GOLD, MUTED, Canvas
from bot.views.pictures.lettering import wrap
from bot.views.pictures.page import MARKS, TOP, brief, page, signed
from bot.views.pictures.sheet import EMPTY_NOTE, DrawnCup, Sheet
from engine.game import Move

COLUMNS, GAP, PADDING = 2, 20, 22
CARD_WIDTH = (ROOM - (COLUMNS - 1) * GAP) / COLUMNS
INSIDE = CARD_WIDTH - 2 * PADDING
# A bead's radius, the longest row of them, and the height of that row.
BEAD, STRING, BEAD_ROW = 17, 190, 54
STEP = (STRING - 2 * BEAD) / (TALLEST_STACK - 1)
MOST_MOVES, MOST_LINES, LONGEST_TEXT = 5, 4, 40


def draw_cups(sheet: Sheet) -> bytes:
    rows = [sheet.cups[at : at + COLUMNS] for at in range(0, len(sheet.cups), COLUMNS)]
    heights = [max(map(_height, row)) for row in rows]
    canvas = page(
        sheet,
        sum(heights) + len(rows) * GAP,
        _(
            "It draws a bead from its position's cup, and makes that move. ×3 means three such "
            "beads."
        ),
        sheet.scale_note,
    )
    top = float(TOP)
    for row, height in zip(rows, heights, strict=True):
        for column, cup in enumerate(row):
            left = MARGIN + (column if len(sheet.cups) > 1 else 0.5) * (CARD_WIDTH + GAP)
            fill, edge, line = (GLOW, GOLD, 8) if cup.before else (CARD, FAINT, 4)
            canvas.box((left, top, left + CARD_WIDTH, top + height), 24, fill, edge, line)
            _draw_contents(canvas, cup, left + PADDING, top + PADDING + LINE / 2)
            MARKS[cup.verdict](canvas, (left + CARD_WIDTH - 12, top + 12))
        top += height + GAP
    return canvas.png()


def _wrapped(text: str) -> list[str]:
    """The text's lines, less its middle if it is very long. The counts as text give it all."""
    half = LONGEST_TEXT // 2
    return wrap(
        text if len(text) <= LONGEST_TEXT else f"{text[:half]}…{text[-half:]}", SMALL, INSIDE
    )


def _position(cup: DrawnCup) -> list[str]:
    """The lines that show a cup's position, unless that is the cup's name."""
    is_named = re.search(rf"(?<!\w){re.escape(cup.key)}(?!\w)", cup.name)
    rows = [] if is_named else cup.key.splitlines()
    shown = [line for row in rows[:MOST_LINES] for line in _wrapped(row)]
    empty = wrap(str(EMPTY_NOTE), SMALL, INSIDE) if cup.is_empty else []
    return shown + ["…"] * (len(rows) > MOST_LINES) + empty


def _name(cup: DrawnCup) -> list[str]:
    return wrap(cup.name, SMALL, INSIDE, bold=True)


def _rest(cup: DrawnCup) -> list[str]:
    """The lines that count the moves for which there is no room."""
    if (hidden := len(cup.beads) - MOST_MOVES) < 1:
        return []
    return wrap(ngettext("and {n} more", "and {n} more", hidden, context="moves"), SMALL, INSIDE)


def _shown(cup: DrawnCup) -> dict[Move, list[str]]:
    """Moves and their labels. If not all fit: those that changed, the best and the fullest."""
    ranked = sorted(
        cup.beads, key=lambda m: (m not in cup.before, m not in cup.best, -cup.beads[m])
    )
    return {m: _wrapped(" ".join(m.split())) for m in cup.beads if m in ranked[:MOST_MOVES]}


def _height(cup: DrawnCup) -> float:
    shown = _shown(cup)
    lines = sum(map(len, (_name(cup), _position(cup), *shown.values(), _rest(cup))))
    return lines * LINE + len(shown) * BEAD_ROW + 2 * PADDING


def _draw_contents(canvas: Canvas, cup: DrawnCup, left: float, y: float) -> None:
    more = len(_name(cup)[1:]) * LINE
    canvas.text((left, y + more / 2), cup.name, MEDIUM, bold=True, anchor="lm", fit=INSIDE)
    y += more
    for line in _position(cup):
        canvas.text((left, y := y + LINE), line, SMALL, MUTED, anchor="lm")
    for move, label in _shown(cup).items():
        for line in label:
            canvas.text((left, y := y + LINE), line, SMALL, anchor="lm")
        _draw_beads(canvas, cup, move, left, y + LINE + 2)
        y += BEAD_ROW
    for line in _rest(cup):
        canvas.text((left, y := y + LINE), line, SMALL, MUTED, anchor="lm")


def _draw_beads(canvas: Canvas, cup: DrawnCup, move: Move, left: float, y: float) -> None:
    count, colour = cup.beads[move], BEADS[list(cup.beads).index(move) % len(BEADS)]
    for number in range(stack_height(count, cup.most)):
        canvas.bead((left + BEAD + number * STEP, y), BEAD, colour, "")
    if not count:
        canvas.missing_bead((left + BEAD, y), BEAD, "")
    if move in cup.best:
        canvas.star((left + BEAD, y), BEAD * 1.4)
    canvas.text((left + STRING + 8, y), f"×{brief(count)}", SMALL, bold=True, anchor="lm")
    if move in cup.before:
        canvas.pill((left + INSIDE - 70, y), signed(count - cup.before[move]), SMALL)
