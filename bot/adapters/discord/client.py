"""The discord.py client: slash commands and button presses in, within Discord's three seconds."""

import asyncio
import logging
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from aiohttp import ClientError
from discord import app_commands

from bot.adapters.certificates import reason
from bot.adapters.discord import servers
from bot.adapters.discord.courier import Address, Courier, new_pending_reply
from bot.adapters.discord.delivery import Delivery
from bot.adapters.discord.mentions import Mentions
from bot.adapters.discord.posting import post
from bot.adapters.discord.requests import PLATFORM, request_from, request_to_start
from bot.adapters.discord.sharing import PassOn, install_link
from bot.adapters.discord.slash import EVERYWHERE, Descriptions, slash_commands
from bot.adapters.double_taps import Act, DoubleTaps
from bot.adapters.lifecycle import Tasks, back_off
from bot.chat.actions import decode
from bot.chat.conversation import Conversation
from bot.chat.groups import Change
from bot.chat.noticeboard import Posting
from bot.chat.outbox import CannotPost, PendingReply, TryLater, try_deliver
from bot.chat.request import Pressed, Request
from bot.chat.screen import Reply
from bot.limits import Allowance, Turnstile

log = logging.getLogger(__name__)

# How long a reply may take before the interaction is acknowledged without it.
PATIENCE_SECONDS = 1.0
# In one channel. Ordinary messages count against limits that the whole bot shares.
MENTIONS_A_MINUTE = 5


class MatchboxClient(discord.Client):
    def __init__(self, conversation: Conversation) -> None:
        # Interactions need no intent at all. `guilds` tells which servers the bot is in, and
        # `guild_messages` when it is mentioned. Neither is privileged.
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._conversation = conversation
        self.in_flight, self.is_online = Tasks(), False
        self._mentions, self._background = Mentions(), Tasks()
        self._edits, self._taps = Turnstile(), DoubleTaps()
        self._presence = servers.Presence(self, conversation.noticeboard)
        self._mentioned = Allowance(MENTIONS_A_MINUTE)
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=EVERYWHERE,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        for command in slash_commands(conversation.router, self._respond, conversation.suggest):
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await self.tree.set_translator(Descriptions())
        self._background.start(self._presence.keep_checking())
        # Meanwhile the commands that Discord already has, and every button, still work.
        if not await self._register():
            self._background.start(self._keep_registering())

    async def close(self) -> None:
        await self._background.finish(seconds=0)
        await super().close()

    async def _keep_registering(self) -> None:
        for seconds in back_off(1.0, 600.0):
            await asyncio.sleep(seconds)
            if await self._register():
                return

    async def _register(self) -> bool:
        """Tells Discord the commands. Returns False if that is worth trying again later."""
        try:
            ids = {command.name: command.id for command in await self.tree.sync()}
        except (discord.DiscordServerError, ClientError, OSError) as error:
            log.warning("Discord has yet to take the commands (%s)", reason(error))
            return False
        except discord.HTTPException as error:
            if not self.tree.allowed_installs.user:
                log.error("Discord refused the commands: %s", error)
                return True
            log.warning("Discord refused user installs. Tick User Install in the portal: %s", error)
            self.tree.allowed_installs = app_commands.AppInstallationType(guild=True)
            self.tree.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
            return await self._register()
        self._mentions = Mentions.of(self._conversation.router, ids)
        return True

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # The library announces "ready" two seconds after connecting, and fails if closed by then.
        if not self.is_closed():
            super().dispatch(event, *args, **kwargs)

    async def post(self, posting: Posting) -> str:
        return await post(self, replace(posting, screen=self._mentions.in_screen(posting.screen)))

    async def on_connect(self) -> None:
        self.is_online = True

    async def on_resumed(self) -> None:
        self.is_online = True

    async def on_disconnect(self) -> None:
        self.is_online = False

    async def on_ready(self) -> None:
        log.info("Discord: serving as %s", self.user)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._presence.changed(guild, Change.ADDED)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._presence.changed(guild, Change.REMOVED)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        is_new = servers.is_new(guild, self._conversation.services.clock())
        await self._presence.changed(guild, Change.ADDED if is_new else Change.RIGHTS)

    async def on_message(self, message: discord.Message) -> None:
        if not servers.calls_the_bot(message) or self._mentioned.wait(message.channel.id):
            return
        self._mentioned.use(message.channel.id)
        self.in_flight.start(self._greet(request_to_start(message)))

    async def _greet(self, request: Request) -> None:
        reply = await self._conversation.answer(request)
        if reply.screen and request.room:
            await try_deliver(partial(self.post, Posting(request.room, reply.screen)))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if not (interaction.type == discord.InteractionType.component and interaction.data):
            return
        data, voice = str(interaction.data.get("custom_id")), self._conversation.voice
        request = request_from(interaction, Pressed(data))
        if isinstance(action := decode(data, [PassOn]), PassOn):
            with self._conversation.writing_to(request.sender):
                screen = voice.to_pass_on(action.pitch, action.line, install_link(self))
            await Delivery(interaction).send_to_pass_on(screen)
        else:
            await self._respond(interaction, request, False)

    async def _respond(
        self, interaction: discord.Interaction, request: Request, personal: bool
    ) -> None:
        if task := asyncio.current_task():
            self.in_flight.watch(task)
        conversation = self._conversation
        address = Address.of(interaction, request, personal)
        act = Act(address.account, address.pressed, request.input)
        if self._taps.is_repeat(act):
            await Delivery(interaction).try_to_acknowledge(personal)
            return
        pending = new_pending_reply(address, interaction.token, conversation.services.clock())
        delivery = Delivery(interaction, Courier(self, conversation, pending, self._edits))
        async with delivery.acknowledged_after(PATIENCE_SECONDS, personal):
            reply = await conversation.answer(replace(request, pending=pending))
            # What is older, and already on its way to this message or board, must land first.
            for subject in (address.pressed, pending.match_id):
                await self._edits.wait(subject)
        with self._taps.answering(act, reply), conversation.writing_to(request.sender):
            if reply.card:
                await delivery.try_to_acknowledge(personal=True)
                reply = await self._put_up(reply, request)
            await delivery.deliver(self._mentions.in_reply(reply), conversation.voice.interrupted)
        # A move costs one sync to disk, and the same board twice does no harm.
        await conversation.pending_replies.settle(pending, lazily=pending.match_id is not None)

    async def deliver_pending(self) -> None:
        """Starts on the replies and jobs that an earlier run or connection left."""
        for pending in await self._conversation.pending_replies.undelivered(PLATFORM):
            self.in_flight.start(self._deliver_pending(pending))

    async def _deliver_pending(self, pending: PendingReply) -> None:
        courier = Courier(self, self._conversation, pending, self._edits)
        reply = self._mentions.in_reply(await self._conversation.answer(courier.request()))
        await courier.deliver(reply)
        if reply.then:
            async for later in reply.then:
                if not later.in_place:
                    await courier.deliver(later, is_later=True)
        await self._conversation.pending_replies.settle(pending)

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
            # The noticeboard will post it.
            return Reply(notice=self._conversation.voice.card_coming(), then=reply.then)
        except CannotPost:
            await noticeboard.refused(reply.card)
            return replace(reply, personal=False)
        return Reply(notice=self._conversation.voice.card_posted(), then=reply.then)
