from collections.abc import Mapping, Sequence
from itertools import product

from bot.chat.board import Layout, Trace
from bot.chat.screen import ROOM, Rows, rows_of
from bot.chat.text import Part, Text, block, lines
from bot.i18n import Lazy, _, lazy, ngettext, translated
from bot.views.games import endings, labels
from bot.views.games.base import GameView, Keypad, Piece, Route, Scene, Square
from bot.views.games.endings import ByLoser, Reason
from bot.views.participants import Participant, Saying
from engine.game import SEATS, Ending, Move, Seat
from engine.games.churrpurr import FIELDS, PASS, QUIET_LIMIT, ChurrPurr, State
from engine.games.morris import EDGES, NAMES, PLACES

GAME = ChurrPurr()
_SIDES = (labels.WHITE, labels.BLACK)
_YOU_ARE = (lazy("You are White."), lazy("You are Black."))
PIECES = (
    Piece("⚪", lazy("white man", context="Churr-Purr"), 0),
    Piece("⚫", lazy("black man", context="Churr-Purr"), 1),
)
_POINT_AT = {place: point for point, place in enumerate(PLACES)}
# The stroke that runs through each place on the grid that a line crosses.
_STROKES = {
    place: "─" if y0 == y1 else "│"
    for (x0, y0), (x1, y1) in (sorted((PLACES[a], PLACES[b])) for a, b in EDGES)
    for place in product(range(x0, x1 + 1), range(y0, y1 + 1))
}
_TO_DO = {
    "m": lazy("Place a man."),
    "s": lazy("Slide a man to the next point."),
    "r": lazy("You made a line, so remove one of the other side's men."),
}
# Translators: A man is a piece, and {point} is a place on the board, such as "d2".
_PLACED = Saying(lazy("You placed a man on {point}."), lazy("{who} placed a man on {point}."))
# Translators: {move} is such as "d2-d3".
_SLID = Saying(lazy("You slid {move}."), lazy("{who} slid {move}."))
_REMOVED = Saying(
    # Translators: Removed the other side's piece from {point}.
    lazy("You made a line and removed {point}."),
    lazy("{who} made a line and removed {point}."),
)
# Translators: Missed a turn.
_PASSED = Saying(lazy("You passed."), lazy("{who} passed."))
_REASONS: Mapping[Ending, Reason] = {
    Ending.TWO_MEN: ByLoser(
        # Translators: Why a game ended. It is given a capital unless it follows a colon.
        lazy("you had only two men left."),
        lazy("{who} had only two men left."),
    ),
    Ending.REPETITION: endings.REPETITION,
    # Translators: Why a game of Churr-Purr ended. It follows "A draw:".
    Ending.NO_PROGRESS: lazy("50 turns each went by with no removal."),
}
# Translators: The board's three squares, one inside another.
_RINGS = {0: lazy("inner ring"), 8: lazy("middle ring"), 16: lazy("outer ring")}
# What each field of a written position means, after the points: in general, or by its value.
_MEANINGS: Sequence[Lazy | Mapping[str, Lazy]] = (
    # Translators: These explain the letters and digits of a Churr-Purr position, one to a line.
    {"A": lazy("stage: placing"), "B": lazy("stage: sliding")},
    {"1": lazy("player to act: White"), "2": lazy("player to act: Black")},
    # Translators: Pieces that have yet to be placed.
    lazy("men in hand"),
    # Translators: Pieces that have not been removed.
    lazy("live men"),
    {
        "m": lazy("next action: place"),
        "s": lazy("next action: slide"),
        "r": lazy("next action: remove"),
    },
    {
        "NN": lazy("result: not over"),
        "WL": lazy("result: White won"),
        "LW": lazy("result: Black won"),
    },
)


def _caption(position: State, seat: Seat) -> str:
    # Translators: Pieces, in a caption: "White: 9 men".
    held = [ngettext("{n} man", "{n} men", position.live(seat), context="Churr-Purr")]
    if in_hand := position.in_hand[seat]:
        # Translators: Pieces that have yet to be placed, in a caption: "White: 9 men, 4 in hand".
        held.append(_("{count} in hand", count=in_hand))
    return f"{_SIDES[seat]}: {', '.join(held)}"


