"""Bounds the replies that nobody has collected, for each person and in all.

A reply loses its pictures long before it is dropped, since its buttons may be the way to a trained
copy. The change that it tells of is stored elsewhere, and is never touched.
"""

import logging
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

from bot.chat.context import Services
from bot.chat.pending import Call, dump, load
from storage import owed_messages, shares
from storage.database import Transaction
from storage.owed_messages import ReplySize

log = logging.getLogger(__name__)

# In bytes. Words and buttons alone stay well under this.
LARGE = 32_000


@dataclass(frozen=True, slots=True)
class Limit:
    for_a_person: int
    in_all: int
    weigh: Callable[[ReplySize], int]


REPLIES = Limit(50, 5_000, lambda reply: 1)
LARGE_BYTES = Limit(1_000_000, 50_000_000, lambda reply: reply.size)


class Trimmer:
    def __init__(self, services: Services) -> None:
        self._database, self._clock = services.database, services.clock
        self._newest_seen = 0

    async def trim(self) -> set[int]:
        """Takes the pictures out of replies that are over the limit, and returns those to drop.

        A reply that has come since the last call is left alone, as it may be on its way.
        """
        every = sorted(await self._database.read(owed_messages.reply_sizes), reverse=True)
        waiting = [each for each in every if each.id <= self._newest_seen]
        self._newest_seen = every[0].id if every else 0
        dropped = await self._over(REPLIES, waiting)
        large = [each for each in waiting if each.size > LARGE and each.id not in dropped]
        for reply_id in (too_large := await self._over(LARGE_BYTES, large)):
            if not await self._put_into_words(reply_id):
                dropped.add(reply_id)
        if dropped or too_large:
            log.info(
                "Of the replies that nobody has collected, %d lost their pictures and %d went",
                len(too_large - dropped),
                len(dropped),
            )
        return dropped

    async def _over(self, limit: Limit, newest_first: Sequence[ReplySize]) -> set[int]:
        held, kept = Counter[int | None](), []
        for reply in newest_first:
            held[reply.person_id] += limit.weigh(reply)
            if reply.person_id is None or held[reply.person_id] <= limit.for_a_person:
                kept.append(reply)
        if sum(map(limit.weigh, kept)) > limit.in_all:
            classes = await self._database.read(partial(_classes_at_work, now=self._clock()))
            kept = _within_the_total(limit, kept, classes)
        return {reply.id for reply in newest_first} - {reply.id for reply in kept}

    async def _put_into_words(self, reply_id: int) -> bool:
        """Takes a reply's pictures out. False if that would leave it large."""
        content = await self._database.read(partial(owed_messages.content_of, reply_id=reply_id))
        if content is None or isinstance(replies := load(content), Call):
            return False
        words = dump([replace(r, screen=r.screen and r.screen.in_words()) for r in replies])
        if len(words) > LARGE:
            return False
        await self._database.write(lambda tx: owed_messages.set_content(tx, reply_id, words))
        return True


def _classes_at_work(tx: Transaction, now: float) -> dict[int | None, int | None]:
    return {
        person_id: shares.class_at_work(tx, platform, account, now)
        for person_id, platform, account in owed_messages.accounts_owed(tx)
    }


def _within_the_total(
    limit: Limit, newest_first: Sequence[ReplySize], classes: Mapping[int | None, int | None]
) -> list[ReplySize]:
    """Classes take turns to keep their newest, an older one first. Strangers have what is left."""
    held, ranks = Counter[int | None](), {}
    for reply in newest_first:
        held[class_id := classes.get(reply.person_id)] += limit.weigh(reply)
        ranks[reply] = class_id is None, held[class_id], class_id or 0
    ranked = sorted(ranks, key=ranks.__getitem__)
    totals = accumulate(map(limit.weigh, ranked))
    return [reply for reply, total in zip(ranked, totals, strict=True) if total <= limit.in_all]
