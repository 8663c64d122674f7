"""The cookie: giving one to a newcomer, and exchanging a personal code for one."""

from collections.abc import Mapping
from math import ceil

from aiohttp import web

from bot.adapters.web.place import Place
from bot.adapters.web.tabs import Tabs
from bot.chat.browsers import COOKIE_SECONDS, Browser, Browsers
from bot.chat.context import Services
from bot.limits import Allowance

COOKIE = "matchbox"
# From one network address in ten minutes: a large school's whole first morning.
NEWCOMERS, NEWCOMERS_SECONDS = 1_200, 600.0
# With the links of all its classes together, since anyone can make a class.
INVITED = 5 * NEWCOMERS
# From one network address in five minutes. There are 31^10 codes, so this can be generous.
WRONG_CODES, WRONG_CODES_SECONDS = 3_000, 300.0
LONGEST_CODE = 200


class Door:
    def __init__(
        self,
        services: Services,
        browsers: Browsers,
        tabs: Tabs,
        place: Place,
        words: Mapping[str, str],
    ) -> None:
        self._browsers, self._tabs, self._place, self._words = browsers, tabs, place, words
        self._wrong_codes, self._guesses = services.wrong_codes, services.guesses
        self._newcomers = Allowance(NEWCOMERS, NEWCOMERS_SECONDS)
        self._invited = Allowance(INVITED, NEWCOMERS_SECONDS)
        # Apart from wrong class codes, which must not keep anyone from signing in.
        self._wrong_here = Allowance(WRONG_CODES, WRONG_CODES_SECONDS)

    def require_room(self, network: str) -> None:
        if not self._tabs.has_room(network):
            raise web.HTTPServiceUnavailable(text=self._words["full"])

    async def browser_of(self, request: web.Request) -> Browser | None:
        secret = request.cookies.get(COOKIE)
        return await self._browsers.find(secret) if secret else None

    async def hello(self, request: web.Request) -> web.Response:
        """Says which browser this is, and makes it a new person's if it is nobody's."""
        code = self._browsers.read_code(await _code_in(request))
        # A page is never told why its socket was refused, so it must hear that here.
        self.require_room(network := self._place.network_of(request))
        if browser := await self.browser_of(request):
            return self._admit(request, browser, request.cookies[COOKIE])
        # Pupils with their class's link are counted apart, so that others can't crowd them out.
        is_invited = self._guesses.knows(network, code)
        key = network, code if is_invited else None
        if wait := max(self._newcomers.wait(key), self._invited.wait(network) if is_invited else 0):
            raise self._too_many("too_many_newcomers", wait)
        self._newcomers.use(key)
        if is_invited:
            self._invited.use(network)
        return self._admit(request, *await self._browsers.welcome())

    async def sign_in(self, request: web.Request) -> web.Response:
        code, network = await _code_in(request), self._place.network_of(request)
        if (browser := await self.browser_of(request)) is None:
            raise web.HTTPUnauthorized(text=self._words["no_cookie"])
        own = browser.platform, browser.account
        if wait := self._wrong_codes.wait(own) or self._wrong_here.wait(network):
            raise self._too_many("too_many_codes", wait)
        # Counted first, or any number could be tried at the same moment.
        self._wrong_codes.use(own)
        if admitted := await self._browsers.sign_in(code, instead_of=browser):
            return self._admit(request, *admitted)
        self._wrong_here.use(network)
        raise web.HTTPForbidden(text=self._words["wrong_code"])

    def _admit(self, request: web.Request, browser: Browser, secret: str) -> web.Response:
        response = web.json_response({"browser": browser.id})
        response.set_cookie(
            COOKIE,
            secret,
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="Strict",
            secure=self._place.is_secure(request),
        )
        return response

    def _too_many(self, what: str, seconds: float) -> web.HTTPTooManyRequests:
        text = self._words[what].format(minutes=ceil(seconds / 60))
        return web.HTTPTooManyRequests(text=text, headers={"Retry-After": str(ceil(seconds))})


async def _code_in(request: web.Request) -> str:
    return (await request.read())[:LONGEST_CODE].decode(errors="replace")
