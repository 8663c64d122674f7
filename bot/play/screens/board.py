"""A match as one message: what just happened, the board, and what can be done next."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from bot.chat.actions import Action
from bot.chat.screen import Button, Purpose, Rows, Screen, Sketch, Tone
from bot.chat.text import Part, Text, bold, join, lines, paragraphs
from bot.i18n import _, current_language
from bot.play.screens import diagram, levels
from bot.play.screens.keypads import keypads
from bot.play.screens.machine_panel import machine
from bot.play.screens.narration import in_brief, turns
from bot.play.screens.result import result
from bot.play.screens.seated import Board
from bot.play.screens.tools import tools_of, under_the_moves, with_resign
from bot.views.actions import (
    AskResign,
    LookAtCell,
    MakeMove,
    PickGroup,
    StartAtLevel,
    StartOver,
    TapCell,
)
from bot.views.games import VIEWS
from bot.views.games.base import GameView, Scene
from engine.game import Move, Position, Seat
from engine.match import RESIGN, Level, Match
from storage.matches import Status


def show(board: Board, group: str | None = None) -> Screen:
    with board.reading():
        return _show(board, group)


def _show(board: Board, group: str | None) -> Screen:
    match, options = board.match, board.options
    buttons: Rows
    fewer: Rows = ()
    scene, press = (
        _scene(match, board.seat, match.ply),
        partial(MakeMove, board.stored.id, match.ply),
    )
    if match.outcome:
        closing = result(board, match.outcome)
        buttons = [[*filter(None, [options.again]), *tools_of(board)], *options.offers]
    elif board.stored.status == Status.ABANDONED:
        closing, buttons = (
            lines(options.ended or _("This game was left unfinished.")),
            [tools_of(board)],
        )
    elif options.barred or options.waiting:
        closing = lines(options.barred or options.waiting)
        buttons = [with_resign(board, tools_of(board)), *options.offers]
    else:
        scene = diagram.with_choices(board.view, match.game, scene, group)
        held = scene.selected
        prompt = board.view.second_prompt(held) if held else board.view.prompt(scene.position)
        closing = lines(options.addressee, prompt)
        buttons, fewer = keypads(
            board.stored.id, match, press, group, under_the_moves(board, press)
        )
    people = [
        at for at, each in enumerate(board.stored.seats) if each.person_id or at == board.seat
    ]
    by_people = [ply for ply, turn in enumerate(match.turns) if turn.seat in people]
    is_revealed = match.outcome and board.view.is_one_choice
    level = match.backdrop.level
    heading = join(" · ", [bold(board.view.title), options.heading, level and levels.NAMES[level]])
    written, since = _written(board.view, scene), by_people[-1] if by_people else 0
    told = in_brief(board, since) if match.outcome else turns(board, since, match.ply)
    text = paragraphs(
        heading if by_people else lines(heading, board.view.rules, options.brief),
        None if is_revealed else told,
        written,
        closing,
    )
    # Not translated: an id
    subject = None if options.shared else f"match {board.stored.id}"
    screen = Screen(
        text,
        buttons,
        subject=subject,
        secret=options.secret,
        fewer_buttons=fewer,
        is_board=True,
        machine=partial(current_language().run, partial(machine, board)),
        purpose=Purpose.PLAYING if board.is_under_way else Purpose.TELLING,
        reopens=PickGroup(board.stored.id, ""),
    )
    tap = partial(TapCell, board.stored.id, match.ply, group if group and scene.picked else "")
    covers = [*map(press, diagram.made_by_tapping(board.view, scene))]
    return _with_scene(screen, board, scene, written, tap, press, covers)


def with_position(
    screen: Screen,
    board: Board,
    match: Match,
    ply: int,
    press: Callable[[Move], Action] | None = None,
    group: str | None = None,
    suggested: Move | None = None,
) -> Screen:
    """The screen with the cells and picture of `match` after `ply` moves.

    With `press`, the moves of the side to move are on offer. Without, it is only to look at.
    A `suggested` move is marked on it.
    """
    scene = _scene(match, match.to_move if press else board.seat, ply)
    if press:
        scene = diagram.with_choices(board.view, match.game, scene, group)
    screen = _with_scene(screen, board, scene, _written(board.view, scene), LookAtCell, press)
    return _marked(screen, board, scene, suggested, press) if suggested else screen


def _with_scene(
    screen: Screen,
    board: Board,
    scene: Scene,
    written: Text,
    tap: Callable[[str], Action],
    press: Callable[[Move], Action] | None,
    covers: Sequence[Action] = (),
) -> Screen:
    view, scene = board.view, _facing(board, scene)
    cells = diagram.diagram(view, board.match.game, scene, written, tap, press)
    return replace(
        screen,
        board=replace(cells, covers=covers) if cells and covers else cells,
        sketch=_sketch(board, scene) if view.pictured else None,
        spare_sketch=_sketch(board, scene) if view.pictured_if_cramped else None,
    )


def with_move_marked(screen: Screen, board: Board, move: Move) -> Screen:
    """The match's own board, with one of the moves on offer marked."""
    scene = _scene(board.match, board.seat, board.match.ply)
    scene = diagram.with_choices(board.view, board.match.game, scene, None)
    return _marked(screen, board, scene, move, partial(MakeMove, board.stored.id, board.match.ply))


