"""Answers through the interaction, which needs no permissions and is not rate-limited."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import discord
from aiohttp import ClientError

from bot.adapters.certificates import reason
from bot.adapters.discord import markup
from bot.adapters.discord.courier import MESSAGE_GONE, Courier, is_passing
from bot.adapters.discord.posting import FILE_REFUSALS, as_edit
from bot.adapters.discord.requests import is_shared
from bot.chat.screen import Picture, Reply, Screen

log = logging.getLogger(__name__)

# With the grace before it, still under the ten seconds that Docker allows.
LAST_WORD_SECONDS = 1.5
# Discord's error codes. The last is for a sixth follow-up in a server that lacks the bot.
_TOKEN_GONE = (10015, 10062, 50027, 40094)
# An answer that seemed to fail has arrived after all.
_ACKNOWLEDGED = 40060
_FAULTS = (discord.HTTPException, OSError, ClientError)


class Delivery:
    """Answers one interaction."""

    def __init__(self, interaction: discord.Interaction, courier: Courier | None = None) -> None:
        self._interaction, self._courier = interaction, courier
        self._pressed = interaction.type == discord.InteractionType.component
        # While "thinking" is shown: whether it is ephemeral, which can't be changed afterwards.
        self._thinking: bool | None = None
        # What an in-place screen replaces: the original response, or else this follow-up.
        self._replaceable = self._pressed
        self._follow_up: discord.WebhookMessage | None = None
        self._expired = False

    async def acknowledge(self, personal: bool) -> None:
        if self._interaction.response.is_done():
            return
        if self._pressed:
            await self._interaction.response.defer()
        else:
            await self._interaction.response.defer(ephemeral=personal, thinking=True)
            self._thinking = personal

    async def try_to_acknowledge(self, personal: bool) -> None:
        try:
            if not self._expired:
                await self.acknowledge(personal)
        except _FAULTS as error:
            self._note(error)

    @asynccontextmanager
    async def acknowledged_after(self, seconds: float, personal: bool) -> AsyncIterator[None]:
        """Acknowledges the interaction if the block is still running after `seconds`."""
        started: list[asyncio.Task[None]] = []
        timer = asyncio.get_running_loop().call_later(
            seconds, lambda: started.append(asyncio.create_task(self.try_to_acknowledge(personal)))
        )
        try:
            yield
        finally:
            timer.cancel()
            for acknowledging in started:
                await acknowledging

    async def deliver(self, reply: Reply, if_interrupted: Callable[[], Screen]) -> None:
        """Returns once all that is pending has been taken, or refused for good."""
        await self._deliver_in_the_end(reply, is_later=False)
        if not reply.then:
            return
        await self.try_to_acknowledge(reply.personal)
        self._replaceable = False
        if self._courier and (self._pressed or reply.screen):
            self._courier.may_replace = False
        try:
            async for later in reply.then:
                if later.in_place:
                    await self._try(later)  # progress, which is soon out of date
                else:
                    await self._deliver_in_the_end(later, is_later=True)
        except asyncio.CancelledError:
            # The job goes on after the restart, but its progress would seem stuck.
            with suppress(TimeoutError):
                async with asyncio.timeout(LAST_WORD_SECONDS):
                    await self._try(Reply(if_interrupted(), in_place=True))
            raise

    async def send_to_pass_on(self, screen: Screen) -> None:
        """An ephemeral message can only be copied, so a DM gets one that can be forwarded too."""
        try:
            await self._send(screen, ephemeral=is_shared(self._interaction))
        except _FAULTS as error:
            self._note(error)

    async def _deliver_in_the_end(self, reply: Reply, is_later: bool) -> None:
        is_done, courier = await self._try(reply), self._courier
        if courier and courier.pending.id and not is_done:
            await courier.deliver(reply, is_later)
        if courier and is_later:
            courier.may_replace = False

    async def _try(self, reply: Reply) -> bool:
        """Makes one try. Returns False if it may yet be delivered later, or by another way."""
        if self._expired:
            return False
        try:
            await self._deliver(reply)
        except _FAULTS as error:
            was_editing = self._replaceable or self._thinking is not None
            if getattr(error, "code", None) == MESSAGE_GONE and was_editing:
                self._replaceable, self._follow_up, self._thinking = False, None, None
                return await self._try(reply)
            return self._note(error)
        return True

    def _note(self, error: Exception) -> bool:
        """Returns whether Discord has refused the reply itself, for good."""
        if not isinstance(error, discord.HTTPException):
            log.warning("Discord is out of reach (%s)", reason(error))
            return False
        log.warning("Discord did not take a reply: %s (code %s)", error.status, error.code)
        self._expired = error.code in (*_TOKEN_GONE, _ACKNOWLEDGED)
        if self._courier and error.code in _TOKEN_GONE:
            self._courier.pending.token = None
        return not (self._expired or is_passing(error))

    async def _deliver(self, reply: Reply) -> None:
        if screen := reply.screen:
            if screen.attachment:
                # An upload may outlast the deadline.
                await self.acknowledge(reply.personal or screen.secret)
            try:
                await self._show(screen, reply)
            except discord.HTTPException as error:
                if not (error.status in FILE_REFUSALS and isinstance(screen.attachment, Picture)):
                    raise
                await self._show(screen.in_words(), reply)
        if reply.notice:
            await self._send(reply.notice, ephemeral=True)

    async def _show(self, screen: Screen, reply: Reply) -> None:
        source = self._interaction.message
        # What starts in private stays in private.
        in_private = bool(source and source.flags.ephemeral) and not reply.card
        exposed = screen.secret and is_shared(self._interaction) and not in_private
        if reply.in_place and self._replaceable and not exposed:
            await self._edit(screen)
        else:
            await self._send(screen, reply.personal or screen.secret or in_private)
            self._replaceable = True

    async def _edit(self, screen: Screen) -> None:
        message = as_edit(screen.on(markup.KEYBOARD))
        if self._follow_up:
            await self._follow_up.edit(**message)
        elif self._interaction.response.is_done():
            await self._interaction.edit_original_response(**message)
        else:
            await self._interaction.response.edit_message(**message, suppress_embeds=True)

    async def _send(self, screen: Screen, ephemeral: bool) -> None:
        interaction = self._interaction
        if self._thinking is not None:
            if self._thinking == ephemeral:
                await self._edit(screen)
                self._thinking = None
                return
            # A follow-up would fill the "thinking" message, and be seen by the wrong people.
            await interaction.edit_original_response(content="…")
            await interaction.delete_original_response()
            self._thinking = None
        message = markup.message(screen)
        message["ephemeral"] = ephemeral
        if interaction.response.is_done():
            self._follow_up = await interaction.followup.send(**message, wait=True)
        else:
            await interaction.response.send_message(**message)
