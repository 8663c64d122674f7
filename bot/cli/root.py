"""The `matchbox` program and its subcommands."""

import typer

from bot.cli import analysis, book, experiments, lab, operating, running

# Typer's own tracebacks can show local variables, tokens among them.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
_OPERATING = (operating.doctor, operating.backup, operating.restore, operating.health)
for subcommand in (
    running.serve,
    running.chat,
    analysis.perft,
    analysis.solve,
    lab.lab,
    experiments.experiment,
    book.book,
    *_OPERATING,
):
    app.command()(subcommand)


@app.callback(invoke_without_command=True)
def matchbox(context: typer.Context, config: running.ConfigFile = None) -> None:
    """Play a learning machine of your own. Alone, this serves if a token is set, and else chats."""
    context.obj = config
    if context.invoked_subcommand is None:
        has_token = running.settings_from(context, config).tokens
        (running.serve if has_token else running.chat)(context)
