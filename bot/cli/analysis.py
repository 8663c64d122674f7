"""Subcommands that study a game's rules."""

from typing import Annotated

import typer

from bot.cli.common import GameName, fail, game_named
from engine import game as rules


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
