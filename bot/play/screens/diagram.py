"""A position as the cells that a screen carries, and what to say when a tap makes no move."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from bot.chat.actions import Action
from bot.chat.board import Cell, Diagram, Layout, Role, Trace
from bot.chat.screen import Screen
from bot.chat.text import Text, lines
from bot.i18n import _, current_language, lazy, reading_in
from bot.views.games.base import GameView, Route, Scene, Square
from bot.views.voice import say
from engine.game import Game, Move, Position
from storage.lazy import Later

_TRACES = {
    # Translators: For a screen reader, after a square: "a2: empty, just left". A piece has left it.
    Trace.LEFT: lazy("just left"),
    # Translators: For a screen reader, after a square: "a2: white pawn, the last move".
    Trace.ARRIVED: lazy("the last move"),
    # Translators: For a screen reader, after a square whose piece has just been captured.
    Trace.TAKEN: lazy("just taken"),
}
_ROLES = {
    # Translators: For a screen reader, after a square: "a1: white pawn, can move".
    Role.MOVABLE: lazy("can move"),
    # Translators: For a screen reader, after a square: "a1: white pawn, selected".
    Role.SELECTED: lazy("selected", context="a square"),
    # Translators: For a screen reader, after a square: "a2: empty, can be played".
    Role.TARGET: lazy("can be played"),
}
_NO_PIECE = lazy("empty", context="a square")
# Translators: For a screen reader: a gap in the board.
_NO_SQUARE = lazy("No square")
# Telegram refuses a label of spaces, so a gap is an empty Braille pattern.
_GAP, _EMPTY, _TARGET, _TO_MARK = "\u2800", "·", "◎", "(?)"
_SUGGESTED = "★"
_VACATED = {Trace.LEFT: "◌", Trace.TAKEN: "×"}


def with_choices(view: GameView, game: Game[Position], scene: Scene, group: str | None) -> Scene:
    """The scene with the moves that are made on the board on offer, and `group` picked out."""
    position = scene.position
    choices = {
        move: route for move in game.moves(position) if (route := view.route(position, move))
    }
    picked = [move for move in choices if view.group_of(move) == group] if group else []
    return replace(scene, choices=choices, picked=picked)


def diagram(
    view: GameView,
    game: Game[Position],
    scene: Scene,
    written: Text,
    tap: Callable[[str], Action],
    press: Callable[[Move], Action] | None = None,
) -> Diagram | None:
    """The board, if the view has squares. A square that is a move's own button sends `press`."""
    if not (squares := view.squares(scene)):
        return None
    later = Later(_cells, view, game, scene, squares, tap, press, current_language().code)
    # Only the page draws a pile, so a chat never makes its cells.
    cells = later if view.layout == Layout.PILE else later.value
    rows, columns = squares[-1].row + 1, max(square.column for square in squares) + 1
    guide = lines(view.how_to_tap if scene.choices and not scene.selected else None)
    status = view.status(scene.position)
    return Diagram(
        view.layout, rows, columns, written, guide, cells, view.links, status, title=view.title
    )


def made_by_tapping(view: GameView, scene: Scene) -> list[Move]:
    """The moves on offer that taps on the board make more plainly than their own buttons do."""
    if view.layout == Layout.PILE or view.square_comes_first:
        return []
    ends = {move: (route[0], route[-1]) for move, route in scene.choices.items()}
    ways = Counter(ends.values())
    return [move for move in ends if ways[ends[move]] == 1]


def with_suggestion(board: Diagram, route: Route) -> Diagram:
    """The board with both ends of a route marked."""

    def marked(cell: Cell) -> Cell:
        # A key that is a move's own button keeps that move as its label.
        label = cell.label if cell.label == cell.name else f"{_SUGGESTED}{cell.mark}"
        # Translators: For a screen reader. {square} is such as "a1: white pawn, can move".
        spoken = _("{square}, suggested", square=cell.spoken)
        return cell._replace(label=label, spoken=spoken, is_suggested=True)

    ends = route[0], route[-1]
    return replace(board, cells=[marked(c) if c.name in ends else c for c in board.cells])


