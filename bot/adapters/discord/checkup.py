"""Tries a token and the portal's settings, using none of the day's logins to the gateway."""

import asyncio
from collections.abc import Iterable

import discord
import yarl
from aiohttp import ClientError, ClientSession, ClientTimeout
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.adapters import proxy
from bot.adapters.certificates import reason
from bot.adapters.lifecycle import PlatformError

REJECTED = "Discord rejected the token. Check discord.token against the portal's Bot page."
# Only a greeting and a class's card need any: everything else is answered through its interaction.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)
SECONDS = 15
ATTACHMENTS_URL = "https://cdn.discordapp.com"


def configure_library(api_url: str | None, gateway_url: str | None) -> None:
    # It has no public setting for either address.
    if api_url and gateway_url:
        Route.BASE = api_url
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)
    # There is no voice here, so its missing libraries are not worth a warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def addresses(api_url: str | None, gateway_url: str | None) -> list[str]:
    """Every place that the bot connects to."""
    if api_url and gateway_url:
        return [api_url, gateway_url]
    return [Route.BASE, str(DiscordWebSocket.DEFAULT_GATEWAY), ATTACHMENTS_URL]


async def log_in(client: discord.Client, token: str) -> None:
    """Logs in, and makes all of the client's traffic follow the proxy settings."""
    proxy.check_settings([Route.BASE, str(DiscordWebSocket.DEFAULT_GATEWAY)])
    # The library's own `proxy` is one for every host, which would ignore NO_PROXY.
    client.http.connector = proxy.Connector()
    await client.login(token)


async def identify(token: str, api_url: str | None, gateway_url: str | None) -> tuple[str, str]:
    """The bot's name, and the link that invites it to a server. Raises PlatformError."""
    configure_library(api_url, gateway_url)
    try:
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await asyncio.wait_for(log_in(client, token), SECONDS)
        await _try_certificates(addresses(api_url, gateway_url)[1:])
    except discord.LoginFailure:
        raise PlatformError(REJECTED) from None
    except (discord.HTTPException, ClientError, OSError) as error:
        raise PlatformError(f"Discord is out of reach ({reason(error)}).") from None
    if client.application and client.application.interactions_endpoint_url:
        raise PlatformError(
            "Discord: clear the portal's Interactions Endpoint URL, or no press arrives."
        )
    invite = discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)
    if client.application and _link_omits_bot(client.application):
        raise PlatformError(
            "Discord: the app's install link adds no bot to a server, so a class's card can't be "
            "kept current there. In the portal, under Installation, Default Install Settings, add "
            f"the scope bot to Guild Install. This link does add it: {invite}"
        )
    return str(client.user), invite


async def _try_certificates(urls: Iterable[str]) -> None:
    """A network may inspect one of Discord's hosts and not another. Any answer will do."""
    async with ClientSession(connector=proxy.Connector(), timeout=ClientTimeout(SECONDS)) as http:
        for url in map(yarl.URL, urls):
            if url.scheme in ("https", "wss"):
                await http.head(url.origin().with_scheme("https"))


def _link_omits_bot(application: discord.AppInfo) -> bool:
    """Whether Discord provides an install link, which gives a server only the commands."""
    in_servers = application.guild_integration_config
    link = in_servers.oauth2_install_params if in_servers else application.install_params
    return bool(link and "bot" not in link.scopes and not application.custom_install_url)
