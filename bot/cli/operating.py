"""Subcommands for whoever runs the bot."""

import asyncio
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bot import app, logs, tokens
from bot import health as heartbeat
from bot.adapters.lifecycle import PlatformError
from bot.cli.common import failing_on
from bot.cli.running import ConfigFile, settings_from
from bot.cli.words.help import HELP
from bot.config import Settings
from bot.views import operating as views
from bot.views import page
from bot.views.errors import sentence
from bot.workers.capacity import capacity
from storage import backups, snapshots
from storage.backup_folder import BackupFolder
from storage.errors import BadDatabase

STANDARD_INPUT = Path("-")
# Whether all is well, and what was found.
Finding = tuple[bool, str]


def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help=HELP["backup file"])],
    config: ConfigFile = None,
) -> None:
    with failing_on(BadDatabase):
        contents = backups.back_up(settings_from(context, config).database, file)
    typer.echo(views.backed_up(contents, file))


def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help=HELP["restore file"], readable=False)],
    config: ConfigFile = None,
) -> None:
    database = settings_from(context, config).database
    with failing_on(BadDatabase):
        if file == STANDARD_INPUT:
            outcome = backups.restore_from(typer.get_binary_stream("stdin"), database)
        else:
            outcome = backups.restore(file, database)
    typer.echo(views.restored(database, outcome))


def health(context: typer.Context, config: ConfigFile = None) -> None:
    problems = heartbeat.problems(settings_from(context, config).database)
    typer.echo("\n".join(problems) or views.HEALTHY)
    raise typer.Exit(bool(problems))


def doctor(context: typer.Context, config: ConfigFile = None) -> None:
    settings, all_well = settings_from(context, config), True
    logs.set_up(settings.tokens)
    for is_well, finding in _examine(settings):
        typer.echo(views.finding(is_well, finding))
        all_well &= is_well
    raise typer.Exit(not all_well)


def _examine(settings: Settings) -> Iterator[Finding]:
    yield True, views.SETTINGS_UNDERSTOOD
    yield (database := _database(settings.database))
    if database[0] and settings.database.exists():
        yield _backups(BackupFolder(settings.database, settings.backups.keep))
    yield True, views.workers(settings.limits.workers, capacity())
    for failure in app.plugin_failures():
        yield False, views.plugin_left_out(failure)
    if not settings.has_something_to_serve:
        yield True, views.CHAT_ONLY
    yield from _page(settings)
    try:
        yield from ((True, route) for route in tokens.routes(settings))
    except PlatformError as error:
        yield False, sentence(error)
        return
    for check in tokens.checks(settings):
        try:
            yield from ((True, line) for line in asyncio.run(check))
        except PlatformError as error:
            yield False, sentence(error)


def _page(settings: Settings) -> Iterator[Finding]:
    if (place := app.origin_of(settings)) is None:
        return
    try:
        # A running server holds the port itself.
        if not heartbeat.is_connected(settings.database, str(page.WORDS["name"])):
            place.try_listening(page.WORDS)
    except PlatformError as error:
        yield False, sentence(error)
        return
    yield True, views.page(place.host, place.port, place.url(place.port))
    if place.is_for_this_computer:
        yield True, views.LINKS_STAY_HERE


def _database(path: Path) -> Finding:
    nearest = next(folder for folder in path.absolute().parents if folder.exists())
    if (
        not all(os.access(each, os.W_OK) for each in (nearest, path) if each.exists())
        or not nearest.is_dir()
    ):
        return False, views.database_unwritable(path)
    if (free := shutil.disk_usage(nearest).free) < snapshots.SPARE_BYTES:
        return False, views.database_short_of_room(path, free)
    if not path.exists():
        return True, views.database_not_made(path)
    try:
        return True, views.database_sound(path, snapshots.inspect(path))
    except BadDatabase as error:
        return False, views.database_bad(sentence(error))


def _backups(folder: BackupFolder) -> Finding:
    place = folder.path if folder.path.exists() else folder.path.absolute().parent
    if not (place.is_dir() and os.access(place, os.W_OK)):
        return False, views.backups_unwritable(place)
    try:
        snapshots.require_room(folder.database, place)
    except BadDatabase as error:
        return False, views.backups_impossible(sentence(error))
    made = [file for file in folder.files() if file.parent == folder.path]
    return True, views.backups_kept(folder.path, len(made), folder.keep)
