"""The command table as slash commands."""

from collections.abc import Awaitable, Callable
from inspect import Parameter, Signature
from typing import Any, Literal, TypeAlias

import discord
from discord import app_commands

from bot.chat.options import Choice, Number, Option
from bot.chat.request import Invoked
from bot.chat.table import Command

Respond: TypeAlias = Callable[[discord.Interaction, Invoked, bool], Awaitable[None]]


def slash_command(command: Command, respond: Respond) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, /, **values: object) -> None:
        given = {name: str(value) for name, value in values.items() if value is not None}
        await respond(interaction, Invoked(command.name, given), command.personal)

    # discord.py reads a command's options from its callback's signature.
    first = Parameter("interaction", Parameter.POSITIONAL_ONLY, annotation=discord.Interaction)
    callback.__signature__ = Signature([first, *map(_parameter, command.options)])  # type: ignore[attr-defined]
    described = app_commands.describe(**{option.name: option.help for option in command.options})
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
    default = Parameter.empty if option.required else None
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=default, annotation=kind)
