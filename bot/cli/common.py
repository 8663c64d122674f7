"""What the subcommands share."""

import secrets
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, NoReturn, TypeVar

import typer
from rich.console import Console
from rich.progress import Progress

from bot.commands.options import GAME
from engine.game import Game, Position
from engine.games import GAMES
from engine.jobs import Job, finish

T = TypeVar("T")
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same result.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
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


def seed_or_any(seed: int | None) -> int:
    return secrets.randbelow(10**6) if seed is None else seed


def check_outputs(plot: Path | None, *others: Path | None) -> None:
    """Before a long run, so that its results are not lost at the end."""
    if plot and plot.suffix.casefold() not in ("", ".png"):
        fail("--plot writes a PNG, so give it a name that ends in .png.")
    for path in filter(None, (plot, *others)):
        if path.is_dir() or not path.parent.is_dir():
            fail(f"Cannot write {path}: it is a folder, or its folder does not exist.")


def write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")


def progress_bars() -> Progress:
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


def run_job(name: str, job: Job[T]) -> T:
    with progress_bars() as bars:
        task = bars.add_task(name)
        return finish(job, lambda step: bars.update(task, completed=step.done, total=step.total))
