"""Sessions: giving a newcomer a cookie, and exchanging a personal code for one."""

from collections.abc import Mapping
from math import ceil

from aiohttp import web

from bot.adapters.web.languages import language_asked, sender_at
from bot.adapters.web.origin import Origin
from bot.chat.browsers import COOKIE_SECONDS, Browser, Browsers, WouldLeaveBehind
from bot.chat.codes import read_code, why_no_sign_in
from bot.chat.context import Services
from bot.i18n import Lazy, reading_in
from bot.limits import Allowance

COOKIE = "matchbox"
# From one network address in ten minutes: a large school's whole first morning.
NEWCOMERS, NEWCOMERS_SECONDS = 1_200, 600.0
# With the links of all its classes together, since anyone can make a class.
INVITED = 5 * NEWCOMERS
# From one network address in five minutes. There are 31^10 codes, so this can be generous.
WRONG_CODES, WRONG_CODES_SECONDS = 3_000, 300.0
LONGEST_CODE = 200


class Sessions:
    def __init__(
        self, services: Services, browsers: Browsers, origin: Origin, words: Mapping[str, Lazy]
    ) -> None:
        self._browsers, self._origin, self._words = browsers, origin, words
        self._readers = services.readers
        self._wrong_codes, self._guesses = services.wrong_codes, services.guesses
        self._newcomers = Allowance(NEWCOMERS, NEWCOMERS_SECONDS)
        self._invited = Allowance(INVITED, NEWCOMERS_SECONDS)
        # Apart from wrong class codes, which must not keep anyone from signing in.
        self._wrong_here = Allowance(WRONG_CODES, WRONG_CODES_SECONDS)
        self._cookie = COOKIE

    async def open(self) -> None:
        """Browsers share a host's cookies among its ports, so each database names its own."""
        self._cookie = f"{COOKIE}-{await self._browsers.cookie_token()}"

    async def cookie_of(self, request: web.Request) -> tuple[Browser, str] | None:
        """Whom the request's cookie stands for, and its secret."""
        # Browsers that came before the database had a name of its own still hold the plain one.
        for secret in filter(None, map(request.cookies.get, (self._cookie, COOKIE))):
            if browser := await self._browsers.find(secret):
                return browser, secret
        return None

    async def browser_of(self, request: web.Request) -> Browser | None:
        found = await self.cookie_of(request)
        return found[0] if found else None

    async def language_of(self, request: web.Request, browser: Browser | None) -> str:
        asked = language_asked(request)
        return await self._readers.language_of(sender_at(browser, asked)) if browser else asked

    async def code_in(self, request: web.Request) -> str:
        return (await request.read())[:LONGEST_CODE].decode(errors="replace")

    async def hello(
        self, request: web.Request, found: tuple[Browser, str] | None, typed: str
    ) -> web.Response:
        """Says which browser this is, and makes it a new person's if it is nobody's."""
        if found:
            return self._admit(request, *found)
        # Pupils with their class's link are counted apart, so that others can't crowd them out.
        network, code = self._origin.network_of(request), read_code(typed)
        is_invited = self._guesses.knows(network, code)
        key = network, code if is_invited else None
        if wait := max(self._newcomers.wait(key), self._invited.wait(network) if is_invited else 0):
            raise self._too_many("too_many_newcomers", wait)
        self._newcomers.use(key)
        if is_invited:
            self._invited.use(network)
        return self._admit(request, *await self._browsers.welcome())

    async def sign_in(self, request: web.Request) -> web.Response:
        if (browser := await self.browser_of(request)) is None:
            raise web.HTTPUnauthorized(text=str(self._words["no_cookie"]))
        with reading_in(await self.language_of(request, browser)):
            return await self._sign_in(request, browser)

    async def _sign_in(self, request: web.Request, browser: Browser) -> web.Response:
        code, network = await self.code_in(request), self._origin.network_of(request)
        own = browser.platform, browser.account
        if wait := self._wrong_codes.wait(own) or self._wrong_here.wait(network):
            raise self._too_many("too_many_codes", wait)
        # Counted first, or any number could be tried at the same moment.
        self._wrong_codes.use(own)
        try:
            admitted = await self._browsers.sign_in(code, browser, "sure" in request.query)
        except WouldLeaveBehind as left:
            raise web.HTTPConflict(text=str(left.warning)) from None
        if admitted:
            return self._admit(request, *admitted)
        self._wrong_here.use(network)
        raise web.HTTPForbidden(text=str(self._words[f"code_{why_no_sign_in(code)}"]))

    def _admit(self, request: web.Request, browser: Browser, secret: str) -> web.Response:
        response = web.json_response({"browser": browser.id})
        response.set_cookie(
            self._cookie,
            secret,
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="Strict",
            secure=self._origin.is_secure(request),
        )
        return response

    def _too_many(self, what: str, seconds: float) -> web.HTTPTooManyRequests:
        text = self._words[what].format(minutes=ceil(seconds / 60))
        return web.HTTPTooManyRequests(text=text, headers={"Retry-After": str(ceil(seconds))})
