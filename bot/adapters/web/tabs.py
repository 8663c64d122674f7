"""The open tabs, and the sending of messages to them."""

import asyncio
import itertools
import secrets
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias

from bot.adapters.web.lines import Line
from bot.chat.browsers import Browser
from bot.chat.request import Visit

# What to do once a tab has said that it has a message.
OnReceipt: TypeAlias = Callable[[], Awaitable[object]]

MOST_FOR_A_PERSON = 8
MOST_AWAITED = 100
# A tab with this many requests unanswered is not listened to until one is.
MOST_UNANSWERED = 4


def address_of(platform: str, account: str) -> str:
    """The address of a person's replies, which go to whichever of their tabs is open."""
    return f"{platform} {account}"


@dataclass(eq=False, slots=True)
class Tab:
    """One connection of one page."""

    line: Line
    browser: Browser
    secret: str = field(repr=False)
    visit: Visit
    # The page's own name for itself, which stays the same when it connects again.
    page: str
    # The one that its browser asks for.
    language: str = ""
    # For an upload to say which tab it is from.
    name: str = field(default_factory=lambda: secrets.token_hex(4))
    room: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(MOST_UNANSWERED))
    # Once its page has connected again, and will itself repeat whatever is unanswered.
    is_replaced: bool = False
    _receipts: Iterator[int] = field(default_factory=lambda: itertools.count(1))
    _awaited: dict[int, OnReceipt] = field(default_factory=dict)

    @property
    def address(self) -> str:
        return address_of(self.browser.platform, self.browser.account)

    async def send(self, message: Mapping[str, object], then: OnReceipt | None = None) -> None:
        """Sends it, and never raises. Without a receipt, a pending reply stays pending."""
        if then:
            self._awaited[receipt := next(self._receipts)] = then
            self._awaited.pop(receipt - MOST_AWAITED, None)
            message = {**message, "receipt": receipt}
        await self.line.send(message)

    async def received(self, receipt: int) -> None:
        if then := self._awaited.pop(receipt, None):
            await then()


class Tabs:
    def __init__(self) -> None:
        self._by_address: dict[str, list[Tab]] = {}

    def __iter__(self) -> Iterator[Tab]:
        return iter([tab for tabs in self._by_address.values() for tab in tabs])

    def of(self, address: str) -> list[Tab]:
        """The tabs at that address, oldest first."""
        return [tab for tab in self._by_address.get(address, ()) if not tab.is_replaced]

    @contextmanager
    def opened(self, tab: Tab) -> Iterator[None]:
        self._by_address.setdefault(tab.address, []).append(tab)
        try:
            yield
        finally:
            (theirs := self._by_address[tab.address]).remove(tab)
            if not theirs:
                del self._by_address[tab.address]
