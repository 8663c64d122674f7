"""Subcommands that run the bot."""

import asyncio
import contextlib
import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot import app, logs
from bot.cli.common import fail
from bot.config import ConfigError, Settings, load_settings
from storage.errors import BadDatabase

ConfigFile = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="The settings file. Default: ./config.toml."),
]
DEFAULT_USER = "me"


def settings_from(context: typer.Context, file: Path | None) -> Settings:
    """--config may come before the subcommand or after it."""
    try:
        return load_settings(file or context.obj)
    except ConfigError as error:
        fail(error)


def serve(context: typer.Context, config: ConfigFile = None) -> None:
    """Serve Telegram and Discord: whichever has a token."""
    settings = settings_from(context, config)
    if not settings.tokens:
        fail(
            "No token is set. Set MATCHBOX_TELEGRAM_TOKEN or MATCHBOX_DISCORD_TOKEN, or put one in "
            "config.toml. `matchbox chat` needs none."
        )
    logs.set_up(settings.tokens)
    try:
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            stopped = runner.run(app.serve(settings))
    except BadDatabase as error:
        fail(error)
    if not stopped:
        raise typer.Exit(1)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop  # spends less CPU on each request than the standard loop

    return uvloop.new_event_loop()


def chat(
    context: typer.Context,
    user: Annotated[
        str, typer.Option(metavar="NAME", help="Each name has learners of its own.")
    ] = DEFAULT_USER,
    seed: Annotated[int | None, typer.Option(help="Makes the bead draws repeatable.")] = None,
    config: ConfigFile = None,
) -> None:
    """Play in this terminal. No account or token is needed."""
    settings = settings_from(context, config)
    if not user.strip() or not user.isprintable():
        fail("--user needs a name.")
    logs.set_up(settings.tokens, logging.WARNING)
    try:
        with contextlib.suppress(KeyboardInterrupt):
            app.chat(settings, user.strip(), seed)
    except BadDatabase as error:
        fail(error)
