"""A student's games and cups, for their teacher's page."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.machine import CupGrid
from bot.chat.text import join, lines
from bot.i18n import _, lazy
from bot.school.classes.screens.exhibits import Item, Portfolio
from bot.views import cup_grid
from bot.views.cupboard import open_cupboard
from bot.views.games import VIEWS
from bot.views.participants import THE_MACHINE, Participant
from engine.game import Result, Seat
from storage.learners import StoredLearner
from storage.matches import Status, StoredMatch

# Translators: As the subject of a sentence.
_STUDENT = Participant(lazy("the student"))
_RESULTS = {
    Result.WIN: lazy("Game {number}: the student won"),
    Result.DRAW: lazy("Game {number}: a draw"),
    Result.LOSS: lazy("Game {number}: the machine won"),
}


def portfolio(
    played: Sequence[StoredMatch], machine: StoredLearner | None, seat: Seat
) -> Portfolio:
    """`seat` is the student's. Runs in a worker."""
    games = [_game(number, each, seat) for number, each in enumerate(played, start=1)]
    return Portfolio(
        _("Games", context="that were played"), games, _cups(machine) if machine else None
    )


def _game(number: int, stored: StoredMatch, seat: Seat) -> Item:
    match, view = stored.match, VIEWS[stored.match.game.name]
    if stored.status == Status.OPEN:
        summary = lazy("Game {number}: not finished")
    elif stored.status == Status.ABANDONED or match.resigned_by(seat):
        summary = lazy("Game {number}: given up")
    else:
        summary = _RESULTS[match.result_for(seat)]
    moves = []
    for ply, turn in enumerate(match.turns):
        who = _STUDENT if turn.seat == seat else THE_MACHINE
        told = view.told(turn.move, after := match.seen_by(seat, ply + 1), who)
        pile = view.size_of(after)
        # Translators: How many pieces are left.
        moves.append(told if pile is None else join(" ", [told, _("Pile: {pile}.", pile=pile)]))
    return Item(summary.format(number=number), lines(*moves) or lines(_("No moves.")))


def _cups(machine: StoredLearner) -> CupGrid:
    """The whole shelf, since a page has room for it."""
    cupboard = open_cupboard(machine.learner)
    sheet = replace(cupboard.sheet(), cups=[*map(cupboard.drawn, cupboard.shelf.cups)])
    return cup_grid.grid(cupboard, sheet, {})
