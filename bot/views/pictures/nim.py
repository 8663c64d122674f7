"""Nim's cups: one for each pile, holding a stack of numbered beads for each take."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.chat.machine import Colour, Verdict, stack_height
from bot.i18n import lazy
from bot.views.pictures.blocks import MARGIN, MEDIUM, ROOM, SMALL
from bot.views.pictures.canvas import (
    BEADS,
    CARD,
    FAINT,
    GLOW,
    GOLD,
    INK,
    MUTED,
    Canvas,
    Point,
    blend,
)
from bot.views.pictures.lettering import width_of
from bot.views.pictures.page import MARKS, TOP, brief, page, signed
from bot.views.pictures.sheet import DrawnCup, Sheet

WALL, GAP, TAPER = 17, 14, 11
# Above a row's rims, and below its floors.
HEADROOM, LABEL = 22, 62
# Translators: Each bead shows a number to take from the pile. Above a stack is how many it has.
HOW_TO_READ = lazy("A bead says how many to take. Its count is above it.")


@dataclass(frozen=True, slots=True)
class Scale:
    """How large a sheet's cups are drawn."""

    # A bead's radius, and how far each bead of a stack lies above the last.
    bead: float
    step: float
    type: float
    # Whether there is room to say by how much each stack changed.
    has_badges: bool = False
    # What goes before a count.
    times: str = "×"

    def count(self, beads: int) -> str:
        return self.times + brief(beads)

    def columns(self, cup: DrawnCup) -> list[float]:
        """Each stack's width, which a long count stretches."""
        counts = (width_of(self.count(n), self.type) + 8 for n in cup.beads.values())
        return [max(each, 2.16 * self.bead) for each in counts]

    def width(self, cup: DrawnCup) -> float:
        name = width_of(cup.name, MEDIUM, bold=True) + 50 * (cup.verdict != Verdict.NONE)
        return max(sum(self.columns(cup)) + 2 * WALL, name, 4.6 * self.bead)

    def depth(self, row: Sequence[DrawnCup]) -> float:
        """From the rim to the floor. The cups of a row are alike."""
        tallest = max(stack_height(max(cup.most for cup in row)), 3)
        return (tallest - 1) * self.step + 2 * self.bead + 1.3 * self.type + 42


CLOSE = [Scale(64, 19, 56, True), Scale(44, 14, 42, True), Scale(36, 12, SMALL, True)]
ROOMY, TIGHT = Scale(30, 8, SMALL), Scale(23, 3, SMALL, times="")
MOST_ROOMY_ROWS = 4


def draw_cups(sheet: Sheet) -> bytes:
    scale = _scale_for(sheet)
    if scale is TIGHT:
        sheet = replace(sheet, cups=[*map(_without_gaps, sheet.cups)])
    rows = _in_rows(sheet, scale)
    height = sum(HEADROOM + scale.depth(row) + LABEL for row in rows)
    canvas = page(sheet, height + 10, str(HOW_TO_READ), sheet.scale_note)
    floor = float(TOP - LABEL)
    for row in rows:
        floor += LABEL + HEADROOM + scale.depth(row)
        spare = (ROOM + GAP - sum(scale.width(cup) + GAP for cup in row)) / len(row)
        left = MARGIN + spare / 2
        for cup in row:
            _draw_cup(canvas, cup, scale, (left, floor), floor - scale.depth(row))
            left += scale.width(cup) + GAP + spare
    return canvas.png()


def _scale_for(sheet: Sheet) -> Scale:
    """For a close look, the largest that needs only one row."""
    if sheet.is_large:
        for scale in CLOSE:
            if sum(scale.width(cup) + GAP for cup in sheet.cups) <= ROOM + GAP:
                return scale
    fits = all(ROOMY.width(cup) <= ROOM for cup in sheet.cups)
    return ROOMY if fits and len(_in_rows(sheet, ROOMY)) <= MOST_ROOMY_ROWS else TIGHT


def _without_gaps(cup: DrawnCup) -> DrawnCup:
    """Less the colours that were thrown out before, unless they are starred."""
    kept = {move: n for move, n in cup.beads.items() if n or move in (*cup.before, *cup.best)}
    return replace(cup, beads=kept)


def _in_rows(sheet: Sheet, scale: Scale) -> list[list[DrawnCup]]:
    """The cups in order, as many to a row as fit. A pair starts a row."""
    rows: list[list[DrawnCup]] = []
    for number, cup in enumerate(sheet.cups):
        starts_row = not rows or (sheet.paired and number % 2 == 0)
        if starts_row or sum(scale.width(each) + GAP for each in (*rows[-1], cup)) > ROOM + GAP:
            rows.append([])
        rows[-1].append(cup)
    return rows


def _draw_cup(canvas: Canvas, cup: DrawnCup, scale: Scale, corner: Point, rim: float) -> None:
    (left, floor), columns = corner, scale.columns(cup)
    right = left + scale.width(cup)
    middle = (left + right) / 2
    fill, edge, line = (GLOW, GOLD, 7) if cup.before else (CARD, FAINT, 4)
    canvas.oval((left + 6, floor - 8, right - 6, floor + 12), blend(FAINT, CARD, 0.5))
    outline = [(left + 4, rim), (right - 4, rim), (right - TAPER, floor), (left + TAPER, floor)]
    canvas.shape(outline, fill, edge, line)
    canvas.box((left, rim - 6, right, rim + 6), 6, edge)

    shift = 25 * (cup.verdict != Verdict.NONE)
    canvas.text((middle - shift, floor + 38), cup.name, MEDIUM, bold=True)
    beside = middle + canvas.measure(cup.name, MEDIUM, bold=True) / 2 + 4
    MARKS[cup.verdict](canvas, (beside, floor + 38))

    x = middle - sum(columns) / 2
    for move, width in zip(cup.beads, columns, strict=True):
        _draw_stack(canvas, cup, move, scale, (x + width / 2, floor - scale.bead - 14))
        if move in cup.before:
            change = cup.beads[move] - cup.before[move]
            _draw_change(canvas, change, (x + width / 2, rim), width if scale.has_badges else 0)
        x += width


def _draw_stack(canvas: Canvas, cup: DrawnCup, move: str, scale: Scale, base: Point) -> None:
    count, (x, y) = cup.beads[move], base
    stack = Colour(int(move) - 1, move, count, cup.before.get(move, count), most=cup.most)
    for level in range(stack.height):
        at, is_top = (x, y - level * scale.step), level == stack.height - 1
        if is_top and stack.growth > 0:
            canvas.disc(at, scale.bead * 1.14, GOLD)
        canvas.bead(at, scale.bead, BEADS[stack.number], move if is_top else "")
    if not count:
        canvas.missing_bead(base, scale.bead - 1, move)
    else:
        top = y - (stack.height - 1) * scale.step - scale.bead
        canvas.text((x, top - 0.7 * scale.type), scale.count(count), scale.type, INK)
    if move in cup.best:
        canvas.star((x, y + scale.bead + 11), 19)


def _draw_change(canvas: Canvas, change: int, at: Point, room: float) -> None:
    """A badge on the rim: the number if there is `room`, or else an arrowhead up or down."""
    if canvas.measure(signed(change), SMALL, bold=True) + SMALL * 0.7 <= room:
        canvas.pill(at, signed(change), SMALL)
        return
    (x, y), up = at, 14 if change > 0 else -14
    points = [(x - 17, y + up), (x + 17, y + up), (x, y - up)]
    canvas.shape(points, INK if change > 0 else CARD, INK if change > 0 else MUTED, 4)
