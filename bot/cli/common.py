"""What the subcommands share."""

from collections.abc import Collection
from typing import Annotated, NoReturn

import typer

from bot.commands.options import GAME
from engine.game import Game, Position
from engine.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]


def fail(message: object) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(2)


def one_of(what: str, given: str, allowed: Collection[str]) -> str:
    """`given` in its one spelling."""
    if (name := given.strip().casefold().replace("-", "")) not in allowed:
        fail(f"There is no {what} {given!r}. Choose from {', '.join(allowed)}.")
    return name


def game_named(name: str) -> Game[Position]:
    return GAMES[GAME.read(name) or one_of("game", name, GAMES)]
