"""`matchbox book`: the signature learner studies a PDN file."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import AsJson, check_outputs, fail, run_job, write
from bot.views import books
from engine import textfile
from engine.files import WRITERS, FileError, read_learner_file
from engine.games import GAMES
from engine.learners import load_learner
from engine.learners.samuel import book as studying
from engine.learners.samuel.signature import SignatureTables
from engine.learners.samuel.tables import Tables


def book(
    file: Annotated[Path, typer.Argument(help="Games of English draughts, as PDN.")],
    save: Annotated[Path | None, typer.Option(help="Write the learner, for /import.")] = None,
    learner: Annotated[Path | None, typer.Option(help="Add to this signature learner.")] = None,
    blank: Annotated[bool, typer.Option("--blank", help="Start from empty tables.")] = False,
    as_json: AsJson = False,
) -> None:
    """Teach signature tables from PDN games. Without an option, it adds to the shipped ones."""
    check_outputs(None, save)
    if blank and learner:
        fail("Give --blank or --learner, not both.")
    try:
        student = _loaded(learner) if learner else SignatureTables(GAMES["checkers"])
        with file.open("rb") as source:
            pieces = textfile.pieces(source, studying.PIECE_BYTES)
            job = studying.study(Tables() if blank else student.tables, pieces, file.stat().st_size)
            reading = run_job(file.name, job)
    except OSError as error:
        fail(f"Cannot read {error.filename}: {error.strerror}.")
    except textfile.NotText:
        fail(f"{file} is not a text file.")
    if not reading.games + reading.skipped_count:
        fail(f"{file} holds no games. {books.WHAT_PDN_IS}")
    student.tables = reading.tables
    if save:
        write(save, WRITERS["json"](student))
    if as_json:
        skipped = [{"game": s.number, "move": s.move, "reason": s.reason} for s in reading.skipped]
        counts = {
            "games": reading.games,
            "moves": reading.moves,
            "skipped_count": reading.skipped_count,
        }
        typer.echo(json.dumps(counts | {"skipped": skipped}))
        return
    typer.echo(books.summary(reading, most=studying.MOST_NAMED))
    typer.echo(
        f"Send {save} to the bot with /import."
        if save
        else "Nothing was kept: --save FILE writes the learner."
    )


def _loaded(path: Path) -> SignatureTables:
    try:
        student = load_learner(read_learner_file(path.name, path.read_bytes()))
    except FileError as error:
        fail(f"{path}: {error}")
    return (
        student
        if isinstance(student, SignatureTables)
        else fail(f"{path} is not a signature learner.")
    )
