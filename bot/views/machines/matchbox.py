"""A matchbox learner's draws and lessons, in words."""

from dataclasses import replace

from bot.chat.text import Text, block, bold, lines, paragraphs
from bot.views.games import MATCHBOX_VIEWS
from bot.views.machines.base import MachineView
from bot.views.words import sentence
from engine.evidence import Basis, BeadChange, BeadDraw, BeadLesson
from engine.game import Game, Move, Position, Result, Seat, SmallGame
from engine.graph import graph_of
from engine.match import Match, Turn

# A longer row of beads would wrap on a phone.
LONGEST_ROW = 9
MOST_CHANGES = 12

_WHY_NOTHING = {
    ("cups", Result.LOSS): "each bead it drew was the last of its colour, and those always stay",
    ("gardner", Result.WIN): "this rule learns only from losses",
    ("prune", Result.WIN): "its last cup already held only the winning move",
}
_BASES = {
    Basis.BEADS: "That is the whole reason. A matchbox has only its beads: it doesn't look ahead, "
    "and doesn't know if the move is good. Earlier games set the odds, and luck did the rest.",
    Basis.PROVEN_WIN: "From the games it has seen, it has proved that this move wins.",
    Basis.PROVEN_SAFE: "From the games it has seen, it has proved that this move can't lose.",
    Basis.PROVEN_LOST: "It has proved that every move here loses to best play. It kept beads for "
    "those that have turned out best so far.",
    Basis.BEST_GUESS: "It has no proof here yet. It kept beads for the moves that look soundest, "
    "going by the games it has seen.",
    Basis.UNEXPLORED: "It has never seen where any of these moves leads, so this was luck.",
}


class MatchboxView(MachineView):
    untaught = "No beads changed: a resigned game teaches it nothing."

    def thinking(self, who: str, game: Game[Position], position: Position, why: BeadDraw) -> Text:
        assert isinstance(game, SmallGame)
        return _draw(who, game, position, why)

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        assert isinstance(turn.why, BeadDraw)
        return paragraphs(self.thinking("it", game, position, turn.why), _odds(turn.why))

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: BeadLesson) -> Text:
        return _lesson(match, seat, rule, lesson)


def _odds(why: BeadDraw) -> Text:
    if why.drawn is None:
        return lines("Lost games have taken every bead from it, and an empty cup resigns.")
    count, total = why.beads[why.drawn], sum(why.beads.values())
    odds = f"That move had {count:,} of the {total:,} beads: a {count / total:.0%} chance."
    return paragraphs("That was the only bead." if total == 1 else odds, _BASES[why.basis])


def _draw(who: str, game: SmallGame[Position], position: Position, why: BeadDraw) -> Text:
    """The cup that was opened, with its moves as they are on the actual board."""
    view, place = MATCHBOX_VIEWS[game.name], graph_of(game).locate(position)
    actual = dict(zip(place.node.moves, place.moves, strict=True))
    opened = f"{sentence(who)} opened {view.cup_name(why.cup)}"
    if why.drawn is None:
        return lines(f"{opened}, and it was empty.")
    if any(move != played for move, played in actual.items()):
        opened += f" ({view.twin})"
    names = {move: view.bead_name(actual[move]) for move in why.beads}
    rows = {move: _row(count) for move, count in why.beads.items()}
    name_width, row_width = max(map(len, names.values())), max(map(len, rows.values()))
    table = (
        f"{names[move]:<{name_width}} {rows[move]:<{row_width}} {count}"
        + (" ← drawn" if move == why.drawn else "")
        for move, count in why.beads.items()
    )
    return lines(f"{opened}:", block(table))


def _lesson(match: Match, seat: Seat, rule: str, taught: BeadLesson) -> Text:
    if not taught.changes:
        return lines(f"No beads changed: {_why_nothing(rule, taught)}.")
    on_board = _moves_on_board(match, seat)
    shown = [_change(match, each, on_board) for each in taught.changes[:MOST_CHANGES]]
    if hidden := len(taught.changes) - len(shown):
        shown.append(f"…and {hidden} more, in /cups.")
    if (rule, taught.result) == ("cups", Result.LOSS):
        shown += [f"{_bead(match, each)} stays at 1: it is the last" for each in taught.unchanged]
    if rule == "prover":
        shown.append(
            "It keeps the moves that look safest, and only sets the rest aside: even one that "
            "just won, if too many replies to it are unseen."
        )
    return lines(bold("What it learned"), *shown)


def _row(count: int) -> str:
    return "●" * count if count <= LONGEST_ROW else "●" * (LONGEST_ROW - 1) + "…"


def _why_nothing(rule: str, taught: BeadLesson) -> str:
    if rule == "prover":
        return "it will remember this game, but the same moves still look soundest"
    if not taught.unchanged:
        return "it never drew a bead"
    if taught.result == Result.DRAW:
        return "this rule learns nothing from a draw"
    return _WHY_NOTHING.get((rule, taught.result), "that bead had already gone")


def _bead(match: Match, change: BeadChange) -> str:
    view = MATCHBOX_VIEWS[match.game.name]
    return f"{sentence(view.cup_name(change.cup))}, {view.bead_name(change.move)}"


def _change(match: Match, change: BeadChange, on_board: dict[tuple[str, Move], Move]) -> str:
    move = on_board.get((change.cup, change.move), change.move)
    on_box = f" ({change.move} on the box)" if move != change.move else ""
    return f"{_bead(match, replace(change, move=move))}{on_box}: {change.before} → {change.after}"


def _moves_on_board(match: Match, seat: Seat) -> dict[tuple[str, Move], Move]:
    """What each colour of the cups in this game was called on the actual board."""
    assert isinstance(match.game, SmallGame)
    places = (graph_of(match.game).locate(position) for position, _ in match.history(seat))
    return {
        (place.node.key, colour): move
        for place in places
        for colour, move in zip(place.node.moves, place.moves, strict=True)
    }
