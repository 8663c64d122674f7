"""A limit on open pages, or on uploads under way, within which a class keeps its share."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.chat.ranks import Account, Census, Ranks

# After this, a stranger's place may go to another stranger.
IDLE_SECONDS = 120.0
# A crowd that is being turned away must not cost a reading of everyone here each time.
CENSUS_SECONDS = 1.0
# A class that holds less than this part of the room never gives way to a younger one.
FAIR_PART = 1 / 25


@dataclass(eq=False, slots=True)
class Claim:
    """One page, or one upload."""

    network: str
    account: Account | None = None
    # The class whose link or projector it came by.
    class_id: int | None = None
    size: int = 1
    # Ends it, to make room. None while it can't be ended.
    give_way: Callable[[], object] | None = None
    active_at: float = field(default_factory=time.monotonic)


class Room:
    """A limit. Strangers give way first, then classes with no work open, then big ones.

    Of classes that are otherwise equal the youngest gives way, since anyone can make one.
    """

    def __init__(self, ranks: Ranks, most: int, most_on_a_network: int) -> None:
        self._ranks, self._most, self._most_on_a_network = ranks, most, most_on_a_network
        self._claims: set[Claim] = set()
        self._used = Counter[str]()
        self._census, self._counted_at = Census({}, ()), -CENSUS_SECONDS
        self._counted: set[Account] = set()

    async def make_room(self, claim: Claim) -> bool:
        """Whether it fits, now that any who must have given way. Raises Unavailable."""
        if not self._excess(claim):
            return True
        await self._count(claim)
        crowded = self._used[claim.network] + claim.size > self._most_on_a_network
        rivals = [each for each in self._claims if not crowded or each.network == claim.network]
        losers, excess = [], self._excess(claim)
        for each in self._outranked(rivals, claim):
            losers.append(each)
            if (excess := excess - each.size) <= 0:
                break
        else:
            return False
        for each in losers:
            self._remove(each)
            assert each.give_way
            each.give_way()
        return True

    @contextmanager
    def held(self, claim: Claim) -> Iterator[None]:
        self._claims.add(claim)
        self._used[claim.network] += claim.size
        try:
            yield
        finally:
            self._remove(claim)

    def _remove(self, claim: Claim) -> None:
        if claim in self._claims:
            self._claims.remove(claim)
            self._used -= Counter({claim.network: claim.size})

    def _excess(self, claim: Claim) -> int:
        in_all, here = self._used.total(), self._used[claim.network]
        return max(claim.size + max(in_all - self._most, here - self._most_on_a_network), 0)

    async def _count(self, claim: Claim) -> None:
        """Brings the census up to date: for the newcomer always, and for the rest now and then."""
        wanted = {each.account for each in (claim, *self._claims) if each.account}
        if time.monotonic() > self._counted_at + CENSUS_SECONDS:
            self._counted_at, self._counted = time.monotonic(), set()
        fresh = (wanted - self._counted) | ({claim.account} if claim.account else set())
        found = await self._ranks.census(fresh)
        known = wanted - fresh
        kept = {who: id_ for who, id_ in self._census.class_of.items() if who in known}
        self._census, self._counted = Census({**kept, **found.class_of}, found.at_work), wanted

    def _outranked(self, rivals: Sequence[Claim], newcomer: Claim) -> list[Claim]:
        """The claims that may give way to it, the first to go first."""
        class_of, held = self._census.class_of, Counter[int | None]()
        classes = {
            each: each.class_id or (class_of.get(each.account) if each.account else None)
            for each in (newcomer, *rivals)
        }
        for each, class_id in classes.items():
            held[class_id] += each.size

        def rank(each: Claim) -> tuple[float, ...]:
            """The highest goes first."""
            if (class_id := classes[each]) is None:
                return 2, time.monotonic() - each.active_at > IDLE_SECONDS
            size = max(held[class_id], FAIR_PART * self._most)
            return class_id not in self._census.at_work, size, class_id

        least = rank(newcomer)
        beaten = (each for each in rivals if each.give_way and rank(each) > least)
        return sorted(beaten, key=lambda each: (rank(each), -each.active_at), reverse=True)