class ChurrPurrView(GameView):
    title = translated("Churr-Purr", context="game")
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("against a machine that learns it backward from the endgame.")
    rules = translated(
        "Place nine men each, then slide them along the lines. Three in a line removes a man that "
        "is not in a line. Leave the other side two men to win."
    )
    takes_position = pictured = True
    layout = Layout.POINTS
    reasons = _REASONS
    links = tuple((NAMES[one], NAMES[other]) for one, other in EDGES)

    def board(self, position: State, last_move: Move | None) -> Text:
        grid = [[" "] * 19 for _row in range(7)]
        for (x0, y0), (x1, y1) in (sorted((PLACES[a], PLACES[b])) for a, b in EDGES):
            for x in range(3 * x0, 3 * x1 + 1):
                for y in range(y0, y1 + 1):
                    grid[y][x] = "-" if y0 == y1 else "|"
        for point, (x, y) in enumerate(PLACES):
            grid[y][3 * x] = next(("WB"[s] for s in SEATS if position.men[s] >> point & 1), "·")
        rows = [f"{y + 1} {''.join(grid[y])}" for y in reversed(range(7))]
        return lines(block([*rows, "  " + "  ".join("abcdefg")]), self.status(position))

    def status(self, position: State) -> str:
        return " ".join(f"{_caption(position, seat)}." for seat in SEATS)

    def draw_board(self, scene: Scene) -> bytes:
        from bot.views.pictures.churrpurr import draw_board

        moves = [move for _before, move in scene.steps if move != PASS]
        captions = [_caption(scene.position, seat) for seat in SEATS]
        offered = [scene.choices[move] for move in scene.picked or scene.choices]
        return draw_board(scene.position.men, moves, captions, offered)

    def squares(self, scene: Scene) -> Sequence[Square]:
        def square(row: int, column: int) -> Square:
            if (point := _POINT_AT.get(place := (column, 6 - row))) is None:
                return Square(row, column, "", filler=_STROKES.get(place, ""))
            held = (PIECES[seat] for seat in SEATS if scene.position.men[seat] >> point & 1)
            return Square(row, column, NAMES[point], next(held, None))

        return [square(row, column) for row, column in product(range(7), repeat=2)]

    def route(self, position: State, move: Move) -> Route:
        return () if move == PASS else tuple(move.removeprefix("x").split("-"))

    def traces(self, before: State, move: Move) -> Mapping[str, Trace]:
        return {move[1:]: Trace.TAKEN} if move.startswith("x") else super().traces(before, move)

    def prompt(self, position: State) -> str:
        stuck = GAME.moves(position) == [PASS]
        to_do = _("You can't move, so you must pass.") if stuck else _TO_DO[position.action]
        said = [_YOU_ARE[position.turn], to_do]
        if (left := (QUIET_LIMIT - len(position.trail) + 1) // 2) <= 10:
            said.append(
                ngettext(
                    "A draw in {n} turn, unless a man is removed.",
                    "A draw in {n} turns, unless a man is removed.",
                    left,
                )
            )
        return " ".join(map(str, said))

    def label(self, move: Move) -> str:
        if move == PASS:
            return _("Pass", context="miss a turn")
        # Translators: A button that takes the other side's piece off {point}, such as "d2".
        return _("Remove {point}", point=move[1:]) if move.startswith("x") else move

    def played(self, move: Move, who: Participant) -> Text:
        if move == PASS:
            return _PASSED.about(who)
        if move.startswith("x"):
            return _REMOVED.about(who, point=move[1:])
        return _SLID.about(who, move=move) if "-" in move else _PLACED.about(who, point=move)

    def allowed(self, moves: Sequence[Move]) -> str:
        return super().allowed(moves) if len(moves) <= 12 else _("Each legal move has a button.")

    def keypad(self, position: State, button: Keypad) -> Rows:
        moves = GAME.moves(position)
        wide = 3 if position.removing else 4 if len(moves) <= 16 else ROOM
        return rows_of([button(move, self.label(move)) for move in moves], wide)

    def group_of(self, move: Move) -> str:
        # Not translated: an id, which is in buttons that have been sent.
        return f"From {move[:2]}" if "-" in move else f"Column {move[0]}"

    def group_label(self, move: Move) -> str:
        return labels.from_square(move[:2]) if "-" in move else labels.column(move[0])

    def spelled_out(self, position: State) -> Part:
        state = GAME.write_position(position)
        rings = [f"{state[at : at + 8]} {ring}" for at, ring in _RINGS.items()]
        values = [state[field[1]] for field in FIELDS[1:]]
        rest = (
            f"{value:<8} {meaning if isinstance(meaning, Lazy) else meaning[value]}"
            for value, meaning in zip(values, _MEANINGS, strict=True)
        )
        key = _(
            "Rings run clockwise from the bottom left. 1 is White and 2 is Black, in that order."
        )
        return lines(_("The position now, as it sees it:"), block([state, "", *rings, *rest]), key)