def _marked(
    screen: Screen, board: Board, scene: Scene, move: Move, press: Callable[[Move], Action] | None
) -> Screen:
    """The screen with `move` standing out on its cells, its picture and its buttons."""
    if not (route := board.view.route(scene.position, move)):
        return screen
    others = {press(each) for each in scene.choices if each != move} if press else set()

    def toned(rows: Rows) -> Rows:
        return [
            [replace(each, tone=Tone.NORMAL) if each.action in others else each for each in row]
            for row in rows
        ]

    sketch = _sketch(board, _facing(board, replace(scene, choices={move: route}, picked=[move])))
    return replace(
        screen,
        board=screen.board and diagram.with_suggestion(screen.board, route),
        buttons=toned(screen.buttons),
        fewer_buttons=toned(screen.fewer_buttons),
        sketch=screen.sketch and sketch,
        spare_sketch=screen.spare_sketch and sketch,
    )


def already_open(
    board: Board,
    screen: Screen,
    seat: Seat,
    start: Position,
    level: Level | None = None,
    varies: bool = False,
) -> Screen:
    """The open game again, with a button for the one that was asked for if it may be left."""
    if not board.options.restartable:
        return screen
    # A typed position would not fit in a button, but then it is the open game's own.
    written = "" if start == board.match.start else board.match.game.write_position(start)
    new = Button(_("New game"), StartOver(board.stored.id, seat, written, int(varies)))
    note = _("This game is still open. Carry on, or tap New game.")
    if level and level != board.match.backdrop.level:
        new = replace(new, action=StartAtLevel(board.stored.id, board.match.ply, seat, level))
        # Translators: {level} is Easy, Normal or Hard. "New game" is a button.
        note = _(
            "This game is still open. Carry on, or tap New game for {level}.",
            level=levels.NAMES[level],
        )

    def with_new(rows: Rows) -> Rows:
        # A level's own button may do the same, and Discord refuses two with one action.
        rows = [[each for each in row if each.action != new.action] for row in rows]
        kept = [each for row in rows[-1:] for each in row if not isinstance(each.action, AskResign)]
        return [*rows[:-1], [*kept, new]] if rows else rows

    return replace(
        screen,
        text=paragraphs(screen.text, note),
        buttons=with_new(screen.buttons),
        fewer_buttons=with_new(screen.fewer_buttons),
    )


def _scene(match: Match, seat: Seat, ply: int) -> Scene:
    unmarked = {RESIGN, *match.game.asides}
    made = [each for each in list(match.history(seat))[:ply] if each[1].move not in unmarked]
    runs = [list(run) for _seat, run in groupby(made, key=lambda each: each[1].seat)]
    steps = [(before, turn.move) for run in runs[-len(match.game.seats) :] for before, turn in run]
    return Scene(match.seen_by(seat, ply), seat, steps)


def _in_words(view: GameView, scene: Scene) -> Text:
    return view.board(scene.position, scene.steps[-1][1] if scene.steps else None)


def _written(view: GameView, scene: Scene) -> Text:
    return Text() if view.pictured else _in_words(view, scene)


def position(match: Match, seat: Seat, ply: int) -> Part:
    """The board in words, or None for one that is a picture."""
    return _written(VIEWS[match.game.name], _scene(match, seat, ply)) or None


def _facing(board: Board, scene: Scene) -> Scene:
    # A message that two people share must not turn round with each press.
    return replace(scene, seat=Seat.FIRST) if board.options.shared else scene


def _sketch(board: Board, scene: Scene) -> Sketch:
    draw = partial(board.view.draw_board, scene)
    return Sketch(f"{board.match.game.name}.png", draw, _in_words(board.view, scene))
