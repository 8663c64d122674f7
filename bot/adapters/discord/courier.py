"""Delivers a pending reply that its interaction could not: after a restart, or in an outage."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from http import HTTPStatus
from typing import Any, Self

import discord
from aiohttp import ClientError
from pydantic import TypeAdapter

from bot.adapters.discord import markup
from bot.adapters.discord.posting import as_edit, post
from bot.adapters.discord.requests import PLATFORM, upload_at
from bot.adapters.lifecycle import back_off
from bot.chat.conversation import Conversation
from bot.chat.noticeboard import Posting
from bot.chat.outbox import CannotPost, PendingReply, TryLater, try_deliver
from bot.chat.request import Request, Room, Sender, Typed
from bot.chat.screen import Reply, Screen
from bot.limits import Turnstile

# Discord allows fifteen minutes, counted from a moment before the interaction arrives.
TOKEN_SECONDS = 14.5 * 60
# Discord's error code.
MESSAGE_GONE = 10008
# In place of a message's id, this names the one that the interaction was answered with.
_ORIGINAL: Any = "@original"


@dataclass(frozen=True, slots=True)
class Address:
    """Where a pending reply is to go. It is stored, so a new field needs a default."""

    account: str
    name: str
    channel: str
    shared: bool
    can_post: bool
    # Whether a slash command's "thinking", or else the message that was pressed, is ephemeral.
    ephemeral: bool
    pressed: str | None = None
    # An attachment's name, size and address.
    file: tuple[str, int, str] | None = None
    language_tag: str = ""

    @classmethod
    def of(cls, interaction: discord.Interaction, request: Request, personal: bool) -> Self:
        source, upload = interaction.message, request.upload
        return cls(
            request.sender.account,
            request.sender.name,
            str(interaction.channel_id),
            request.in_group,
            request.can_post,
            source.flags.ephemeral if source else personal,
            str(source.id) if source else None,
            (upload.name, upload.size, upload.url) if upload and upload.url else None,
            request.sender.language_tag,
        )


_ADDRESS = TypeAdapter(Address)


def new_pending_reply(address: Address, token: str, now: float) -> PendingReply:
    return PendingReply(_ADDRESS.dump_json(address).decode(), token, now + TOKEN_SECONDS)


def is_passing(error: discord.HTTPException) -> bool:
    """Whether the same call may succeed later. Discord bans whoever repeats any other."""
    return error.status >= 500 or error.status == HTTPStatus.TOO_MANY_REQUESTS


class Courier:
    """Uses the token while it lives, and then the channel or a DM, as privacy allows."""

    def __init__(
        self,
        client: discord.Client,
        conversation: Conversation,
        pending: PendingReply,
        edits: Turnstile,
    ) -> None:
        self._client, self._conversation, self.pending = client, conversation, pending
        self._address = _ADDRESS.validate_json(pending.address)
        # During a try, it holds the turn of its match, or else of the pressed message.
        self._edits = edits
        # Whether the interaction's own message may still be written over.
        self.may_replace = True

    def request(self) -> Request:
        """The request that the reply answers. Its input is stored with the reply."""
        address = self._address
        return Request(
            Sender(PLATFORM, address.account, address.name, language_tag=address.language_tag),
            Typed(""),
            address.shared,
            upload=upload_at(self._client, *address.file) if address.file else None,
            room=Room(address.channel),
            keyboard=markup.KEYBOARD,
            can_post=address.can_post,
            pending=self.pending,
        )

    async def deliver(self, reply: Reply, is_later: bool = False) -> None:
        """Returns once Discord has taken it or refused it for good, or it is no longer pending."""
        address = self._address
        if screen := reply.screen:
            private = reply.personal or screen.secret or bool(address.pressed and address.ephemeral)
            # A shared message may be written over with anything but a secret.
            in_place = reply.in_place and not (
                screen.secret and address.shared and not address.ephemeral
            )
            await self._retry(screen, private, in_place, is_later)
        if reply.notice:
            await self._retry(reply.notice, True, False, is_later)

    async def _retry(self, screen: Screen, private: bool, in_place: bool, is_later: bool) -> None:
        screen = screen.on(markup.KEYBOARD)
        routes = self._routes(screen, private, in_place, is_later)

        async def send() -> None:
            if not await self._by_token(screen, private, in_place):
                await self._by_post(routes)

        for seconds in back_off():
            async with self._edits.turn(self.pending.match_id or self._address.pressed or self):
                stands = await self._conversation.pending_replies.stands(self.pending)
                if not stands or await try_deliver(send):
                    break
            await asyncio.sleep(seconds)
        self.may_replace = False

    async def _by_token(self, screen: Screen, private: bool, in_place: bool) -> bool:
        """Sends it by the token, or returns False if that is no use. Raises TryLater."""
        pending, client = self.pending, self._client
        while pending.token and self._conversation.services.clock() < (pending.token_until or 0):
            # The library has no public way to an interaction's webhook from its token alone.
            webhook = discord.Webhook.from_state(
                {"id": client.application_id or 0, "type": 3, "token": pending.token},
                client._connection,
            )
            try:
                await self._write(webhook, screen, private, in_place)
                return True
            except (ClientError, OSError) as error:
                raise TryLater from error
            except discord.HTTPException as error:
                if is_passing(error):
                    raise TryLater from error
                if error.code == MESSAGE_GONE and self.may_replace:
                    self.may_replace = False
                else:
                    pending.token = None
        return False

    async def _write(
        self, webhook: discord.Webhook, screen: Screen, private: bool, in_place: bool
    ) -> None:
        address, fits = self._address, in_place
        if self.may_replace and not address.pressed:
            # It may be the reply itself, which is private whenever the screen asked for that.
            fits = private == (await webhook.fetch_message(_ORIGINAL)).flags.ephemeral
        edit = partial(webhook.edit_message, _ORIGINAL)
        if self.may_replace and fits:
            await edit(**as_edit(screen))
            return
        if self.may_replace and not address.pressed:
            # A follow-up would fill the "thinking" message, and be seen by the wrong people.
            await edit(content="…")
            await webhook.delete_message(_ORIGINAL)
            self.may_replace = False
        await webhook.send(**markup.message(screen), ephemeral=private)

    def _routes(
        self, screen: Screen, private: bool, in_place: bool, is_later: bool
    ) -> list[Posting]:
        address = self._address
        direct = Posting(Room(address.account), screen, private=True)
        here = Posting(Room(address.channel), screen)
        if not address.can_post or (private and address.shared):
            return [direct]
        if in_place and self.may_replace and not (address.ephemeral or screen.attachment):
            here = replace(here, message=address.pressed)
        if not address.shared:
            return [here]
        # By the time that a long job ends, the channel has moved on.
        return [direct, here] if is_later else [here, direct]

    async def _by_post(self, routes: list[Posting]) -> None:
        """Takes each route that refuses off the list. Raises CannotPost or TryLater."""
        while routes:
            with suppress(CannotPost):
                await post(self._client, routes[0])
                return
            del routes[0]
        raise CannotPost
