"""Backward solutions worked out in words: for a pile, and for a board."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.chat.text import Text, block, bold, inline, lines, paragraphs
from engine.game import Position, Result, SmallGame
from engine.games.nim import Nim, Pile
from engine.graph import Node
from engine.solver import Solution, solve

VERBS = {Result.WIN: "wins", Result.DRAW: "draws", Result.LOSS: "loses"}
# How many rows of the table a step keeps in view. A take never reaches further back.
ROWS_IN_VIEW = 11


@dataclass(frozen=True, slots=True)
class Worked:
    summary: Text
    steps: Sequence[Text]


def for_nim(game: Nim) -> Worked:
    solution, piles = solve(game), [Pile(n) for n in range(1, game.sizes[-1] + 1)]
    rows = ["Pile Take Leave Verdict", *(_pile_row(solution, pile) for pile in piles)]
    lost = [str(pile.pieces) for pile in piles if solution.value(pile) == Result.LOSS]
    summary = paragraphs(
        f"The last piece {'wins' if game.last_piece_wins else 'loses'}. A pile is a win if you can "
        "leave a losing one, and a loss if you can't. Verdicts are for the player to move.",
        block(rows),
        inline("The losing piles are ", bold(", ".join(lost)), "."),
    )
    steps = [
        paragraphs(block([rows[0], *rows[1 : n + 1][-ROWS_IN_VIEW:]]), _pile_reason(solution, pile))
        for n, pile in enumerate(piles, start=1)
    ]
    return Worked(summary, steps)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _pile_row(solution: Solution, pile: Pile) -> str:
    won = solution.value(pile) == Result.WIN
    verdict = f"win: take {solution.best_moves(pile)[0]}" if won else "LOSE"
    leaves = _span(pile.pieces - pile.most, pile.pieces - 1)
    return f"{pile.pieces:>4} {_span(1, pile.most):<4} {leaves:<5} {verdict}"


def _pile_reason(solution: Solution, pile: Pile) -> str:
    won = solution.value(pile) == Result.WIN
    if pile.pieces == 1:
        verdict = "win" if won else "lose"
        return f"Start at the end. From 1 you must take the last piece, so you {verdict}."
    leaves = f"From {pile.pieces} you can leave {_span(pile.pieces - pile.most, pile.pieces - 1)}."
    if not won:
        return f"{leaves} Whatever you leave is a win for your opponent, so {pile.pieces} loses."
    take = int(solution.best_moves(pile)[0])
    return f"{leaves} Whoever faces {pile.pieces - take} loses, so take {take} and win."


def for_board(game: SmallGame[Position], board: Callable[[Position], Text]) -> Worked:
    solution = solve(game)
    graph = solution.graph
    layers = [
        [node for node in graph.nodes if graph.depths[node.index] == depth and node.children]
        for depth in reversed(range(max(graph.depths)))
    ]
    rows = ["Move Boards Win Draw Lose"]
    steps = []
    for layer in layers:
        move = graph.depths[layer[0].index] + 1
        tally = Counter(solution.values[node.index] for node in layer)
        won, drawn, lost = (tally[result] for result in VERBS)
        rows.append(f"{move:>4} {len(layer):>6} {won:>3} {drawn:>4} {lost:>4}")
        lead = (
            "Start at the end, where every move finishes the game."
            if len(rows) == 2
            else "Every move from here ends the game, or leads to a board that is already solved."
        )
        found = f"At move {move}: {won} won, {drawn} drawn and {lost} lost for the player to move."
        steps.append(paragraphs(f"{lead} {found}", _example(solution, layer, board)))
    verdict = {
        Result.WIN: "the first player wins",
        Result.DRAW: "it is a draw",
        Result.LOSS: "the second player wins",
    }[solution.value(game.start())]
    summary = paragraphs(
        "Work back from the last move. A board is a win if some move leaves a lost one, and lost "
        "if every move leaves a won one. Verdicts are for the player to move, and symmetric boards "
        "count once.",
        block(rows),
        inline("With perfect play, ", bold(verdict), "."),
    )
    return Worked(summary, steps)


def _example(solution: Solution, layer: Sequence[Node], board: Callable[[Position], Text]) -> Text:
    def results(node: Node) -> list[Result]:
        return [Result(-solution.values[child.index]) for child in node.children]

    # The board on which the choice matters most.
    node = max(layer, key=lambda each: (len(set(results(each))), -len(each.moves)))
    moves = ", ".join(f"{m} {VERBS[r]}" for m, r in zip(node.moves, results(node), strict=True))
    mover = node.key[-1].upper()
    verdict = f"So with best play {mover} {VERBS[solution.values[node.index]]}."
    return lines(f"For example, with {mover} to move:", board(node.position), f"{moves}.", verdict)
