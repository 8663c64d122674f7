"""Tries each platform's token and proxy, for `matchbox doctor`.

The adapters are imported where they are used, so that a platform that is off costs nothing.
"""

from collections.abc import Coroutine, Iterator
from typing import Any
from urllib.parse import urlsplit

from bot.config import Settings
from bot.views import operating as views


def routes(settings: Settings) -> list[str]:
    """A line for each host that the bot needs, on how it is reached. Raises PlatformError."""
    from bot.adapters.proxy import proxy_for

    addresses = [("Telegram", settings.telegram.api_url)] if settings.telegram.token else []
    if settings.discord.token:
        from bot.adapters.discord import checkup

        urls = settings.discord.api_url, settings.discord.gateway_url
        addresses += [("Discord", address) for address in checkup.addresses(*urls)]
    found = []
    for platform, address in addresses:
        host = urlsplit(address).hostname or ""
        if proxy := proxy_for(address):
            found.append(views.through_proxy(platform, host, proxy.address, proxy.setting))
        else:
            found.append(views.without_proxy(platform, host))
    return list(dict.fromkeys(found))


def checks(settings: Settings) -> Iterator[Coroutine[Any, Any, list[str]]]:
    """A check for each token. It says whose the token is, or raises PlatformError."""
    if token := settings.telegram.token:
        yield _check_telegram(token.get_secret_value(), settings.telegram.api_url)
    if token := settings.discord.token:
        urls = settings.discord.api_url, settings.discord.gateway_url
        yield _check_discord(token.get_secret_value(), *urls)


async def _check_telegram(token: str, api_url: str) -> list[str]:
    """Whose token it is, how to reach that bot, and its inline mode. Raises PlatformError."""
    from bot.adapters.telegram import identify

    bot = await identify(token, api_url)
    return [
        views.telegram_bot(bot.name, bot.chat_link, bot.group_link),
        views.inline_mode(bot.name, bot.has_inline_mode),
    ]


async def _check_discord(token: str, api_url: str | None, gateway_url: str | None) -> list[str]:
    """A line that says whose token it is and how to invite that bot. Raises PlatformError."""
    from bot.adapters.discord import identify

    return [views.discord_bot(*await identify(token, api_url, gateway_url))]
