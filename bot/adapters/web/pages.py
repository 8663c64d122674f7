"""Serves the features' plain pages, and takes their forms."""

import logging
import mimetypes
import re
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256
from urllib.parse import quote

from aiohttp import hdrs, web

from bot.adapters.web.languages import language_asked, sender_at
from bot.adapters.web.markup import Markup
from bot.adapters.web.origin import WITH_FORMS, Handler, Origin
from bot.adapters.web.sessions import Sessions
from bot.chat.browsers import Browser, Unavailable
from bot.chat.context import Context
from bot.chat.conversation import Conversation
from bot.chat.outbox import Overloaded
from bot.chat.pages import Form, NoSuchPage, Page, Redirect, Response, Route
from bot.chat.request import Invoked, Request, Visit
from bot.chat.screen import Document, Refusal
from bot.chat.text import Text, inline
from bot.i18n import Lazy, reading_in
from bot.limits import Allowance, Turnstile
from bot.recent import Recent

log = logging.getLogger(__name__)

# In bytes: a large school's list of names, with its other columns.
LARGEST_FORM = 512_000
# For one person. A live page looks about a hundred times a minute.
LOOKS_A_MINUTE = 600
MOST_OUTCOMES = 200
# A page that is bringing itself up to date sends its forms' token, its address and its version.
LIVE, HERE, VERSION = "Matchbox-Live", "Matchbox-Here", "Matchbox-Version"
_OWN_PATH = re.compile(r"(/[\w-]+)+(\?[\w=&%+.-]*)?", re.ASCII)


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of a form, for the page that it leads to."""

    path: str = ""
    notice: Text = field(default_factory=Text)
    # The id of the form, if it was refused.
    refused: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)


class Pages:
    def __init__(
        self,
        routes: Sequence[Route],
        conversation: Conversation,
        sessions: Sessions,
        origin: Origin,
        markup: Markup,
        words: Mapping[str, Lazy],
    ) -> None:
        self._conversation, self._sessions, self._origin = conversation, sessions, origin
        self._markup, self._words = markup, words
        self.routes = [
            web.route(each.method, each.path.replace("}", ":[0-9]{1,15}}"), self._handler(each))
            for each in routes
        ]
        self._looks, self._turns = Allowance(LOOKS_A_MINUTE), Turnstile()
        # By browser.
        self._outcomes = Recent[int, Outcome]()
        # By the digest of a form that went through: where it led.
        self._taken = Recent[bytes, str]()

    def _handler(self, route: Route) -> Handler:
        async def handle(request: web.Request) -> web.StreamResponse:
            serve = self._take if route.method == hdrs.METH_POST else self._show
            browser = await self._sessions.browser_of(request)
            with reading_in(await self._sessions.language_of(request, browser)):
                with suppress(NoSuchPage):
                    if browser:
                        return await serve(route, request, browser)
                page = self._markup.page("sign_in", welcomes=route.is_for_newcomers)
                return _html(page, status=200 if route.is_for_newcomers else 404)

        return handle

    async def _show(self, route: Route, request: web.Request, browser: Browser) -> web.Response:
        person = browser.platform, browser.account
        if self._looks.wait(person):
            raise web.HTTPTooManyRequests(text=str(self._words["full"]))
        self._looks.use(person)
        outcome = Outcome() if LIVE in request.headers else self._collect(browser, request.path)
        form = Form({**request.query, **outcome.fields, **request.match_info})
        context = self._context(request, browser, form)
        try:
            async with self._turns.turn(person):
                with self._conversation.turns.working_for(context.request.sender):
                    response = await route.handler(context, form)
                    return await self._respond(request, browser, response, outcome)
        except Refusal as refusal:
            return self._refused(refusal.notice.text)

    async def _take(self, route: Route, request: web.Request, browser: Browser) -> web.Response:
        try:
            form = await _form_in(request)
        except web.HTTPRequestEntityTooLarge:
            return self._refused(inline(self._words["form_too_large"]), status=413)
        context = self._context(request, browser, form)
        back = form.text("back") if _OWN_PATH.fullmatch(form.text("back")) else ""
        digest = sha256(repr((browser.id, request.path, form)).encode()).digest()

        async def once() -> Response:
            if digest in self._taken:
                return Redirect(self._taken[digest])
            response = await route.handler(context, form)
            if isinstance(response, Redirect):
                response = replace(response, to=response.to or back or "/")
                if form.text("token"):
                    self._taken.note(digest, response.to)
            return response

        try:
            async with self._conversation.turns.take(context.request.sender):
                response = await once()
        except NoSuchPage:
            raise
        except Exception as error:
            cause = self._explain(error)
            if not back:
                return self._refused(cause)
            refused = form.text("form") or request.path
            self._leave(browser, Outcome(back, cause, refused, form.fields))
            return _see(back)
        with self._conversation.turns.working_for(context.request.sender):
            return await self._respond(request, browser, response, Outcome(back))

    async def _respond(
        self,
        request: web.Request,
        browser: Browser,
        response: Response,
        outcome: Outcome,
    ) -> web.Response:
        match response:
            case Redirect(to, notice, fields):
                if notice or fields:
                    self._leave(browser, Outcome(to, inline(notice), fields=fields))
                return _see(to)
            case Page():
                render = partial(self._render, request, response, outcome)
                return await self._conversation.services.pacer.run(render)
        return _download(response)

    def _render(self, request: web.Request, page: Page, outcome: Outcome) -> web.Response:
        address = str(request.rel_url) if request.method == hdrs.METH_GET else outcome.path
        here = request.headers.get(HERE, address)
        token = request.headers.get(LIVE) or secrets.token_hex(8)
        html = self._markup.page(
            page.template, **page.facts, here=here, outcome=outcome, token=token
        )
        version = sha256(html.encode(errors="replace")).hexdigest()
        if request.headers.get(VERSION) == version:
            return web.Response(status=204)
        return _html(html, headers={VERSION: version, **WITH_FORMS})

    def _explain(self, error: Exception) -> Text:
        match error:
            case Refusal():
                return error.notice.text
            case Overloaded() | Unavailable():
                log.warning("A form has to be sent again (%s)", type(error).__name__)
                return inline(self._words["form_not_saved"])
        log.error("A form failed", exc_info=error)
        return inline(self._words["form_failed"])

    def _refused(self, notice: Text, status: int = 409) -> web.Response:
        return _html(self._markup.page("refused", notice=notice), status)

    def _context(self, request: web.Request, browser: Browser, form: Form) -> Context:
        visit = Visit(browser.id, self._origin.network_of(request), form.text("browser_zone"))
        sender = sender_at(browser, language_asked(request))
        asked = Request(sender, Invoked(request.path), visit=visit)
        return Context(asked, self._conversation.services)

    def _leave(self, browser: Browser, outcome: Outcome) -> None:
        self._outcomes.note(browser.id, outcome, MOST_OUTCOMES)

    def _collect(self, browser: Browser, path: str) -> Outcome:
        left = self._outcomes.get(browser.id)
        is_for_here = left and re.split("[?#]", left.path)[0] == path
        return self._outcomes.pop(browser.id) if is_for_here else Outcome()


async def _form_in(request: web.Request) -> Form:
    try:
        posted = await request.clone(client_max_size=LARGEST_FORM).post()
    except (ValueError, LookupError):
        raise web.HTTPBadRequest from None
    fields = {name: each for name, each in posted.items() if isinstance(each, str)}
    files = {}
    for name, each in posted.items():
        if isinstance(each, web.FileField):
            with each.file:
                files[name] = each.file.read()
    return Form(fields | request.match_info, files)


def _html(page: str, status: int = 200, headers: Mapping[str, str] | None = None) -> web.Response:
    return web.Response(text=page, content_type="text/html", status=status, headers=headers)


def _see(path: str) -> web.Response:
    return web.Response(status=303, headers={hdrs.LOCATION: path})


def _download(file: Document) -> web.Response:
    disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
    kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
    headers = {hdrs.CONTENT_DISPOSITION: disposition}
    return web.Response(body=file.data, content_type=kind, headers=headers)
