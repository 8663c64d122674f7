"""`matchbox paper`: the printable sheets for the lesson with real cups."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import check_outputs, fail, one_of, write
from bot.cli.words import paper as views
from bot.cli.words.help import HELP
from bot.school.paper.screens.sheets import FILE_NAME, SIZES, USUAL_SIZE, draw_sheets


def paper(
    file: Annotated[Path, typer.Argument(help=HELP["paper file"])] = Path(FILE_NAME),
    size: Annotated[str, typer.Option(help=HELP["paper size"])] = USUAL_SIZE,
    key: Annotated[bool, typer.Option(help=HELP["paper key"])] = True,
) -> None:
    size = one_of("size", size, SIZES)
    check_outputs(None, file)
    if file.suffix.casefold() != ".pdf":
        fail(views.not_pdf(file))
    write(file, draw_sheets(size, key))
    typer.echo(views.written(file, key))
