"""Subcommands that study a game's rules."""

import json
from typing import Annotated, Any

import typer

from bot.cli.common import GameName, fail, game_named
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from engine import game as rules
from engine import solver
from engine.games.nim import Nim


def perft(
    game: GameName,
    depth: Annotated[int, typer.Argument(min=0, help="The number of moves.")],
    position: Annotated[
        str | None, typer.Option(help="Start here, such as 12 or 'bbb/.w./w.w b'.")
    ] = None,
) -> None:
    """Count the move sequences of a given length."""
    chosen = game_named(game)
    try:
        start = chosen.start() if position is None else chosen.read_position(position)
    except rules.BadPosition as error:
        fail(error)
    typer.echo(rules.perft(chosen, start, depth))


def solve(
    game: GameName,
    as_json: Annotated[bool, typer.Option("--json", help="Print every position as JSON.")] = False,
    steps: Annotated[bool, typer.Option("--steps", help="Show the working.")] = False,
    last_piece_wins: Annotated[
        bool, typer.Option("--last-piece-wins", help="Solve that version of Nim.")
    ] = False,
) -> None:
    """Solve a game backward from its endings."""
    chosen = game_named(game)
    if last_piece_wins:
        chosen = Nim(True) if isinstance(chosen, Nim) else fail("--last-piece-wins is for Nim.")
    if not isinstance(chosen, rules.SmallGame):
        if as_json or steps:
            fail(f"{chosen.name} is too big to solve backward.")
        typer.echo(VIEWS[chosen.name].unsolved())
        return
    if as_json:
        typer.echo(json.dumps(_as_json(solver.solve(chosen))))
        return
    worked = MATCHBOX_VIEWS[chosen.name].worked_solution(chosen)
    typer.echo("\n\n".join(map(str, [*(worked.steps if steps else ()), worked.summary])))


def _as_json(solution: solver.Solution) -> dict[str, Any]:
    """Values are for the player to move. Symmetric positions appear once."""
    game = solution.graph.game
    positions = [
        {
            "position": node.key,
            "value": solution.values[node.index].name.lower(),
            "moves": {move: to.key for move, to in zip(node.moves, node.children, strict=True)},
            "best": [node.moves[colour] for colour in solution.best_colours(node)],
        }
        for node in solution.graph.nodes
    ]
    value = solution.value(game.start()).name.lower()
    return {"game": game.name, "value": value, "positions": positions}
