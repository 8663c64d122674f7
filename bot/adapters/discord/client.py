"""The discord.py client: slash commands and button presses in, within Discord's three seconds."""

import asyncio
import logging

import discord
from aiohttp import ClientError
from discord import app_commands

from bot.adapters.discord.delivery import Delivery
from bot.adapters.discord.slash import slash_command
from bot.adapters.lifecycle import Tasks
from bot.chat.conversation import Conversation
from bot.chat.request import Input, Pressed, Request, Sender, Upload

log = logging.getLogger(__name__)

PLATFORM = "discord"
# How long a reply may take before the interaction is acknowledged without it.
PATIENCE_SECONDS = 1.0


class MatchboxClient(discord.Client):
    def __init__(self, conversation: Conversation) -> None:
        # Interactions need no intent at all. `guilds` only spares a warning from the library.
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._conversation = conversation
        self.in_flight = Tasks()
        self.tree = app_commands.CommandTree(self)
        for command in conversation.table.commands.values():
            self.tree.add_command(slash_command(command, self._respond))

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def on_ready(self) -> None:
        log.info("Discord: serving as %s", self.user)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type == discord.InteractionType.component and interaction.data:
            await self._respond(interaction, Pressed(str(interaction.data.get("custom_id"))), False)

    async def _respond(
        self,
        interaction: discord.Interaction,
        given: Input,
        personal: bool,
        upload: Upload | None = None,
    ) -> None:
        if task := asyncio.current_task():
            self.in_flight.watch(task)
        user = interaction.user
        sender = Sender(PLATFORM, str(user.id), user.display_name)
        request = Request(sender, given, in_group=interaction.guild_id is not None, upload=upload)
        delivery = Delivery(interaction)
        answer = asyncio.create_task(self._conversation.answer(request))
        self.in_flight.watch(answer)
        try:
            await asyncio.wait([answer], timeout=PATIENCE_SECONDS)
            if not answer.done():
                await delivery.acknowledge(personal)
            await delivery.deliver(await answer)
        except discord.HTTPException as error:
            # Never retried: Discord bans an address that keeps repeating refused calls.
            log.warning("Discord did not take a reply: %s (code %s)", error.status, error.code)
        except (OSError, ClientError) as error:
            log.warning("Discord is out of reach (%s)", type(error).__name__)
