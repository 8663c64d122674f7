"""What a server's own state says: where the bot is, where it may write, and when it is meant."""

import asyncio
import logging
from collections.abc import Awaitable

import discord

from bot.adapters.discord.requests import PLATFORM
from bot.chat.groups import Change, GroupChange, Server
from bot.chat.inbox import Unavailable
from bot.chat.noticeboard import Noticeboard

log = logging.getLogger(__name__)

# A server that added the bot this recently, while it was off, is still greeted.
NEW_SECONDS = 24 * 3600
CHECK_SECONDS = 3600


class Presence:
    """Tells the noticeboard which chats the bot is in, since what a group has stored goes with it.

    Discord says nothing of a server that removed the bot while it was off, so every chat is
    checked for now and then. One that is out of sight, such as an archived thread, counts as left
    until someone plays there again.
    """

    def __init__(self, client: discord.Client, noticeboard: Noticeboard) -> None:
        self._client, self._noticeboard = client, noticeboard

    async def changed(self, guild: discord.Guild, change: Change) -> None:
        channel = _channel_to_greet(guild) if change == Change.ADDED else None
        server = Server(str(guild.id), str(channel.id) if channel else None)
        # Only a community server can choose one. The others all say that they are American.
        tag = guild.preferred_locale.value if "COMMUNITY" in guild.features else ""
        news = GroupChange(PLATFORM, change, _chats_in(guild), server, tag)
        await _store(self._noticeboard.group_changed(news))

    async def keep_checking(self) -> None:
        while True:
            await self._client.wait_until_ready()
            await self.check()
            await asyncio.sleep(CHECK_SECONDS)

    async def check(self) -> None:
        chats = {chat for guild in self._client.guilds for chat in _chats_in(guild)}
        await _store(self._noticeboard.is_only_in(PLATFORM, chats))


def is_new(guild: discord.Guild, now: float) -> bool:
    joined_at = guild.me.joined_at if guild.me else None
    return joined_at is not None and abs(now - joined_at.timestamp()) < NEW_SECONDS


def calls_the_bot(message: discord.Message) -> bool:
    """Whether a person has written the bot's name, in a channel where it may answer."""
    guild = message.guild
    if not (guild and guild.me) or message.author.bot or message.is_system():
        return False
    # `mentions` would count a reply too. Discord offers the bot's own role under the same name.
    is_named = guild.me.id in message.raw_mentions or guild.self_role in message.role_mentions
    return is_named and _may_write(guild.me, message.channel)


async def _store(writing: Awaitable[None]) -> None:
    try:
        await writing
    except Unavailable as error:
        log.error("The database is unavailable: %s", error)


def _chats_in(guild: discord.Guild) -> list[str]:
    return [str(each.id) for each in (*guild.channels, *guild.threads)]


def _channel_to_greet(guild: discord.Guild) -> discord.TextChannel | None:
    """Of those that the bot may write in: where newcomers are announced, or else where all talk."""

    def suitability(channel: discord.TextChannel) -> tuple[bool, bool]:
        return channel == guild.system_channel, _may_write(guild.default_role, channel)

    allowed = [each for each in guild.text_channels if guild.me and _may_write(guild.me, each)]
    return max(allowed, key=suitability, default=None)


def _may_write(
    who: discord.Member | discord.Role, channel: "discord.abc.MessageableChannel"
) -> bool:
    if isinstance(channel, discord.Thread):
        return bool(channel.parent and channel.permissions_for(who).send_messages_in_threads)
    return channel.permissions_for(who).send_messages
