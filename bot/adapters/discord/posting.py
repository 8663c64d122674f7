"""Ordinary channel messages, which outlive an interaction's fifteen minutes."""

from http import HTTPStatus
from typing import Any

import discord
from aiohttp import ClientError

from bot.adapters.discord import markup
from bot.chat.noticeboard import Posting
from bot.chat.outbox import CannotPost, TryLater
from bot.chat.screen import Screen

# Discord's error code. Such a thread takes no edits, but a new message reopens it.
_THREAD_ARCHIVED = 50083
# Private chats are being opened too fast.
_TOO_MANY_DMS = 40003
# These say nothing about the place: a token can be replaced, and a limit passes.
_PASSING = (HTTPStatus.UNAUTHORIZED, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
# With these, it may be only the file that is refused.
FILE_REFUSALS = (HTTPStatus.FORBIDDEN, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


def as_edit(screen: Screen) -> dict[str, Any]:
    """The arguments that make an existing message show the screen."""
    text, files = markup.markdown(screen.text), markup.files(screen)
    return {"content": text, "view": markup.view(screen), "attachments": files}


async def post(client: discord.Client, posting: Posting) -> str:
    """Posts or edits a message in a channel, or as a DM. Raises CannotPost or TryLater."""
    chat_id, screen = int(posting.room.chat), posting.screen.on(markup.KEYBOARD)
    try:
        if posting.private:
            chat_id = (await client.create_dm(discord.Object(chat_id))).id
        channel = client.get_partial_messageable(chat_id)
        if posting.message:
            edited = await _edit(channel.get_partial_message(int(posting.message)), screen)
            if edited or not posting.or_anew:
                return posting.message
        return await _send(channel, screen)
    except (discord.DiscordServerError, ClientError, OSError) as error:
        raise TryLater from error
    except discord.HTTPException as error:
        passes = error.status in _PASSING or error.code == _TOO_MANY_DMS
        raise (TryLater if passes else CannotPost) from error


async def _edit(message: discord.PartialMessage, screen: Screen) -> bool:
    """Edits it, or returns False if only a new message can show the screen."""
    try:
        await message.edit(**as_edit(screen))
    except discord.HTTPException as error:
        if error.status == HTTPStatus.FORBIDDEN and screen.attachment:
            return await _edit(message, screen.in_words())
        if error.status == HTTPStatus.NOT_FOUND or error.code == _THREAD_ARCHIVED:
            return False
        raise
    return True


async def _send(channel: discord.PartialMessageable, screen: Screen) -> str:
    try:
        return str((await channel.send(**markup.message(screen))).id)
    except discord.HTTPException as error:
        if not (error.status in FILE_REFUSALS and screen.attachment):
            raise
    return str((await channel.send(**markup.message(screen.in_words()))).id)
