"""The proxy that the environment names for an address, and connections that go through it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import aiohttp
from aiohttp.connector import Connection
from yarl import URL

from bot.adapters.certificates import UntrustedError, system_trust
from bot.adapters.lifecycle import PlatformError

# People paste passwords unescaped, so one runs to the last @ whatever it holds.
_SETTING = re.compile(r"(?:(?P<scheme>\w+)://)?(?:(?P<login>.*)@)?(?P<host>.*)", re.DOTALL)
_SPOKEN = ("http", "https")


@dataclass(frozen=True, slots=True)
class Proxy:
    # The environment variable that names it.
    setting: str
    # Without the user and password, so it is safe to show.
    address: str
    url: URL = field(repr=False)


def proxy_for(address: str) -> Proxy | None:
    """The address's proxy, if it has one. Raises PlatformError for an unusable setting."""
    url, settings = URL(address), getproxies()
    if proxy_bypass(f"{url.host}:{url.port}"):
        return None
    scheme = "https" if url.scheme in ("https", "wss") else "http"
    if scheme in settings:
        return _read(f"{scheme.upper()}_PROXY", settings[scheme])
    # ALL_PROXY often names a SOCKS proxy that is meant for other programs.
    if "all" in settings and not settings["all"].strip().lower().startswith("socks"):
        return _read("ALL_PROXY", settings["all"])
    return None


def check_settings(addresses: Iterable[str]) -> None:
    """Checks the proxy for each of these. Raises PlatformError."""
    for address in addresses:
        proxy_for(address)


def _read(setting: str, value: str) -> Proxy:
    parts = _SETTING.fullmatch(value.strip().strip("'\""))
    assert parts
    try:
        url = URL(f"{parts['scheme'] or 'http'}://{parts['host']}").origin()
    except ValueError:
        url = URL()
    if url.scheme not in _SPOKEN or not url.host:
        # The value is not quoted, since any part of it could be a password.
        raise PlatformError(
            f"{setting} must name an HTTP proxy, as in http://user:password@proxy.example:3128."
        )
    if not parts["login"]:
        return Proxy(setting, str(url), url)
    user, _, password = map(unquote, parts["login"].partition(":"))
    return Proxy(setting, str(url), url.with_user(user).with_password(password))


class Connector(aiohttp.TCPConnector):
    """Gives each request its own address's proxy and the system's certificates, whichever
    library call made it."""

    def __init__(self, limit: int = 0) -> None:
        super().__init__(limit=limit, ssl=system_trust())
        # aiohttp's trust_env would look it up in a thread for every request.
        self._proxy_for = lru_cache(proxy_for)

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if proxy := self._proxy_for(str(req.url.origin())):
            req.update_proxy(proxy.url, None, None)
        try:
            return await super().connect(req, *args, **kwargs)
        except aiohttp.ClientConnectorCertificateError as error:
            raise UntrustedError(error) from error
