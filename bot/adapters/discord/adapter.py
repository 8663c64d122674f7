"""Keeps a client connected to Discord."""

import asyncio
import logging

import discord

from bot.adapters.certificates import reason
from bot.adapters.discord.checkup import REJECTED, configure_library, log_in
from bot.adapters.discord.client import MatchboxClient
from bot.adapters.discord.markup import KEYBOARD
from bot.adapters.discord.requests import PLATFORM
from bot.adapters.lifecycle import PlatformError, Tasks, back_off
from bot.chat.conversation import Conversation

log = logging.getLogger(__name__)

# Discord resets the token of a bot that logs in 1,000 times in a day, which is once in 86 s.
LONGEST_WAIT = 120.0


class DiscordAdapter:
    name = "Discord"

    def __init__(
        self, conversation: Conversation, token: str, api_url: str | None, gateway_url: str | None
    ) -> None:
        self._conversation, self._token = conversation, token
        self.client: MatchboxClient | None = None
        conversation.noticeboard.keyboards[PLATFORM] = KEYBOARD
        configure_library(api_url, gateway_url)
        logging.getLogger("discord.client").addFilter(_without_reconnect_traceback)

    @property
    def is_connected(self) -> bool:
        return bool(self.client and self.client.is_online and not self.client.is_closed())

    async def run(self) -> None:
        for seconds in back_off(1.0, LONGEST_WAIT):
            try:
                await self._connect()
            except PlatformError:
                raise
            except discord.LoginFailure:
                raise PlatformError(REJECTED) from None
            except (discord.ConnectionClosed, discord.PrivilegedIntentsRequired) as error:
                # The library reconnects by itself after every close code that allows it.
                raise PlatformError(f"Discord closed the connection for good: {error}") from None
            except discord.HTTPException as error:
                log.warning("Discord answered %s. Trying again in %g s.", error, seconds)
            except Exception as error:
                # Anything at all: a failed first connection surfaces as an AttributeError.
                why = reason(error)
                log.warning("Discord is out of reach (%s). Trying again in %g s.", why, seconds)
            await asyncio.sleep(seconds)

    async def _connect(self) -> None:
        async with MatchboxClient(self._conversation) as self.client:
            background = Tasks()
            try:
                await log_in(self.client, self._token)
                await self.client.deliver_pending()
                background.start(self._conversation.noticeboard.serve(PLATFORM, self.client.post))
                await self.client.connect()
            finally:
                await background.finish(seconds=0)
                await self.client.in_flight.finish()


def _without_reconnect_traceback(record: logging.LogRecord) -> bool:
    """Cuts the log of a dropped connection, which is routine, to one line."""
    error = record.exc_info and record.exc_info[1]
    if error and str(record.msg).startswith("Attempting a reconnect"):
        record.msg, record.args = f"{record.getMessage()} ({reason(error)})", None
        record.exc_info = None
    return True
