"""The sheets from which a team builds and runs a machine: labels, boxes and a record."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from bot.i18n import _, lazy, ngettext
from bot.school.paper.rules.real_cups import COUNTED, KIT, filled, takes
from bot.school.paper.rules.worksheet import example
from bot.school.paper.screens.sheets.page import HEIGHT, INK, PAPER, WIDTH, Page
from bot.views.games.hexapawn import HexapawnView
from bot.views.games.nim import NimView
from bot.views.pictures.canvas import Point
from engine.game import Result
from engine.games.grid import SQUARES
from engine.graph import Node, graph_of

HEXAPAWN = HexapawnView()
COLUMNS, BOXES_ON_FIRST_PAGE, BOX_HEIGHT, SQUARE = 3, 9, 54, 12
LEAST_LABEL_HEIGHT = 60
GAMES_RECORDED = 24
CUPS_RULE = lazy(
    "If the machine won, put each bead back with 2 more of its colour. If it lost, throw each "
    "bead away, unless it is the last of its colour in that cup."
)


def nim_rules() -> str:
    return " ".join([NimView().rules, _("From a pile of 1, you must take it.")])


def cup_labels(page: Page) -> None:
    new = {pile: beads for pile, beads in filled({}).items() if pile in KIT}
    page.title(_("Nim: cup labels"), _("Team"))
    page.paragraph(nim_rules())
    how_to_label = _(
        "Choose a colour of bead for each take, and write it on the labels. Cut them out, stick "
        "one on each cup, and put in the beads shown. A pile of 1 needs no cup, and nor does "
        "10, since a person moves first."
    )
    beads_needed, colours = sum(map(sum, new.values())), len(takes(KIT[-1]))
    needs = _(
        "You need {cups}, {beads} {in_colours}, and plenty of spares.",
        cups=ngettext("{n} cup", "{n} cups", len(new), context="you need"),
        beads=ngettext("{n} bead", "{n} beads", beads_needed, context="you need"),
        in_colours=ngettext("in {n} colour", "in {n} colours", colours, context="you need beads"),
    )
    page.paragraph(f"{how_to_label} {needs}")
    rows = ceil(len(new) / COLUMNS)
    width, height = WIDTH / COLUMNS, max((HEIGHT - page.y - 2) / rows, LEAST_LABEL_HEIGHT)
    for number, (pile, beads) in enumerate(new.items()):
        x, y = number % COLUMNS * width, page.y + 2 + number // COLUMNS * height
        page.box((x, y), width, height, to_cut=True)
        page.text(
            (x + width / 2, y + 11),
            _("Cup {pile}", pile=pile),
            30,
            bold=True,
            align="center",
            room=width - 6,
        )
        for take, count in enumerate(beads, start=1):
            row = y + 16 + take * 9.5
            page.text((x + 4, row), _("Take {take}", take=take), bold=True, room=13)
            for bead in range(count):
                page.disc((x + 21.5 + bead * 5.4, row), 2.4, label=str(take))
            page.text((x + width - 3, row + 1), "_" * 12, align="right")
    page.y += 2 + rows * height


def record_sheet(page: Page) -> None:
    page.title(_("Nim: record sheet"), _("Team"))
    how_to_play = _(
        "Start with 10 pieces. A person moves first. For the machine, draw a bead without looking "
        "from the cup with the pile's number, take what it says, and leave the bead beside its "
        "cup."
    )
    page.paragraph(f"{how_to_play} {CUPS_RULE}")
    half = GAMES_RECORDED // 2
    # Translators: A column for the beads that the machine drew, each from a cup.
    draws = _("Draws (cup → take)")
    heading = [_("Game", context="column of games' numbers"), draws, _("Machine won?")]
    rows = [[str(n), "", "", None, str(n + half), "", ""] for n in range(1, half + 1)]
    widths = [13, 49, 29]
    page.table([[*heading, None, *heading], *rows], [*widths, 4, *widths], 7.8)
    page.paragraph(_("At the end, count the beads in each cup"), bold=True, after=1)
    every = takes(KIT[-1])
    blanks = [[str(pile), *("" if t in takes(pile) else None for t in every)] for pile in COUNTED]
    top = [_("Cup"), *(_("Take {take}", take=take) for take in every)]
    page.table([top, *blanks], [WIDTH / len(top)] * len(top), 7.8)
    page.paragraph(_("How strong is your machine?"), bold=True, after=1)
    page.paragraph(
        _(
            "One of you joins the class in the Matchbox bot, sends /counts and taps in the "
            "numbers. Or type each cup's number and then its row. If cup 4 has 7 and 1, and cup 5 "
            "has 2 and 9:"
        )
    )
    # Not translated: it is typed.
    page.paragraph("/counts 4: 7 1; 5: 2 9", bold=True)
    page.paragraph(
        _(
            "Cups 2 and 3 have one colour each, so leave them out. To mend a mistake, send that "
            "cup again. This is not a mark."
        )
    )
    page.text((WIDTH, page.y + 3), _("Our strength") + " " + "_" * 12, bold=True, align="right")
    page.y += 6


def boxes(page: Page, is_first: bool) -> None:
    nodes = [node for node in graph_of(HEXAPAWN.game).cups if HEXAPAWN.game.turn(node.position)]
    nodes.sort(key=lambda node: HEXAPAWN.box_numbers[node.key])
    if is_first:
        page.title(_("Hexapawn: the machine's boxes"))
        page.paragraph(HEXAPAWN.rules)
        label = ngettext("Label {n} box or cup.", "Label {n} boxes or cups.", len(nodes))
        how_to_fill = ngettext(
            "Choose a colour for each arrow number, and put in one bead for each arrow: "
            "{n} bead in all.",
            "Choose a colour for each arrow number, and put in one bead for each arrow: "
            "{n} beads in all.",
            sum(len(node.moves) for node in nodes),
        )
        page.paragraph(f"{label} {how_to_fill}")
        page.paragraph(
            _(
                "You are White, and move first, up the board. For the machine, find the box that "
                "shows the board, draw a bead without looking, and follow its arrow. If no box "
                "fits, find the board's mirror image, and mirror the move too. An empty box "
                "resigns."
            )
        )
        page.paragraph(
            _("If the machine loses, throw away the last bead that it drew. Put all others back."),
            bold=True,
        )
        page.paragraph(
            _(
                "Martin Gardner's set has 24 boxes. This one has {boxes}, as mirror images share.",
                boxes=len(nodes),
            )
        )
    else:
        page.title(_("Hexapawn: more boxes"))
    shown = nodes[:BOXES_ON_FIRST_PAGE] if is_first else nodes[BOXES_ON_FIRST_PAGE:]
    for number, node in enumerate(shown):
        row, column = divmod(number, COLUMNS)
        _box(page, (column * WIDTH / COLUMNS, page.y + 2 + row * BOX_HEIGHT), node)
    page.y += 2 + ceil(len(shown) / COLUMNS) * BOX_HEIGHT
    if not is_first:
        page.y += 4
        moves = ", ".join(example("hexapawn", "gardner", Result.LOSS).match.moves)
        page.paragraph(
            _(
                "Try it. You move first against new boxes, and win: {moves}. Play it through. "
                "Which bead is thrown away, and from which box?",
                moves=moves,
            )
        )


def _box(page: Page, at: Point, node: Node) -> None:
    x, y = at
    page.box(at, WIDTH / COLUMNS, BOX_HEIGHT, to_cut=True)
    page.text(
        (x + 5, y + 6),
        HEXAPAWN.cup_name(node.key).capitalised,
        13,
        bold=True,
        room=WIDTH / COLUMNS - 10,
    )
    board(page, (x + 5, y + 11), node.position.cells, node.moves)
    for number, move in enumerate(node.moves, start=1):
        page.disc((x + 45, y + 8 + number * 7), 2, label=str(number))
        page.text((x + 48.2, y + 8 + number * 7), move, 9)


def board(page: Page, at: Point, cells: str, moves: Sequence[str] = ()) -> None:
    """A Hexapawn position, with a numbered arrow for each of `moves`."""
    centres = {
        name: (at[0] + (cell % 3 + 0.5) * SQUARE, at[1] + (cell // 3 + 0.5) * SQUARE)
        for cell, name in enumerate(SQUARES)
    }
    for (name, (x, y)), pawn in zip(centres.items(), cells, strict=True):
        page.box((x - SQUARE / 2, y - SQUARE / 2), SQUARE, SQUARE)
        if pawn != ".":
            page.disc((x, y), 2.6, INK if pawn == "b" else PAPER)
        if name[0] == "a":
            page.text((at[0] - 2, y), name[1], 7, align="center")
        if name[1] == "1":
            page.text((x, y + SQUARE / 2 + 2.2), name[0], 7, align="center")
    for number, move in enumerate(moves, start=1):
        start, end = centres[move[:2]], centres[move[3:]]
        is_capture = start[0] != end[0]
        page.arrow(start, _between(start, end, 0.82 if is_capture else 1))
        # Short of halfway, where two captures can cross.
        page.disc(_between(start, end, 0.32 if is_capture else 0.5), 1.9, label=str(number))


def _between(start: Point, end: Point, way: float) -> Point:
    return start[0] + way * (end[0] - start[0]), start[1] + way * (end[1] - start[1])


PAGES: Sequence[Callable[[Page], None]] = (
    cup_labels,
    record_sheet,
    partial(boxes, is_first=True),
    partial(boxes, is_first=False),
)
