"""The `matchbox` program and its subcommands."""

from importlib import metadata
from typing import Annotated

import typer

from bot.cli import analysis, book, experiments, lab, operating, paper, recover, running
from bot.cli.words.help import HELP, SUMMARIES

# Typer's own tracebacks can show local variables, tokens among them.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for subcommand in (
    running.serve,
    running.web,
    running.chat,
    analysis.perft,
    analysis.solve,
    lab.lab,
    experiments.experiment,
    book.book,
    paper.paper,
    operating.doctor,
    operating.backup,
    operating.restore,
    recover.recover,
    operating.health,
):
    app.command(help=SUMMARIES[subcommand.__name__])(subcommand)


@app.callback(invoke_without_command=True, help=SUMMARIES["matchbox"])
def matchbox(
    context: typer.Context,
    config: running.ConfigFile = None,
    version: Annotated[bool, typer.Option("--version", help=HELP["version"])] = False,
) -> None:
    if version:
        typer.echo(f"matchbox {metadata.version('matchbox-bot')}")
        raise typer.Exit
    context.obj = config
    if context.invoked_subcommand is None:
        serves = running.settings_from(context, config).has_something_to_serve
        (running.serve if serves else running.chat)(context)