def _cells(
    view: GameView,
    game: Game[Position],
    scene: Scene,
    squares: Sequence[Square],
    tap: Callable[[str], Action],
    press: Callable[[Move], Action] | None,
    language: str,
) -> Sequence[Cell]:
    traces, roles, cells = _traces(view, game, scene), _roles(scene), []
    untraced, idle, all_press = Trace.NONE, Role.NONE, view.squares_are_keys and scene.choices
    for square in squares:
        name = square.name
        is_move = name in scene.choices and view.label(name) == name
        if press and (is_move or all_press):
            action = press(name)
        else:
            action = tap(name or f"{square.row}.{square.column}")
        look = _look(square, traces.get(name, untraced), roles.get(name, idle), is_move, language)
        cells.append(Cell(*look, action))
    return cells


def _traces(view: GameView, game: Game[Position], scene: Scene) -> Mapping[str, Trace]:
    """The traces of the last visible turn, or with three seats the last two. One may be long."""
    seen = [(before, move) for before, move in scene.steps if view.route(before, move)]
    traces: dict[str, Trace] = {}
    latest = list(dict.fromkeys(game.turn(before) for before, _move in reversed(seen)))
    for before, move in seen:
        if game.turn(before) in latest[: len(game.seats) - 1]:
            traces |= view.traces(before, move)
    return traces


def _roles(scene: Scene) -> Mapping[str, Role]:
    every = scene.choices.values()
    if held := scene.selected:
        onward = (each[-1] for each in every if each[0] == held or len(each) == 1)
        return dict.fromkeys(onward, Role.TARGET) | {held: Role.SELECTED}
    return {each[0]: Role.MOVABLE if len(each) > 1 else Role.TARGET for each in every}


@lru_cache(maxsize=4096)
def _look(
    square: Square, trace: Trace, role: Role, is_move: bool, language: str
) -> tuple[int, int, str, str, int | None, str, Trace, Role, str]:
    """A cell's fields, all but its action. Few of them change from one move to the next."""
    row, column, name, piece, _filler = square
    mark, held, side = piece or ("", _NO_PIECE, None)
    with reading_in(language):
        said = f"{name}: {held}" if name else _NO_SQUARE, _TRACES.get(trace), _ROLES.get(role)
        spoken = ", ".join(str(each) for each in said if each)
    label = name if is_move else _label(square, trace, role)
    return row, column, name, mark, side, spoken, trace, role, label


def _label(square: Square, trace: Trace, role: Role) -> str:
    if not square.name:
        return square.filler or _GAP
    if not square.piece and role == Role.SELECTED:
        return _TO_MARK
    if not square.piece:
        return _TARGET if role == Role.TARGET else _VACATED.get(trace, _EMPTY)
    mark = square.piece.mark
    if role == Role.SELECTED:
        return f"({mark})"
    if role == Role.TARGET:
        return f"×{mark}"
    return f"[{mark}]" if trace == Trace.ARRIVED else mark


def only_to_look_at() -> Screen:
    return say(_("This board is just to look at. The buttons under it show what you can do."))


def several_routes() -> Screen:
    return say(_("More than one jump ends there. Pick yours from the moves under the board."))


def no_move_there(view: GameView, scene: Scene) -> Screen:
    if not scene.choices:
        return say(_("There is no move on the board just now. Use the buttons under it."))
    if (held := scene.selected) and not view.square_comes_first:
        return say(
            _(
                "Your piece on {square} can't go there. Tap a marked square, or another piece.",
                square=held,
            )
        )
    moves = view.allowed(list(scene.choices))
    if any(len(route) > 1 for route in scene.choices.values()):
        return say(_("First tap one of your pieces that can move."), " ", moves)
    return say(_("There is no move to make there."), " ", moves)
