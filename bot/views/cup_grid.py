"""A sheet of cups as data for the page, which draws them itself."""

from collections.abc import Mapping
from itertools import groupby

from bot.chat.actions import Action
from bot.chat.board import Layout
from bot.chat.machine import Colour, CupGrid, OpenCup
from bot.views.cupboard import Cupboard
from bot.views.games.base import MatchboxGameView, Scene
from bot.views.pictures.sheet import DrawnCup, Sheet
from engine.game import Position, Seat

# In characters: what fits on a bead.
LONGEST_LABEL = 2


def grid(cupboard: Cupboard, sheet: Sheet, taps: Mapping[str, Action]) -> CupGrid:
    """`taps` has what a tap on a cup does, by the cup's key."""
    cups = [_cup(cupboard, cup, taps.get(cup.key)) for cup in sheet.cups]
    return CupGrid(cups, sheet.key, sheet.is_large, sheet.paired)


def lid(view: MatchboxGameView, position: Position, seat: Seat) -> list[list[str]]:
    if view.layout == Layout.PILE:
        return []
    rows = groupby(view.squares(Scene(position, seat, ())), key=lambda square: square.row)
    return [[each.piece.mark if each.piece else "" for each in row] for _, row in rows]


def _cup(cupboard: Cupboard, cup: DrawnCup, tap: Action | None) -> OpenCup:
    view, position = cupboard.view, cupboard.learner.graph.by_key[cup.key].position
    marks = lid(view, position, Seat.FIRST)
    squares = view.squares(Scene(position, Seat.FIRST, ())) if marks else ()
    places = {each.name: (each.row, each.column) for each in squares}
    colours = [
        Colour(
            number,
            view.bead_name(move),
            count,
            cup.before.get(move, count),
            best=move in cup.best,
            label=move if len(move) <= LONGEST_LABEL else "",
            route=[places[name] for name in view.route(position, move) if name in places],
            most=cup.most,
        )
        for number, (move, count) in enumerate(cup.beads.items())
    ]
    # With no lid, a cup's number alone may not say which position it is for.
    is_named = marks or view.cup_heading(cup.key) == view.cup_name(cup.key)
    note = "" if is_named else cup.key
    return OpenCup(cup.name, colours, marks, note, cup.verdict, tap, cupboard.line(cup))
