"""An interaction, or a mention, as a request."""

from collections.abc import Iterable

import discord
from aiohttp import ClientError

from bot.adapters.discord.markup import KEYBOARD
from bot.chat.request import Input, Request, Room, Sender, Typed, Upload, UploadFailed

PLATFORM = "discord"


def request_from(
    interaction: discord.Interaction, given: Input, values: Iterable[object] = ()
) -> Request:
    """The interaction's request. A slash command's `values` may include a file or a person."""
    upload = mentioned = None
    for value in values:
        if isinstance(value, discord.Attachment):
            upload = upload_at(interaction.client, value.filename, value.size, value.url)
        elif isinstance(value, discord.User | discord.Member):
            mentioned = _sender(value)

    async def is_admin() -> bool:
        return interaction.permissions.manage_guild or interaction.permissions.administrator

    return Request(
        _sender(interaction.user, interaction.locale.value),
        given,
        in_group=is_shared(interaction),
        upload=upload,
        room=Room(str(interaction.channel_id)),
        mentioned=mentioned,
        is_admin=is_admin,
        keyboard=KEYBOARD,
        hears_lines=False,
        can_post=_can_post(interaction),
        message=str(interaction.message.id) if interaction.message else None,
    )


def request_to_start(message: discord.Message) -> Request:
    """A mention as a request. Whatever else the message says is not read."""
    room = Room(str(message.channel.id))
    return Request(_sender(message.author), Typed("/start"), True, room=room, keyboard=KEYBOARD)


def is_shared(interaction: discord.Interaction) -> bool:
    """Whether other people can see the chat: a server's channel, or a DM between people."""
    return interaction.guild_id is not None or interaction.context.private_channel


def _can_post(interaction: discord.Interaction) -> bool:
    """Whether the bot is in the chat itself, and not only through someone's own account."""
    if interaction.guild_id is None:
        return not interaction.context.private_channel
    # Each says something of the server, and so is the same for whoever presses.
    is_member = interaction.client.get_guild(interaction.guild_id) is not None
    return is_member or interaction.is_guild_integration()


def _sender(user: discord.User | discord.Member, language_tag: str = "") -> Sender:
    return Sender(PLATFORM, str(user.id), user.display_name, language_tag=language_tag)


def upload_at(client: discord.Client, name: str, size: int, url: str) -> Upload:
    async def fetch() -> bytes:
        try:
            return await client.http.get_from_cdn(url)
        except (discord.HTTPException, ClientError, OSError):
            raise UploadFailed from None

    return Upload(name, size, fetch, url)
