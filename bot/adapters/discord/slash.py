"""The command table as slash commands."""

from collections.abc import Awaitable, Callable
from functools import partial
from inspect import Parameter, Signature
from typing import Any, Literal, TypeAlias

import discord
from aiohttp import ClientError
from discord import app_commands

from bot.chat.options import Choice, File, Flag, Number, Option
from bot.chat.request import Invoked, Upload, UploadFailed
from bot.chat.table import Command

Respond: TypeAlias = Callable[[discord.Interaction, Invoked, bool, Upload | None], Awaitable[None]]


def slash_command(command: Command, respond: Respond) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, /, **values: object) -> None:
        files = [value for value in values.values() if isinstance(value, discord.Attachment)]
        given = {name: str(v) for name, v in values.items() if v and isinstance(v, str | int)}
        upload = (
            Upload(files[0].filename, files[0].size, partial(_fetch, files[0])) if files else None
        )
        await respond(interaction, Invoked(command.name, given), command.personal, upload)

    options = [option for option in command.options if not option.hidden]
    # discord.py reads a command's options from its callback's signature.
    first = Parameter("interaction", Parameter.POSITIONAL_ONLY, annotation=discord.Interaction)
    callback.__signature__ = Signature([first, *map(_parameter, options)])  # type: ignore[attr-defined]
    described = app_commands.describe(**{option.name: option.help for option in options})
    return app_commands.Command(
        name=command.name,
        description=command.help,
        callback=described(callback),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
    )


def _parameter(option: Option) -> Parameter:
    kind: object = str
    if isinstance(option, Choice):
        kind = Literal[tuple(option.values)]
    elif isinstance(option, Number):
        kind = app_commands.Range[int, option.low, option.high]
    elif isinstance(option, Flag):
        kind = bool
    elif isinstance(option, File):
        kind = discord.Attachment
    default = Parameter.empty if option.required else None
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=default, annotation=kind)


async def _fetch(attachment: discord.Attachment) -> bytes:
    try:
        return await attachment.read()
    except (discord.HTTPException, ClientError, OSError):
        raise UploadFailed from None
