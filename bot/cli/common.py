"""What the subcommands share."""

import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn, TypeVar

import typer
from rich.console import Console
from rich.progress import Progress

from bot.cli.words import common as views
from bot.cli.words.help import HELP
from bot.play.commands.options import GAME
from bot.views.errors import sentence
from engine.game import Game, Position
from engine.games import GAMES
from engine.jobs import Job, finish

T = TypeVar("T")
Seed = Annotated[int | None, typer.Option(help=HELP["seed"])]
AsJson = Annotated[bool, typer.Option("--json", help=HELP["json"])]
GameName = Annotated[str, typer.Argument(metavar="GAME", help=HELP["game"])]


def fail(message: object) -> NoReturn:
    text = sentence(message) if isinstance(message, Exception) else message
    typer.echo(views.error(text), err=True)
    raise typer.Exit(2)


@contextmanager
def failing_on(*kinds: type[Exception]) -> Iterator[None]:
    """Turns these errors into their sentence, and exits."""
    try:
        yield
    except kinds as error:
        fail(error)


def one_of(what: str, given: str, allowed: Collection[str]) -> str:
    """The allowed name that was typed, whatever its case and hyphens. Exits if there is none."""
    if (name := given.strip().casefold().replace("-", "")) not in allowed:
        fail(views.no_such(what, given, allowed))
    return name


def game_named(name: str) -> Game[Position]:
    return GAMES[GAME.read(name) or one_of("game", name, GAMES)]


def seed_or_any(seed: int | None) -> int:
    return secrets.randbelow(10**6) if seed is None else seed


def check_outputs(plot: Path | None, *others: Path | None) -> None:
    """Exits if a file could not be written, so that a long run is not lost at its end."""
    if plot and plot.suffix.casefold() not in ("", ".png"):
        fail(views.PLOT_IS_PNG)
    for path in filter(None, (plot, *others)):
        if path.is_dir() or not path.parent.is_dir():
            fail(views.no_place_to_write(path))


def write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        fail(views.cannot_write(path, error))


def progress_bars() -> Progress:
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


def run_job(name: str, job: Job[T]) -> T:
    with progress_bars() as bars:
        task = bars.add_task(name)
        return finish(job, lambda step: bars.update(task, completed=step.done, total=step.total))
