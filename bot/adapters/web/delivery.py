"""Puts a tab's requests to the conversation, and takes the replies to the person's tabs."""

import asyncio
import itertools
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from bot.adapters.lifecycle import Tasks
from bot.adapters.web.languages import sender_at
from bot.adapters.web.lines import SIGNED_OUT
from bot.adapters.web.markup import Markup
from bot.adapters.web.tabs import OnReceipt, Tab, Tabs, address_of
from bot.chat.browsers import PLATFORM, Browsers, Unavailable
from bot.chat.conversation import Conversation
from bot.chat.noticeboard import NotYet, Posting
from bot.chat.outbox import PendingReply
from bot.chat.request import Input, Request, Typed, Upload
from bot.chat.screen import Reply, Screen
from bot.i18n import language_called
from bot.limits import Turnstile

RECEIPT_SECONDS = 5.0
PAGES_REMEMBERED = 10_000


class Delivery:
    """A reply is settled when a tab says that it has it, so a lost connection loses nothing."""

    def __init__(
        self, conversation: Conversation, browsers: Browsers, tabs: Tabs, markup: Markup
    ) -> None:
        self._conversation, self._browsers = conversation, browsers
        self._tabs, self._markup = tabs, markup
        self.in_flight = Tasks()
        # By address, so that nothing is collected as unpaid while it is being answered.
        self._turns = Turnstile()
        self._under_way: list[PendingReply] = []
        self._sequels = itertools.count(1)
        # By page, its latest request that changed something. The outbox says the same, across a
        # restart too, but only until some tab has taken the reply.
        self._applied: dict[str, int] = {}

    async def answer(
        self, tab: Tab, given: Input, ref: int, name: str = "", upload: Upload | None = None
    ) -> None:
        """`ref` goes back with the reply, which tells the tab what it answers."""
        async with self._turns.turn(tab.address):
            if tab.is_replaced:
                return
            if not await self._is_signed_in(tab):
                await tab.line.close(SIGNED_OUT)
                return
            pending = PendingReply(
                tab.address, f"{tab.page} {ref}" if tab.page else None, asked_on=PLATFORM
            )
            await self._converse(tab, _request(tab, given, pending, name, upload), ref)
            if pending.id and tab.page:
                self._note_applied(tab.page, ref)

    async def greet(self, tab: Tab) -> None:
        """Sends what is owed, and then tells the page which of its requests not to repeat."""
        try:
            applied = max(await self.deliver_pending(tab), self._applied.get(tab.page, 0))
        except Unavailable:
            await tab.line.close()
            return
        now = self._conversation.services.clock()
        await tab.send({"ready": tab.name, "now": now, "applied": applied, **await self._user(tab)})

    async def deliver_pending(self, tab: Tab) -> int:
        """What an earlier connection, or an earlier run, left. Long jobs start again.

        Returns the `ref` of the latest that this page asked for, or 0.
        """
        latest = 0
        async with self._turns.turn(tab.address):
            for pending in await self._conversation.pending_replies.undelivered(
                PLATFORM, tab.address
            ):
                page, _, number = (pending.token or "").rpartition(" ")
                ref = int(number) if page and page == tab.page else None
                latest = max(latest, ref or 0)
                if all(pending.id != each.id for each in self._under_way):
                    await self._converse(tab, _request(tab, Typed(""), pending), ref)
        return latest

    async def shut_out(self, tab: Tab) -> None:
        """Closes the tab, after any answer that is on its way, which may be its farewell."""
        async with self._turns.turn(tab.address):
            await tab.line.close(SIGNED_OUT)

    async def post(self, posting: Posting) -> str:
        """Sends one of the noticeboard's messages. Raises NotYet unless a tab has taken it."""
        taken = asyncio.Event()

        async def note() -> None:
            taken.set()

        await self._news(address := address_of(PLATFORM, posting.room.chat), posting.screen, note)
        silent = self._tabs.of(address)
        try:
            await asyncio.wait_for(taken.wait(), RECEIPT_SECONDS if silent else 0)
        except TimeoutError:
            # A laptop's lid has shut. It is told when it is back, and holds up nobody meanwhile.
            for tab in silent:
                self.in_flight.start(tab.line.close())
            raise NotYet from None
        return ""

    def echo(self, platform: str, account: str, screen: Screen) -> None:
        """A notice for a chat account, shown also in any browser that is signed in as it."""
        if platform != PLATFORM and self._tabs.of(address := address_of(platform, account)):
            self.in_flight.start(self._news(address, screen))

    async def _news(self, address: str, screen: Screen, then: OnReceipt | None = None) -> None:
        message = {"news": True, **self._message(Reply(screen))}
        for tab in self._tabs.of(address):
            await tab.send(message, then)

    async def _converse(self, tab: Tab, request: Request, ref: int | None) -> None:
        pending = request.pending
        assert pending
        reply = await self._conversation.answer(request)
        message, settle = self._message(reply), partial(self._settle, pending)
        is_board = bool(reply.screen and reply.screen.is_board)
        if not (is_board or await self._is_signed_in(tab)):
            # It has signed out or been forgotten, and so can never come back for this.
            await tab.send({**message, "ref": ref, "farewell": True})
            await settle()
            await tab.line.close(SIGNED_OUT)
            return
        if not is_board:
            message |= await self._user(tab)
        if reply.then:
            self._under_way.append(pending)
            message["sequel"] = sequel = next(self._sequels)
        await tab.send({**message, "ref": ref}, settle if pending.id and not reply.then else None)
        for other in self._tabs.of(tab.address):
            # Its own tab may have been reloaded while the answer was being worked out.
            if other is not tab and (is_board or tab.line.closed):
                heir = settle if pending.id and not reply.then else None
                await other.send({**message, "aside": not tab.line.closed}, heir)
        if reply.then:
            self.in_flight.start(self._go_on(tab.address, reply.then, pending, sequel))

    async def _go_on(
        self, address: str, replies: AsyncIterator[Reply], pending: PendingReply, sequel: int
    ) -> None:
        """A long job's replies go to every tab, since it may outlast the one that began it."""
        missed_none: set[Tab] | None = None
        try:
            async for reply in replies:
                message, tabs = {**self._message(reply), "sequel": sequel}, self._tabs.of(address)
                if not reply.in_place:
                    missed_none = set(tabs) if missed_none is None else missed_none & set(tabs)
                for tab in tabs:
                    await tab.send(message)
        finally:
            self._under_way.remove(pending)
        ended, tabs = {"sequel": sequel, "ended": True}, self._tabs.of(address)
        told = [tab for tab in tabs if missed_none is None or tab in missed_none]
        for tab in tabs:
            await tab.send(ended, partial(self._settle, pending) if tab in told else None)
        if tabs and not told:
            await self.deliver_pending(tabs[-1])

    async def _settle(self, pending: PendingReply) -> None:
        # A move costs one sync to disk, and the same board twice does no harm.
        await self._conversation.pending_replies.settle(
            pending, lazily=pending.match_id is not None
        )

    async def _is_signed_in(self, tab: Tab) -> bool:
        with suppress(Unavailable):  # the conversation will say so
            found = await self._browsers.find(tab.secret)
            return found is not None and found.id == tab.browser.id
        return True

    async def _user(self, tab: Tab) -> dict[str, object]:
        with suppress(Unavailable):
            user = await self._browsers.user_of(tab.browser)
            readers = self._conversation.services.readers
            language = await readers.language_of(sender_at(tab.browser, tab.language))
            facts = {"student": user.name, "atRisk": user.is_at_risk, "teaches": user.teaches}
            return {**facts, "language": language_called(language).tag}
        return {}

    def _note_applied(self, page: str, ref: int) -> None:
        self._applied[page] = max(self._applied.pop(page, 0), ref)
        if len(self._applied) > PAGES_REMEMBERED:
            del self._applied[next(iter(self._applied))]

    def _message(self, reply: Reply) -> dict[str, object]:
        message: dict[str, object] = {}
        if screen := reply.screen:
            message["screen"] = self._markup.screen(screen)
            message |= {"isBoard": screen.is_board, "subject": screen.subject}
            message |= {"inPlace": reply.in_place, "leadsTo": screen.leads_to}
            message["reopens"] = screen.reopens.encode() if screen.reopens else ""
        if notice := reply.notice:
            message |= {"notice": self._markup.screen(notice), "asksName": notice.asks_name}
        return message


def _request(
    tab: Tab, given: Input, pending: PendingReply, name: str = "", upload: Upload | None = None
) -> Request:
    sender = sender_at(tab.browser, tab.language, name)
    return Request(sender, given, upload=upload, pending=pending, visit=tab.visit)
