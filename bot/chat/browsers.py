"""Who is at a browser: a long random secret, of which only a hash is stored."""

import secrets
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import TypeAlias

from bot.chat.codes import read_code
from bot.chat.context import Services
from bot.chat.request import Sender
from bot.chat.text import Text
from storage import (
    belongings,
    browsers,
    classes,
    cookies,
    handover,
    page_links,
    people,
    personal_codes,
    sign_in_cards,
)
from storage.belongings import Belongings
from storage.database import Transaction
from storage.errors import Unavailable as Unavailable
from storage.personal_codes import Code
from storage.uptime import DAY

# Adapters know only this package.
Browser: TypeAlias = browsers.Browser
PLATFORM = browsers.WEB
COOKIE_SECONDS = browsers.IDLE_DAYS * DAY


def digest_of(secret: str) -> bytes:
    return sha256(secret.encode(errors="replace")).digest()


@dataclass(frozen=True, slots=True)
class User:
    """What a page says of its person, whatever else it is showing."""

    # A student's, so that the next at a shared computer does not work under it.
    name: str
    # Whether they teach, and have yet to say that their personal code is safe.
    is_at_risk: bool
    teaches: bool


class WouldLeaveBehind(Exception):
    """The code is right, but whoever the browser stands for now has something to lose."""

    def __init__(self, warning: Text) -> None:
        self.warning = warning


class Browsers:
    """The browsers' sessions, and signing in. Any of its methods may raise Unavailable."""

    def __init__(self, services: Services, warning_of: Callable[[Belongings], Text]) -> None:
        self._database, self._clock = services.database, services.clock
        self._readers, self._warning_of = services.readers, warning_of

    async def cookie_token(self) -> str:
        return await self._database.read(cookies.token)

    async def find(self, secret: str) -> Browser | None:
        """The browser with that secret, or None if it is unknown or has signed out."""
        found = await self._database.read(partial(browsers.find, digest=digest_of(secret)))
        if found and (now := self._clock()) > found.used_at + DAY:
            await self._database.write(partial(browsers.touch, browser_id=found.id, now=now))
        return found

    async def signed_in(self, ids: Collection[int]) -> set[int]:
        return await self._database.read(partial(browsers.signed_in, ids=ids))

    async def user_of(self, browser: Browser) -> User:
        def load(tx: Transaction) -> User:
            who = browser.platform, browser.account
            name, is_at_risk = belongings.student_name(tx, *who), belongings.is_at_risk(tx, *who)
            return User(name, is_at_risk, belongings.teaches(tx, *who))

        return await self._database.read(load)

    async def welcome(self) -> tuple[Browser, str]:
        """A new person's browser, and its secret."""
        return await self._database.write(lambda tx: self._create(tx, *handover.new_account()))

    async def sign_in(
        self, typed: str, instead_of: Browser, is_sure: bool
    ) -> tuple[Browser, str] | None:
        """Signs in with a new secret, since others may have had the old one.

        None for a wrong code. Raises WouldLeaveBehind, unless they are sure.
        """
        plain, now = read_code(typed), self._clock()
        digest = digest_of(plain)
        leaving = instead_of.platform, instead_of.account

        def redeem(tx: Transaction) -> tuple[Browser, str] | None:
            if linked := page_links.owner(tx, digest, now):
                stays = people.account_of(tx, linked) == leaving
                open_account = partial(_follow_link, tx, digest, linked)
            elif code := personal_codes.find(tx, digest, now):
                stays = not code.member_id and people.account_of(tx, code.person_id) == leaving
                open_account = partial(_use, tx, code)
            elif seat := sign_in_cards.seat_with(tx, plain):
                stays = people.account_of(tx, seat.person_id) == leaving
                open_account = partial(handover.open_by_card, tx, seat, leaving)
            else:
                return None
            if not (is_sure or stays):
                left = belongings.of(tx, *leaving)
                if left.taught or (left and not left.has_code):
                    raise WouldLeaveBehind(self._warning_of(left))
            browsers.sign_out(tx, instead_of.id)
            return self._create(tx, *open_account())

        if signed_in := await self._database.write(redeem):
            for browser in (instead_of, signed_in[0]):
                self._readers.changed(Sender(browser.platform, browser.account, ""))
        return signed_in

    def _create(self, tx: Transaction, platform: str, account: str) -> tuple[Browser, str]:
        secret = secrets.token_urlsafe(32)
        return browsers.create(tx, digest_of(secret), platform, account, self._clock()), secret


def _follow_link(tx: Transaction, digest: bytes, person_id: int) -> tuple[str, str]:
    """The account that a link to a class's page opens, once. Its other browsers stay."""
    page_links.spend(tx, digest)
    return people.account_of(tx, person_id)


def _use(tx: Transaction, code: Code) -> tuple[str, str]:
    """The account that a code opens. One that works once shuts out the lost cookies and code."""
    if seat := classes.member(tx, code.member_id or 0):
        return handover.take_back(tx, seat)
    account = people.account_of(tx, code.person_id)
    if code.works_once:
        browsers.sign_out_everywhere(tx, *account)
    else:
        personal_codes.mark_safe(tx, code.person_id)
    return account
