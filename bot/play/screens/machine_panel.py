"""The cups that a game has opened, and what its end did to them."""

from collections.abc import Iterator, Mapping, Sequence

from bot.chat.machine import Colour, Machine, OpenCup
from bot.chat.text import Style, inline
from bot.i18n import lazy
from bot.play.screens.seated import Board
from bot.views.cup_grid import lid
from bot.views.games import MATCHBOX_VIEWS
from bot.views.machines import explainer
from bot.views.participants import IT
from engine.evidence import BeadChange, BeadDraw, BeadLesson
from engine.game import Move, Position, Result, Seat, SmallGame
from engine.graph import graph_of

# After a lesson, a phone has room for only so many. Cups has the rest.
MOST_CUPS, MOST_CHANGED = 6, 2
TITLE = lazy("Inside the machine")
_CLOSED = lazy("Make your move. Then watch the machine choose its own.")
_DRAWING = lazy("Each colour stands for a move. It draws one bead, without looking.")
_LEARNED = lazy("The game is over, and its beads have changed. That is all that its learning is.")
_UNCHANGED = lazy("The game is over, and no beads changed.")
_NOT_OPENED = lazy("Only the beads that changed are shown.")
_Changes = Mapping[tuple[str, Move], BeadChange]


def machine(board: Board, most_changed: int = MOST_CHANGED) -> Machine | None:
    """The panel of cups, if the opponent draws beads, or may be about to."""
    match, game, opponent = board.match, board.match.game, board.opponent
    if not (opponent.learner_id and isinstance(game, SmallGame) and game.name in MATCHBOX_VIEWS):
        return None
    turns = [each for each in match.history(board.seat) if each[1].seat != board.seat]
    draws = [(at, turn.why) for at, turn in reversed(turns) if isinstance(turn.why, BeadDraw)]
    if not draws:
        return None if turns or match.outcome else Machine(str(TITLE), str(_CLOSED), ())
    lesson = opponent.report.lesson if opponent.report else None
    changes = lesson.changes if isinstance(lesson, BeadLesson) else ()
    changed = {(each.cup, each.move): each for each in changes}
    opened = {draw.cup: _opened(game, board.seat, at, draw, changed) for at, draw in draws}
    if isinstance(lesson, BeadLesson) and changes:
        cups = [*_changed_cups(game, lesson, opened)][:most_changed]
    else:
        cups = [*opened.values()][:MOST_CUPS]
    position, newest = draws[0]
    told = inline(explainer(newest).thinking(IT.name, game, position, newest))
    written = [span for span in told.spans if span.style == Style.BLOCK]
    caption = _DRAWING if not match.outcome else _LEARNED if changes else _UNCHANGED
    return Machine(str(TITLE), str(caption), cups, bool(changes), written)


def _opened(
    game: SmallGame[Position], seat: Seat, position: Position, draw: BeadDraw, changed: _Changes
) -> OpenCup:
    """An open cup, with its moves as they were on the actual board."""
    view, place = MATCHBOX_VIEWS[game.name], graph_of(game).locate(position)
    colours = []
    for number, (move, actual) in enumerate(zip(place.node.moves, place.moves, strict=True)):
        held = draw.beads.get(move, 0)
        change = changed.get((draw.cup, move), BeadChange(draw.cup, move, held, held))
        name = view.bead_name(actual)
        colours.append(Colour(number, name, change.after, change.before, move == draw.drawn))
    return OpenCup(view.cup_in_play(draw.cup).capitalised, colours, lid(view, position, seat))


def _changed_cups(
    game: SmallGame[Position], lesson: BeadLesson, opened: Mapping[str, OpenCup]
) -> Iterator[OpenCup]:
    """The cups that matter most, led by the one that the result names."""
    found = sorted(lesson.findings, key=lambda each: each.result != Result.WIN)
    emptied = [each for each in lesson.changes if not each.after]
    ranked = dict.fromkeys(
        [*(each.cup for each in found), *(each.cup for each in (*emptied, *lesson.changes[::-1]))]
    )
    changed, note = {each.cup for each in lesson.changes}, str(_NOT_OPENED)
    for key in [key for key in ranked if key in changed]:
        if key in opened:
            yield opened[key]
        else:
            yield _unopened(game, key, lesson.changes, note)
            note = ""


def _unopened(
    game: SmallGame[Position], key: str, changes: Sequence[BeadChange], note: str
) -> OpenCup:
    view, node = MATCHBOX_VIEWS[game.name], graph_of(game).by_key[key]
    colours = [
        Colour(node.moves.index(each.move), view.bead_name(each.move), each.after, each.before)
        for each in changes
        if each.cup == key
    ]
    title = view.cup_in_play(key).capitalised
    return OpenCup(title, colours, lid(view, node.position, Seat.FIRST), note)
