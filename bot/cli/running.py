"""Subcommands that run the bot."""

import asyncio
import contextlib
import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot import app, logs
from bot.cli.common import fail, failing_on
from bot.cli.words import running as views
from bot.cli.words.help import HELP
from bot.config import ConfigError, DiscordSettings, Settings, TelegramSettings, load_settings
from storage.errors import BadDatabase

ConfigFile = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help=HELP["config"]),
]
DEFAULT_USER = "me"
USUAL_PORT = 8000


def settings_from(context: typer.Context, file: Path | None) -> Settings:
    """--config may come before the subcommand or after it."""
    with failing_on(ConfigError):
        return load_settings(file or context.obj)


def serve(context: typer.Context, config: ConfigFile = None) -> None:
    settings = settings_from(context, config)
    if not settings.has_something_to_serve:
        fail(views.NO_TOKEN)
    _serve(settings)


def web(
    context: typer.Context,
    port: Annotated[int | None, typer.Option(min=0, max=65_535, help=HELP["web port"])] = None,
    host: Annotated[str | None, typer.Option(help=HELP["web host"])] = None,
    config: ConfigFile = None,
) -> None:
    settings = settings_from(context, config)
    port = next(each for each in (port, settings.web.port, USUAL_PORT) if each is not None)
    page = settings.web.model_copy(update={"port": port, "host": host or settings.web.host})
    alone = {"web": page, "telegram": TelegramSettings(), "discord": DiscordSettings()}
    _serve(settings.model_copy(update=alone))


def _serve(settings: Settings) -> None:
    logs.set_up(settings.tokens)
    with failing_on(BadDatabase), asyncio.Runner(loop_factory=_new_loop) as runner:
        stopped = runner.run(app.serve(settings))
    if not stopped:
        raise typer.Exit(1)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop  # spends less CPU on each request than the standard loop

    return uvloop.new_event_loop()


def chat(
    context: typer.Context,
    user: Annotated[str, typer.Option(metavar="NAME", help=HELP["chat user"])] = DEFAULT_USER,
    seed: Annotated[int | None, typer.Option(help=HELP["chat seed"])] = None,
    config: ConfigFile = None,
) -> None:
    settings = settings_from(context, config)
    if not user.strip() or not user.isprintable():
        fail(views.NO_USER)
    logs.set_up(settings.tokens, logging.WARNING)
    with failing_on(BadDatabase), contextlib.suppress(KeyboardInterrupt):
        app.chat(settings, user.strip(), seed)
