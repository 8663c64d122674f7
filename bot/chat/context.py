"""What a command has to work with."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import TypeVar

from bot.chat.pending import Call, ReplyContent, dump
from bot.chat.readers import Readers
from bot.chat.request import Input, Request
from bot.chat.screen import Reply, Screen
from bot.i18n import ENGLISH
from bot.limits import Allowance, Guesses, Turnstile
from bot.pacing import Pacer
from bot.recent import Recent
from bot.shares import STRANGERS, Share, drawing_on
from bot.workers import Workers
from engine.strength import Strength
from storage import inbox, owed_messages, people, questions
from storage.database import Database, Transaction, Work
from storage.errors import Unavailable
from storage.owed_messages import PendingReply
from storage.people import Person

Found = TypeVar("Found")
T = TypeVar("T")


@dataclass(slots=True)
class Site:
    # Where people find the page, with no slash at the end. None while it is not being served.
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    workers: Workers
    rng: Random
    # How to reach whoever runs the bot.
    contact: str | None = None
    # A new class's time zone.
    time_zone: str = "UTC"
    clock: Callable[[], float] = time.time
    # In memory on purpose: /forget must not reset it.
    wrong_codes: Allowance = field(default_factory=lambda: Allowance(5, seconds=300))
    # By platform: the address that starts the bot, up to the word that it carries.
    start_links: dict[str, str] = field(default_factory=dict)
    # By platform: what people type to call the bot up in any chat.
    bot_names: dict[str, str] = field(default_factory=dict)
    # By platform: the secret that signs a button which stands for nothing stored.
    signing_keys: dict[str, bytes] = field(default_factory=dict, repr=False)
    # By chat: when each account last started a game of its own there.
    own_games: Recent[str, dict[str, float]] = field(default_factory=Recent)
    # Set after a commit that leaves a learner a game to rehearse.
    rehearsal_owed: asyncio.Event = field(default_factory=asyncio.Event)
    pacer: Pacer = field(default_factory=Pacer)
    # Held for each game of a demo class's scripted students.
    scripted_turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    # By challenge: held while its community runs, which a whole class may ask for at once.
    community_turns: Turnstile = field(default_factory=Turnstile)
    site: Site = field(default_factory=Site)
    guesses: Guesses = field(default_factory=Guesses)
    # By a learner's id and version, since measuring one can take a test match.
    strengths: Recent[tuple[int, int], Strength] = field(default_factory=Recent)
    readers: Readers = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "readers", Readers(self.database))

    def working_for(self, share_of: Work[Share]) -> AbstractContextManager[None]:
        """A block in which all that queues draws on that share, which is looked up only then."""

        async def find_share() -> Share:
            with suppress(Unavailable):
                return await self.database.read(share_of)
            return STRANGERS

        return drawing_on(find_share)


@dataclass(frozen=True, slots=True)
class Context:
    request: Request
    services: Services
    # What the sender has answered to this command's questions, and the latest of those.
    answers: Mapping[str, str] = field(default_factory=dict)
    question_id: int | None = None
    # The command or press being run, and whether its answer is for the sender alone.
    running: Input | None = None
    personal: bool = False
    # Set if that is being run again because its reply was pending.
    resumed: Call | None = None

    @property
    def now(self) -> float:
        return self.services.clock()

    @property
    def today(self) -> int:
        """The date, in days since 1970."""
        return int(self.now // 86_400)

    @property
    def public_name(self) -> str | None:
        """The sender's name where others are looking on, and None in private."""
        return self.request.sender.name if self.request.in_group else None

    def person(self, tx: Transaction) -> Person | None:
        """The sender, if anything is stored about them."""
        return people.find(tx, self.request.sender.platform, self.request.sender.account)

    def person_id(self, tx: Transaction) -> int:
        """The sender's id for a query, or 0, which no row has, if nothing is stored about them."""
        return person.id if (person := self.person(tx)) else 0

    def ensure_person(self, tx: Transaction) -> Person:
        sender = self.request.sender
        return people.ensure(tx, *sender.key, sender.device_language or ENGLISH)

    async def read(self, work: Work[T]) -> T:
        return await self.services.database.read(work)

    async def read_many(self, fetch: Work[Found], use: Callable[[Found], T]) -> T:
        """Read a whole class's rows and make something of them. A crowd of these takes turns."""
        return await self.services.pacer.read(self.services.database, fetch, use)

    async def answer(
        self, work: Work[T], view: Callable[[T], Screen | Reply], in_place: bool = False
    ) -> Reply:
        """Make a change exactly once, and return its reply, which the same commit leaves pending.

        `view` runs on the database's thread, so it only puts words together.
        """

        def viewed(tx: Transaction) -> Reply:
            shown = view(work(tx))
            return shown if isinstance(shown, Reply) else Reply(shown, in_place)

        return await self.commit(viewed, owes=lambda reply: [reply])

    async def tell(self, work: Work[Screen], in_place: bool = False) -> Reply:
        """The same as `answer`, for work that returns its own screen."""
        return await self.answer(work, lambda screen: screen, in_place)

    async def write(self, work: Work[T], owes: Callable[[T], ReplyContent] | None = None) -> T:
        """Store a step on the way, which does no harm if the request is run again after a crash."""
        return await self._write(work, owes, repeatable=True)

    async def commit(self, work: Work[T], owes: Callable[[T], ReplyContent] | None = None) -> T:
        """Make a change exactly once. The request is marked as applied with it.

        `owes` says what the sender gets if a crash comes before the reply. Without it, that is
        only word that the change went through, so prefer `answer` or `tell`.
        """
        return await self._write(work, owes or (lambda _: ()), repeatable=False)

    async def _write(
        self, work: Work[T], owes: Callable[[T], ReplyContent] | None, repeatable: bool
    ) -> T:
        sender, receipt, pending = self.request.sender, self.request.receipt, self.request.pending

        def marked(tx: Transaction) -> tuple[T, PendingReply | None]:
            if receipt:
                inbox.mark_applied(tx, receipt, only_earlier=repeatable)
            if self.question_id and not repeatable:
                questions.delete(tx, self.question_id)
            result = work(tx)
            if not (pending and owes):
                return result, None
            what = self._as_shown(owes(result))
            match_id = what.match_id if isinstance(what, Call) else None
            new = replace(pending, content=dump(what), match_id=match_id)
            new.id = owed_messages.owe_reply(tx, sender.platform, sender.account, new)
            if receipt:
                inbox.mark_answered(tx, receipt)  # the outbox has taken it over
            return result, new

        result, new = await self.services.database.write(marked)
        if pending and new:
            pending.id, pending.content, pending.match_id = new.id, new.content, new.match_id
        return result

    def _as_shown(self, what: ReplyContent) -> ReplyContent:
        """The content, with the privacy that the conversation gives a personal command."""
        if not self.personal:
            return what
        if isinstance(what, Call):
            return replace(what, personal=True)
        return [replace(reply, personal=True) for reply in what]
