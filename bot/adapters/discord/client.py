"""The discord.py client: slash commands and button presses in, within Discord's three seconds."""

import asyncio
import logging
from dataclasses import replace
from typing import Any

import discord
from aiohttp import ClientError
from discord import app_commands

from bot.adapters.discord.delivery import Delivery
from bot.adapters.discord.posting import post
from bot.adapters.discord.requests import request_from
from bot.adapters.discord.slash import slash_commands
from bot.adapters.lifecycle import Tasks
from bot.chat.conversation import Conversation
from bot.chat.noticeboard import CannotPost, Posting, TryLater
from bot.chat.request import Pressed, Request
from bot.chat.screen import Reply

log = logging.getLogger(__name__)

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
        self.in_flight, self.is_online = Tasks(), False
        self.tree = app_commands.CommandTree(self)
        for command in slash_commands(conversation.table, self._respond):
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await self.tree.sync()

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # The library announces "ready" two seconds after connecting, and fails if closed by then.
        if not self.is_closed():
            super().dispatch(event, *args, **kwargs)

    async def post(self, posting: Posting) -> str:
        return await post(self, posting)

    async def on_connect(self) -> None:
        self.is_online = True

    async def on_resumed(self) -> None:
        self.is_online = True

    async def on_disconnect(self) -> None:
        self.is_online = False

    async def on_ready(self) -> None:
        log.info("Discord: serving as %s", self.user)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type == discord.InteractionType.component and interaction.data:
            pressed = Pressed(str(interaction.data.get("custom_id")))
            await self._respond(interaction, request_from(interaction, pressed), False)

    async def _respond(
        self, interaction: discord.Interaction, request: Request, personal: bool
    ) -> None:
        if task := asyncio.current_task():
            self.in_flight.watch(task)
        delivery = Delivery(interaction)
        try:
            async with delivery.acknowledged_after(PATIENCE_SECONDS, personal):
                reply = await self._conversation.answer(request)
            if reply.card:
                await delivery.acknowledge(personal=True)
                reply = await self._put_up(reply, request)
            await delivery.deliver(reply, self._conversation.voice.interrupted)
        except discord.HTTPException as error:
            # Never retried: Discord bans an address that keeps repeating refused calls.
            log.warning("Discord did not take a reply: %s (code %s)", error.status, error.code)
        except (OSError, ClientError) as error:
            log.warning("Discord is out of reach (%s)", type(error).__name__)

    async def _put_up(self, reply: Reply, request: Request) -> Reply:
        """Post a live card as an ordinary message. Returns what is left to say."""
        if not (reply.card and reply.screen and request.room):
            return reply
        noticeboard = self._conversation.noticeboard
        try:
            await noticeboard.posted(
                reply.card, await self.post(Posting(request.room, reply.screen))
            )
        except TryLater:
            pass  # the noticeboard will post it
        except CannotPost:
            await noticeboard.refused(reply.card)
            return replace(reply, personal=False)
        return Reply(notice=self._conversation.voice.card_posted())
