"""The HTTP server: its routes, and what it refuses."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError

from bot.adapters.lifecycle import Tasks
from bot.adapters.web.delivery import Delivery
from bot.adapters.web.languages import language_asked
from bot.adapters.web.lines import (
    BROKE_THE_RULES,
    CROWDED_OUT,
    LARGEST_MESSAGE,
    MADE_ROOM,
    Line,
    Lines,
)
from bot.adapters.web.listener import runner_for
from bot.adapters.web.markup import Markup
from bot.adapters.web.origin import Handler, Origin
from bot.adapters.web.pages import Pages
from bot.adapters.web.projectors import Shows
from bot.adapters.web.room import Claim, Room
from bot.adapters.web.sessions import Sessions
from bot.adapters.web.tabs import MOST_FOR_A_PERSON, Tab, Tabs, address_of
from bot.adapters.web.uploads import Uploads
from bot.chat.browsers import PLATFORM, Browser, Browsers, Unavailable
from bot.chat.codes import read_code
from bot.chat.conversation import Conversation
from bot.chat.outbox import Overloaded
from bot.chat.pages import Route
from bot.chat.projection import Projector
from bot.chat.ranks import Ranks
from bot.chat.request import Pressed, Typed, Visit
from bot.i18n import Lazy, best_language, reading_in

MOST_PAGES, MOST_ON_A_NETWORK = 2_000, 1_500
CHECK_SECONDS = 2.0
LONGEST_PAGE_NAME = 32


class _Message(BaseModel):
    """A page's typed line, its press, or its word that it has a reply."""

    say: str | None = None
    press: str | None = None
    receipt: int | None = None
    name: str = Field(default="", max_length=500)
    ref: int = Field(default=0, ge=0, lt=2**53)


