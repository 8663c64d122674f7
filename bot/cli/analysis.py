"""Subcommands that study a game's rules."""

import json
from typing import Annotated, Any

import typer

from bot.cli.common import GameName, fail, failing_on, game_named
from bot.cli.words import analysis as views
from bot.cli.words.help import HELP
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from engine import game as rules
from engine import solver
from engine.games.nim import Nim


def perft(
    game: GameName,
    depth: Annotated[int, typer.Argument(min=0, help=HELP["perft depth"])],
    position: Annotated[str | None, typer.Option(help=HELP["perft position"])] = None,
) -> None:
    chosen = game_named(game)
    with failing_on(rules.BadPosition):
        start = chosen.start() if position is None else chosen.read_position(position)
    typer.echo(rules.perft(chosen, start, depth))


def solve(
    game: GameName,
    as_json: Annotated[bool, typer.Option("--json", help=HELP["solve json"])] = False,
    steps: Annotated[bool, typer.Option("--steps", help=HELP["solve steps"])] = False,
    last_piece_wins: Annotated[
        bool, typer.Option("--last-piece-wins", help=HELP["solve last-piece-wins"])
    ] = False,
) -> None:
    chosen = game_named(game)
    if last_piece_wins:
        chosen = Nim(True) if isinstance(chosen, Nim) else fail(views.ONLY_FOR_NIM)
    if not isinstance(chosen, rules.SmallGame):
        if as_json or steps:
            fail(views.too_big(chosen.name))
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
