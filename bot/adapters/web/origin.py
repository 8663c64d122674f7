"""Where the page is served, and which requests really come from it."""

import errno
import os
import re
import socket
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from typing import TypeAlias

from aiohttp import hdrs, web
from yarl import URL

from bot.adapters.lifecycle import PlatformError
from bot.i18n import Lazy

Handler: TypeAlias = Callable[[web.Request], Awaitable[web.StreamResponse]]
# For a page whose forms post. With no referrer at all, a browser gives their origin as "null".
WITH_FORMS = {"Referrer-Policy": "same-origin"}
_EVERYWHERE = ("0.0.0.0", "::")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "form-action '{forms}'; base-uri 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # The projector's address is a secret.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


@dataclass(frozen=True, slots=True)
class Origin:
    host: str
    port: int
    public_url: str | None = None
    behind_proxy: bool = False

    def url(self, port: int) -> str:
        """The address for links, once it is known which port was taken."""
        host = socket.gethostname() if self.host in _EVERYWHERE else self.host
        return self.public_url or str(URL.build(scheme="http", host=host, port=port))

    @property
    def is_for_this_computer(self) -> bool:
        """Whether its links are of no use anywhere else."""
        host = URL(self.url(self.port)).host or ""
        with suppress(ValueError):
            return ip_address(host).is_loopback
        return host == "localhost"

    def try_listening(self, words: Mapping[str, Lazy]) -> None:
        """Checks that the port can be had. Raises PlatformError."""
        try:
            family, *_ = socket.getaddrinfo(self.host, self.port, type=socket.SOCK_STREAM)[0]
            socket.create_server((self.host, self.port), family=family).close()
        except (OSError, ValueError) as error:
            raise self.refusal(error, words) from None

    def refusal(self, error: OSError | ValueError, words: Mapping[str, Lazy]) -> PlatformError:
        # The libraries' own messages repeat the address, as a tuple.
        number = getattr(error, "errno", None)
        reason = os.strerror(number) if number and number in errno.errorcode else error
        facts = {"host": self.host, "port": self.port, "reason": reason}
        return PlatformError(words["cannot_listen"].format(**facts))

    def is_own_name(self, request: web.Request) -> bool:
        """Another site can point its own name at this address, and must get nothing by it."""
        host = None
        with suppress(ValueError):
            return bool(ip_address(host := request.url.host or ""))
        machine = socket.gethostname().lower()
        own = "localhost", self.host.lower(), machine, f"{machine}.local"
        return bool(host) and host in (*own, URL(self.public_url or "").host)

    def is_own_page(self, request: web.Request) -> bool:
        """Browsers say which page a request is from, on all that can change or hear anything."""
        origin, public = request.headers.get(hdrs.ORIGIN), self.public_url
        if origin is None:
            return request.method in (hdrs.METH_GET, hdrs.METH_HEAD) and not _is_socket(request)
        own = [f"{scheme}://{request.host}" for scheme in ("http", "https")]
        return origin in (*own, public and str(URL(public).origin()))

    def is_secure(self, request: web.Request) -> bool:
        return request.headers.get(hdrs.ORIGIN, "").startswith("https://")

    async def add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        has_forms = all(name in response.headers for name in WITH_FORMS)
        response.headers.update(_HEADERS | WITH_FORMS if has_forms else _HEADERS)
        policy = _POLICY.format(forms="self" if has_forms else "none")
        # To Safari 15, 'self' does not cover a WebSocket. A policy has no way to name an IPv6 host.
        hosts = {request.host, URL(self.public_url or "").raw_authority}
        plain = sorted(filter(re.compile(r"[a-zA-Z0-9.-]+(:\d+)?").fullmatch, hosts))
        sockets = (f"{scheme}://{host}" for host in plain for scheme in ("ws", "wss"))
        response.headers["Content-Security-Policy"] = " ".join([policy, *sockets])
        is_static = request.path.startswith("/static/")
        response.headers[hdrs.CACHE_CONTROL] = "no-cache" if is_static else "no-store"

    def network_of(self, request: web.Request) -> str:
        """What the limits count by."""
        # A proxy adds the address that it saw to the end. Any before it may be made up.
        forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, [])).rpartition(",")[2]
        for candidate in (forwarded.strip() if self.behind_proxy else "", request.remote or ""):
            with suppress(ValueError):
                address = ip_address(candidate)
                if not isinstance(address, IPv6Address):
                    return str(address)
                # One household or school has a whole block of these.
                return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
        return ""


def _is_socket(request: web.Request) -> bool:
    return hdrs.UPGRADE in request.headers
