"""Giving a class back to a teacher who has lost their way in."""

import asyncio
import time
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bot.chat.browsers import digest_of
from bot.chat.codes import PERSONAL_CODE_LENGTH, new_code, read_code
from bot.cli.common import fail, failing_on
from bot.cli.running import ConfigFile, settings_from
from bot.cli.words import recover as views
from storage import classes, personal_codes
from storage.backups import safe_to_upgrade
from storage.classes import Role
from storage.database import Transaction, Work, open_database
from storage.errors import BadDatabase, Unavailable


def recover(
    context: typer.Context,
    class_code: Annotated[
        str | None, typer.Argument(metavar="[CLASSCODE]", help=views.CLASS_CODE_HELP)
    ] = None,
    config: ConfigFile = None,
) -> None:
    database = settings_from(context, config).database
    if not database.exists():
        fail(views.NO_CLASSES)
    work = partial(_give_back, read_code(class_code)) if class_code else _list
    with failing_on(BadDatabase, Unavailable), safe_to_upgrade(database):
        said = asyncio.run(_run(database, work))
    if said is None:
        fail(views.no_such_class(class_code or ""))
    typer.echo(said)


async def _run(path: Path, work: Work[str | None]) -> str | None:
    async with open_database(path) as database:
        return await database.write(work)


def _list(tx: Transaction) -> str | None:
    rows = [
        views.listed(each, teacher, classes.count(tx, each.id, Role.STUDENT))
        for each, teacher in classes.with_teachers(tx)
    ]
    return "\n".join([*rows, views.HOW]) if rows else views.NO_CLASSES


def _give_back(code: str, tx: Transaction) -> str | None:
    for school_class, teacher in classes.with_teachers(tx):
        if school_class.code == code:
            fresh = new_code(PERSONAL_CODE_LENGTH)
            personal_codes.set_one_use(tx, teacher.person_id, digest_of(fresh), time.time())
            return views.sign_in_code(school_class, fresh)
    return None
