"""The router's commands as slash commands."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from inspect import Parameter, Signature
from itertools import islice
from typing import Any, Literal, TypeAlias

import discord
from discord import app_commands

from bot.adapters.discord.requests import request_from
from bot.chat.options import Choice, File, Flag, Mention, Number, Option
from bot.chat.request import Invoked, Request
from bot.chat.router import Command, Router
from bot.i18n import ENGLISH, Words, best_language, reading_in

Respond: TypeAlias = Callable[[discord.Interaction, Request, bool], Awaitable[None]]
Suggest: TypeAlias = Callable[[Request, str, Option, str], Awaitable[Mapping[str, str]]]
Slash: TypeAlias = app_commands.Command[Any, ..., None]
EVERYWHERE = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)
# Discord lists no more than this. With more games installed, the name is suggested.
MOST_CHOICES = 25
CHOICE_LENGTH = DESCRIPTION_LENGTH = 100


class Descriptions(app_commands.Translator):
    """Translates the descriptions of commands and options. Their names stay English."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        code, words = best_language(locale.value) or ENGLISH, string.extras.get("words")
        if words is None or code == ENGLISH:
            return None
        # One that is too long would have Discord refuse every command.
        with reading_in(code):
            return str(words)[:DESCRIPTION_LENGTH]


def slash_commands(
    router: Router, respond: Respond, suggest: Suggest
) -> Iterator[Slash | app_commands.Group]:
    def build(command: Command) -> Slash:
        slash = _slash(command, router.summaries[command.name], respond)
        for option in command.options:
            is_long = isinstance(option, Choice) and len(option.values) > MOST_CHOICES
            if is_long or (command.name, option.name) in router.suggesters:
                _autocomplete(slash, command, option, suggest)
        return slash

    for name, summary in router.menu.items():
        if name not in router.families:
            yield build(router.commands[name])
            continue
        group = app_commands.Group(name=name, description=_translatable(summary))
        for command in router.subcommands(name):
            group.add_command(build(command))
        yield group


def _slash(command: Command, summary: Words, respond: Respond) -> Slash:
    async def callback(interaction: discord.Interaction, /, **values: object) -> None:
        words = {
            name: v for name, v in values.items() if isinstance(v, str | int) and v is not False
        }
        given = Invoked(command.name, {name: str(value) for name, value in words.items()})
        await respond(
            interaction, request_from(interaction, given, values.values()), command.personal
        )

    options = [option for option in command.options if not option.hidden]
    # discord.py reads a command's options from its callback's signature.
    first = Parameter("interaction", Parameter.POSITIONAL_ONLY, annotation=discord.Interaction)
    callback.__signature__ = Signature([first, *map(_parameter, options)])  # type: ignore[attr-defined]
    described = app_commands.describe(
        **{option.name: _translatable(option.help) for option in options}
    )
    return app_commands.Command(
        name=command.name.split()[-1],
        description=_translatable(summary),
        callback=described(callback),
    )


def _translatable(words: Words) -> app_commands.locale_str:
    return app_commands.locale_str(str(words), words=words)


def _autocomplete(slash: Slash, command: Command, option: Option, suggest: Suggest) -> None:
    async def complete(
        interaction: discord.Interaction, begun: str
    ) -> list[app_commands.Choice[str]]:
        request = request_from(interaction, Invoked(command.name))
        found = await suggest(request, command.name, option, begun)
        choices = (
            app_commands.Choice(name=label[:CHOICE_LENGTH], value=value)
            for value, label in found.items()
            if len(value) <= CHOICE_LENGTH
        )
        return list(islice(choices, MOST_CHOICES))

    slash.autocomplete(option.name)(complete)


def _parameter(option: Option) -> Parameter:
    kind: object = str
    if isinstance(option, Choice) and len(option.values) <= MOST_CHOICES:
        kind = Literal[tuple(option.values)]
    elif isinstance(option, Number):
        kind = app_commands.Range[int, option.low, option.high]
    elif isinstance(option, Flag):
        kind = bool
    elif isinstance(option, File):
        kind = discord.Attachment
    elif isinstance(option, Mention):
        kind = discord.User
    default = Parameter.empty if option.required else None
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=default, annotation=kind)
