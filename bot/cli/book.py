"""`matchbox book`: the signature learner studies a PDN file."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import AsJson, check_outputs, fail, run_job, write
from bot.cli.words import book as views
from bot.cli.words.common import cannot_read
from bot.cli.words.help import HELP
from bot.learners.screens import books
from bot.views.errors import sentence
from engine import textfile
from engine.fields import FileError
from engine.files import WRITERS, read_learner_file
from engine.games import GAMES
from engine.learners import load_learner
from engine.learners.samuel import book as studying
from engine.learners.samuel.signature import SignatureTables
from engine.learners.samuel.tables import Tables


def book(
    file: Annotated[Path, typer.Argument(help=HELP["book file"])],
    save: Annotated[Path | None, typer.Option(help=HELP["book save"])] = None,
    learner: Annotated[Path | None, typer.Option(help=HELP["book learner"])] = None,
    blank: Annotated[bool, typer.Option("--blank", help=HELP["book blank"])] = False,
    as_json: AsJson = False,
) -> None:
    check_outputs(None, save)
    if blank and learner:
        fail(views.BLANK_OR_LEARNER)
    try:
        student = _loaded(learner) if learner else SignatureTables(GAMES["checkers"])
        with file.open("rb") as source:
            pieces = textfile.pieces(source, studying.PIECE_BYTES)
            job = studying.study(Tables() if blank else student.tables, pieces, file.stat().st_size)
            reading = run_job(file.name, job)
    except OSError as error:
        fail(cannot_read(error))
    except textfile.NotText:
        fail(views.not_text(file))
    if not reading.games + reading.skipped_count:
        fail(views.no_games(file))
    student.tables = reading.tables
    if save:
        write(save, WRITERS["json"](student))
    if as_json:
        skipped = [
            {"game": s.number, "move": s.move, "reason": books.why_skipped(s)}
            for s in reading.skipped
        ]
        counts = {
            "games": reading.games,
            "moves": reading.moves,
            "skipped_count": reading.skipped_count,
        }
        typer.echo(json.dumps(counts | {"skipped": skipped}))
        return
    typer.echo(books.summary(reading, most=studying.MOST_NAMED))
    typer.echo(views.what_next(save))


def _loaded(path: Path) -> SignatureTables:
    try:
        student = load_learner(read_learner_file(path.name, path.read_bytes()))
    except FileError as error:
        fail(f"{path}: {sentence(error)}")
    return student if isinstance(student, SignatureTables) else fail(views.not_signature(path))