@web.middleware
async def _in_browsers_language(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Until it is known whose browser it is."""
    with reading_in(language_asked(request)):
        return await handler(request)


class WebAdapter:
    def __init__(
        self,
        conversation: Conversation,
        browsers: Browsers,
        projector_for: Callable[[str], Projector],
        routes: Sequence[Route],
        origin: Origin,
        words: Mapping[str, Lazy],
    ) -> None:
        self._conversation, self._services = conversation, conversation.services
        self._browsers, self._projector_for = browsers, projector_for
        self._origin, self._words, self.name = origin, words, str(words["name"])
        self._markup = Markup(conversation.router, words)
        self._tabs, self._lines, self._ranks = Tabs(), Lines(), Ranks(self._services)
        self._room = Room(self._ranks, MOST_PAGES, MOST_ON_A_NETWORK)
        self._sessions = Sessions(self._services, browsers, origin, words)
        self._delivery = Delivery(conversation, browsers, self._tabs, self._markup)
        self._uploads = Uploads(self._ranks, self._delivery, words)
        self._shows = Shows(projector_for, self._markup, self._services.clock)
        self._pages = Pages(routes, conversation, self._sessions, origin, self._markup, words)
        self.in_flight = self._delivery.in_flight
        # Once it is listening.
        self.port: int | None = None

    @property
    def is_connected(self) -> bool:
        return self.port is not None

    async def run(self) -> None:
        await self._sessions.open()
        runner = runner_for(self._application())
        await runner.setup()
        background, noticeboard = Tasks(), self._conversation.noticeboard
        try:
            await self._listen(runner)
            noticeboard.echoes.append(self._delivery.echo)
            background.start(noticeboard.serve(PLATFORM, self._delivery.post, self._present))
            background.start(self._shut_out_the_signed_out())
            await asyncio.Future()
        finally:
            self.port = None
            await background.finish(seconds=0)
            await self.in_flight.finish(seconds=1)
            await self._lines.close()
            await runner.cleanup()
            # What pages sent while their lines were closing.
            await self.in_flight.finish(seconds=0)

    async def _listen(self, runner: web.AppRunner) -> None:
        origin, services = self._origin, self._services
        try:
            await web.TCPSite(runner, origin.host, origin.port, backlog=1024).start()
        except (OSError, ValueError) as error:
            raise origin.refusal(error, self._words) from None
        self.port = runner.addresses[0][1]
        services.site.url = url = origin.url(runner.addresses[0][1])
        services.start_links[PLATFORM] = f"{url}/start/"
        print(self._words["listening"].format(url=url), flush=True)

    def _application(self) -> web.Application:
        application = web.Application(
            middlewares=[_in_browsers_language, self._guard], client_max_size=LARGEST_MESSAGE
        )
        application.on_response_prepare.append(self._origin.add_headers)
        application.add_routes(
            [
                web.get("/", self._page),
                web.get("/join/{code}", self._page),
                web.get("/start/{word}", self._page),
                web.get("/open/{class_id:[0-9]{1,18}}", self._link_page),
                web.post("/hello", self._hello),
                web.post("/signin", self._sessions.sign_in),
                web.get("/live", self._talk),
                web.post("/live", self._talk),
                *self._lines.routes,
                web.post("/upload", self._upload),
                web.get("/screen/{token:[0-9a-f]+}", self._projector_page),
                web.get("/screen/{token:[0-9a-f]+}/live", self._project),
                web.post("/screen/{token:[0-9a-f]+}/live", self._project),
                *self._pages.routes,
                web.static("/static", Path(__file__).with_name("static")),
            ]
        )
        return application

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            if not self._origin.is_own_name(request):
                raise web.HTTPMisdirectedRequest(text=str(self._words["wrong_host"]))
            if not self._origin.is_own_page(request):
                raise web.HTTPForbidden(text=str(self._words["wrong_origin"]))
            return await handler(request)
        except web.HTTPNotFound:
            return self._html("missing", status=404)
        except Unavailable:
            raise web.HTTPServiceUnavailable(text=str(self._words["unavailable"])) from None
        except Overloaded:
            raise web.HTTPServiceUnavailable(text=str(self._words["full"])) from None

    def _html(self, name: str, status: int = 200, **facts: object) -> web.Response:
        page = self._markup.page(name, **facts)
        return web.Response(text=page, content_type="text/html", status=status)

    async def _page(self, request: web.Request) -> web.Response:
        code, word = (request.match_info.get(each, "") for each in ("code", "word"))
        with reading_in(await self._language_of(request)):
            return self._html(
                "page", code=code, word=word, browser_language=language_asked(request)
            )

    async def _link_page(self, request: web.Request) -> web.Response:
        with reading_in(await self._language_of(request)):
            return self._html("open", class_id=request.match_info["class_id"])

    async def _language_of(self, request: web.Request) -> str:
        """The page itself is served even while the database is out of reach."""
        with suppress(Unavailable, Overloaded):
            return await self._sessions.language_of(
                request, await self._sessions.browser_of(request)
            )
        return language_asked(request)

    async def _hello(self, request: web.Request) -> web.Response:
        """A page is never told why its socket was refused, so it must hear that here."""
        code, found = await self._sessions.code_in(request), await self._sessions.cookie_of(request)
        await self._require_room(await self._claim(request, found[0] if found else None, code))
        return await self._sessions.hello(request, found, code)

    async def _talk(self, request: web.Request) -> web.StreamResponse:
        if (found := await self._sessions.cookie_of(request)) is None:
            raise web.HTTPUnauthorized(text=str(self._words["no_cookie"]))
        (browser, secret), query = found, request.query
        claim = await self._claim(request, browser, query.get("code", ""))
        await self._require_room(claim)
        visit = Visit(browser.id, claim.network, query.get("zone", ""))
        page = query.get("page", "")[:LONGEST_PAGE_NAME]
        # The page passes it on, since not every browser says it when opening a socket.
        language = best_language(query.get("language", "")) or language_asked(request)

        async def session(line: Line) -> None:
            tab = Tab(line, browser, secret, visit, page, language)
            with self._holding(claim, line), self._tabs.opened(tab):
                self._close_older(tab)
                self.in_flight.start(self._delivery.greet(tab))
                async for text in line.messages():
                    claim.active_at = time.monotonic()
                    await self._hear(tab, text)

        return await self._lines.open(request, session)

    def _close_older(self, tab: Tab) -> None:
        for other in self._tabs.of(tab.address)[:-1]:
            if tab.page and other.page == tab.page:
                other.is_replaced = True
                self.in_flight.start(other.line.close())
        for oldest in self._tabs.of(tab.address)[:-MOST_FOR_A_PERSON]:
            self.in_flight.start(oldest.line.close(CROWDED_OUT))

    async def _hear(self, tab: Tab, text: str) -> None:
        try:
            message = _Message.model_validate_json(text)
        except ValidationError:
            await tab.line.close(BROKE_THE_RULES)
            return
        if message.receipt is not None:
            await tab.received(message.receipt)
        else:
            # Receipts and pings must still be read while a slow answer is worked out.
            await tab.room.acquire()
            self.in_flight.start(self._answer(tab, message))

    async def _answer(self, tab: Tab, message: _Message) -> None:
        given = Typed(message.say or "") if message.press is None else Pressed(message.press)
        try:
            await self._delivery.answer(tab, given, message.ref, message.name)
        finally:
            tab.room.release()

    async def _claim(self, request: web.Request, browser: Browser | None, typed: str) -> Claim:
        """Someone who comes by a class's link counts as its member, if it is known here."""
        network, code = self._origin.network_of(request), read_code(typed)
        is_known = self._services.guesses.knows(network, code)
        class_id = await self._ranks.class_with_code(code) if is_known else None
        account = (browser.platform, browser.account) if browser else None
        return Claim(network, account, class_id)

    async def _require_room(self, claim: Claim) -> None:
        if not await self._room.make_room(claim):
            raise web.HTTPServiceUnavailable(text=str(self._words["full"]))

    def _holding(self, claim: Claim, line: Line) -> AbstractContextManager[None]:
        claim.give_way = lambda: self.in_flight.start(line.close(MADE_ROOM))
        return self._room.held(claim)

    async def _upload(self, request: web.Request) -> web.Response:
        try:
            about = _Message.model_validate(dict(request.query))
        except ValidationError:
            raise web.HTTPBadRequest(text=str(self._words["upload_failed"])) from None
        browser = await self._sessions.browser_of(request)
        tabs = self._tabs.of(address_of(browser.platform, browser.account)) if browser else []
        if (tab := next((t for t in tabs if t.name == request.query.get("tab")), None)) is None:
            raise web.HTTPUnauthorized(text=str(self._words["no_cookie"]))
        with reading_in(await self._sessions.language_of(request, browser)):
            await self._uploads.take(request, tab, about.name, about.ref)
        return web.Response(status=204)

    async def _projector_page(self, request: web.Request) -> web.Response:
        token = request.match_info["token"]
        if (projection := await self._projector_for(token).look()) is None:
            return self._html("missing", status=404)
        # Its class is in the room, so wrong guesses from the same address must not shut them out.
        if code := projection.doorway.code:
            self._services.guesses.was_right(self._origin.network_of(request), code)
        with reading_in(projection.language):
            return self._html("projector/page", projection=projection)

    async def _project(self, request: web.Request) -> web.StreamResponse:
        token = request.match_info["token"]
        if self._shows.is_full(token):
            raise web.HTTPServiceUnavailable(text=str(self._words["full"]))
        class_id = await self._ranks.class_with_projector(token)
        await self._require_room(claim := Claim(self._origin.network_of(request), None, class_id))

        async def session(line: Line) -> None:
            with self._holding(claim, line):
                await self._shows.watch(token, line)

        return await self._lines.open(request, session)

    def _present(self) -> list[str]:
        here = (tab.browser for tab in self._tabs if not tab.line.closed)
        return [browser.account for browser in here if browser.platform == PLATFORM]

    async def _shut_out_the_signed_out(self) -> None:
        """A tab can be signed out from somewhere else, and must then hear no more."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if tabs := list(self._tabs):
                with suppress(Unavailable):
                    staying = await self._browsers.signed_in({tab.browser.id for tab in tabs})
                    for tab in (each for each in tabs if each.browser.id not in staying):
                        self.in_flight.start(self._delivery.shut_out(tab))
