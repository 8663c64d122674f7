"""What the subcommands share."""

from typing import Annotated, NoReturn

import typer

from engine.game import Game, Position
from engine.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]


def fail(message: object) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(2)


def game_named(name: str) -> Game[Position]:
    game = GAMES.get(name.strip().casefold().replace("-", ""))
    return game or fail(f"There is no game {name!r}. The games are {', '.join(GAMES)}.")
