"""Backward solutions worked out in words: for a pile, for a board, and for any small game."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

from bot.chat.text import Text, block, bold, fill, lines, paragraphs
from bot.i18n import _, lazy, ngettext
from bot.views.games.tables import table
from engine.game import Position, Result, SmallGame
from engine.games.nim import Nim, Pile
from engine.graph import Node
from engine.solver import Solution, solve

_RESULTS = (Result.WIN, Result.DRAW, Result.LOSS)
_LEADS_TO = {
    # Translators: One of a list: "a1 wins, b2 draws, c3 loses".
    Result.WIN: lazy("{move} wins"),
    Result.DRAW: lazy("{move} draws"),
    Result.LOSS: lazy("{move} loses"),
}
_FOR_THE_MOVER = {
    Result.WIN: lazy("So with best play, the player to move wins."),
    Result.DRAW: lazy("So with best play, the player to move draws."),
    Result.LOSS: lazy("So with best play, the player to move loses."),
}
_FOR_A_MARK = {
    # Translators: {mark} is a side's letter, such as X.
    Result.WIN: lazy("So with best play {mark} wins."),
    Result.DRAW: lazy("So with best play {mark} draws."),
    Result.LOSS: lazy("So with best play {mark} loses."),
}
_VERDICTS = {
    # Translators: A whole clause, in bold, after "With perfect play,".
    Result.WIN: lazy("the first player wins"),
    # Translators: A whole clause, in bold, after "With perfect play,".
    Result.DRAW: lazy("it is a draw"),
    # Translators: A whole clause, in bold, after "With perfect play,".
    Result.LOSS: lazy("the second player wins"),
}
_AT_THE_END = lazy("Start at the end, where every move finishes the game.")
# How many rows of the table a step keeps in view. A take never reaches further back.
ROWS_IN_VIEW = 11
# An example with more moves than this shows only its best ones.
MOVES_IN_VIEW = 12


@dataclass(frozen=True, slots=True)
class Worked:
    summary: Text
    steps: Sequence[Text]


def for_nim(game: Nim) -> Worked:
    solution, piles = solve(game), [Pile(n) for n in range(1, game.sizes[-1] + 1)]
    headings = [
        # Translators: The headings of a table that must fit a phone, so abbreviate if need be.
        _("Pile", context="narrow column"),
        # Translators: How many pieces may be taken.
        _("Take", context="narrow column"),
        # Translators: How many pieces may be left.
        _("Leave", context="narrow column"),
        _("Verdict", context="narrow column"),
    ]
    rows = table(headings, (_pile_row(solution, pile) for pile in piles), ">4 <4 <5 <0")
    lost = [str(pile.pieces) for pile in piles if solution.value(pile) == Result.LOSS]
    goal = _("The last piece wins.") if game.last_piece_wins else _("The last piece loses.")
    method = _(
        "A pile is a win if you can leave a losing one, and a loss if you can't. Verdicts are for "
        "the player to move."
    )
    summary = paragraphs(
        f"{goal} {method}",
        block(rows),
        fill("The losing piles are {piles}.", piles=bold(", ".join(lost))),
    )
    steps = [
        paragraphs(block([rows[0], *rows[1 : n + 1][-ROWS_IN_VIEW:]]), _pile_reason(solution, pile))
        for n, pile in enumerate(piles, start=1)
    ]
    return Worked(summary, steps)


class _LargerNim(Nim):
    @property
    def sizes(self) -> Sequence[int]:
        # Each losing pile is one more than double the last, so this reaches the next one.
        return [2 * super().sizes[-1] + 1]


def next_losing_pile(game: Nim) -> int:
    """The first that is larger than any pile on offer."""
    solution = solve(_LargerNim(game.last_piece_wins))
    return next(n for n in count(game.sizes[-1] + 1) if solution.value(Pile(n)) == Result.LOSS)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _pile_row(solution: Solution, pile: Pile) -> Sequence[object]:
    if solution.value(pile) == Result.WIN:
        # Translators: A pile's verdict, in a narrow table.
        verdict = _("win: take {count}", count=solution.best_moves(pile)[0])
    else:
        # Translators: A pile's verdict, in a narrow table. The capitals make it stand out.
        verdict = _("LOSE")
    return pile.pieces, _span(1, pile.most), _leaves(pile), verdict


def _leaves(pile: Pile) -> str:
    return _span(pile.pieces - pile.most, pile.pieces - 1)


def _pile_reason(solution: Solution, pile: Pile) -> str:
    won = solution.value(pile) == Result.WIN
    if pile.pieces == 1 and won:
        return _("Start at the end. From 1 you must take the last piece, so you win.")
    if pile.pieces == 1:
        return _("Start at the end. From 1 you must take the last piece, so you lose.")
    # Translators: {pile} is a number of pieces, and {left} is a number or a range, such as "4-6".
    leaves = _("From {pile} you can leave {left}.", pile=pile.pieces, left=_leaves(pile))
    if won:
        take = int(solution.best_moves(pile)[0])
        # Translators: {left} and {count} are numbers of pieces.
        so = _(
            "Whoever faces {left} loses, so take {count} and win.",
            left=pile.pieces - take,
            count=take,
        )
    else:
        so = _("Whatever you leave is a win for your opponent, so {pile} loses.", pile=pile.pieces)
    return f"{leaves} {so}"


def _tally(solution: Solution, layer: Sequence[Node]) -> list[int]:
    """How many of the positions are won, drawn and lost."""
    tally = Counter(solution.values[node.index] for node in layer)
    return [tally[result] for result in _RESULTS]


def _tally_headings() -> list[str]:
    return [
        # Translators: How many positions are won. Three or four letters, to fit a phone.
        _("Win", context="narrow column"),
        # Translators: How many positions are drawn. Three or four letters, to fit a phone.
        _("Draw", context="narrow column"),
        # Translators: How many positions are lost. Three or four letters, to fit a phone.
        _("Lose", context="narrow column"),
    ]


def for_board(game: SmallGame[Position], board: Callable[[Position], Text]) -> Worked:
    solution = solve(game)
    graph = solution.graph
    layers = [
        [node for node in graph.nodes if graph.depths[node.index] == depth and node.children]
        for depth in reversed(range(max(graph.depths)))
    ]
    rows, steps = [], list[Text]()
    for layer in layers:
        move = graph.depths[layer[0].index] + 1
        won, drawn, lost = _tally(solution, layer)
        rows.append((move, len(layer), won, drawn, lost))
        lead = (
            _("Every move from here ends the game, or leads to a board that is already solved.")
            if steps
            else _AT_THE_END
        )
        # Translators: Numbers of positions. Use a form that suits any number: "won: {won}".
        found = _(
            "At move {move}: {won} won, {drawn} drawn and {lost} lost for the player to move.",
            move=move,
            won=won,
            drawn=drawn,
            lost=lost,
        )
        steps.append(paragraphs(f"{lead} {found}", _example(solution, layer, board)))
    # Translators: The number of the move in the game, and how many positions there are at it.
    headings = _("Move", context="narrow column"), _("Boards", context="narrow column")
    summary = paragraphs(
        _(
            "Work back from the last move. A board is a win if some move leaves a lost one, and "
            "lost if every move leaves a won one. Verdicts are for the player to move, and "
            "symmetric boards count once."
        ),
        block(table([*headings, *_tally_headings()], rows, ">4 >6 >3 >4 >4")),
        _verdict(solution),
    )
    return Worked(summary, steps)


def for_any(game: SmallGame[Position], board: Callable[[Position], Text]) -> Worked:
    """Works back by the most moves left, since a position may come up early or late in a game."""
    solution = solve(game)
    left: list[int] = []
    layers: dict[int, list[Node]] = {}
    for node in solution.graph.nodes:
        left.append(max((left[child.index] + 1 for child in node.children), default=0))
        layers.setdefault(left[-1], []).append(node)
    tallies, steps = [], []
    for most in range(1, len(layers)):
        won, drawn, lost = _tally(solution, layers[most])
        tallies.append((most, won, drawn, lost))
        # Translators: Numbers of positions. Use a form that suits any number: "won: {won}".
        found = _(
            "For the player to move: {won} won, {drawn} drawn and {lost} lost.",
            won=won,
            drawn=drawn,
            lost=lost,
        )
        node, moves = _telling(solution, layers[most])
        verdict = _FOR_THE_MOVER[solution.values[node.index]]
        example = lines(_("For example:"), board(node.position), f"{moves}.", verdict)
        steps.append(paragraphs(f"{_with_moves_left(most)} {found}", example))
    left_heading = _("Moves left", context="narrow column")
    heading, *rows = table([left_heading, *_tally_headings()], tallies, ">0 >4 >4 >4")
    if len(rows) > 2 * ROWS_IN_VIEW:
        rows[ROWS_IN_VIEW:-ROWS_IN_VIEW] = ["…".rjust(len(left_heading))]
    summary = paragraphs(
        _(
            "Work back from the last move. A position is a win if some move leaves a lost one, and "
            "lost if every move leaves a won one. The table counts positions by the most moves "
            "that can be left. Verdicts are for the player to move."
        ),
        block([heading, *rows]),
        _verdict(solution),
    )
    return Worked(summary, steps)


def _with_moves_left(most: int) -> str:
    if most == 1:
        return str(_AT_THE_END)
    layer = ngettext(
        "Next come the positions with at most {n} move left.",
        "Next come the positions with at most {n} moves left.",
        most,
    )
    why = _("Every move from here ends the game, or leads to a position that is already solved.")
    return f"{layer} {why}"


def _verdict(solution: Solution) -> Text:
    verdict = _VERDICTS[solution.value(solution.graph.game.start())]
    # Translators: {verdict} is a whole clause, such as "the first player wins".
    return fill("With perfect play, {verdict}.", verdict=bold(verdict))


def _telling(solution: Solution, layer: Sequence[Node]) -> tuple[Node, str]:
    """The position in which the choice matters most, and what its moves lead to."""

    def results(node: Node) -> list[Result]:
        return [Result(-solution.values[child.index]) for child in node.children]

    node = max(layer, key=lambda each: (len(set(results(each))), -len(each.moves)))
    told = list(zip(node.moves, results(node), strict=True))
    if len(told) > MOVES_IN_VIEW:
        told = sorted(told, key=lambda each: -each[1])[:MOVES_IN_VIEW]
    moves = [_LEADS_TO[result].format(move=move) for move, result in told]
    return node, ", ".join(moves + ["…"] * (len(told) < len(node.moves)))


def _example(solution: Solution, layer: Sequence[Node], board: Callable[[Position], Text]) -> Text:
    node, moves = _telling(solution, layer)
    mark = node.key[-1].upper()
    return lines(
        # Translators: {mark} is a side's letter, such as X.
        _("For example, with {mark} to move:", mark=mark),
        board(node.position),
        f"{moves}.",
        _FOR_A_MARK[solution.values[node.index]].format(mark=mark),
    )
