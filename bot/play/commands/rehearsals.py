"""Learners' rehearsals of their finished games, run in a worker while people play the next.

Nobody waits for a rehearsal, so all of them draw on the strangers' share.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from bot.chat.context import Services
from bot.workers import Overloaded
from engine.game import Seat
from engine.match import Match
from storage import learners, matches, rehearsals
from storage.codec import decode_learner, encode_learner
from storage.database import Transaction
from storage.errors import Conflict, Unavailable
from storage.learners import Handle
from storage.rehearsals import Rehearsal

log = logging.getLogger(__name__)

RETRY_SECONDS = 5.0


async def keep_rehearsing(services: Services) -> None:
    """Run rehearsals until cancelled, beginning with any that an earlier run left."""
    while True:
        services.rehearsal_owed.clear()
        try:
            await catch_up(services)
        except (Unavailable, Overloaded):
            await asyncio.sleep(RETRY_SECONDS)
        else:
            await services.rehearsal_owed.wait()


async def catch_up(services: Services) -> None:
    for rehearsal in await services.database.read(rehearsals.owed):
        try:
            while await services.database.read(partial(rehearsals.is_owed, rehearsal=rehearsal)):
                # A game that ends meanwhile changes the learner, and then this starts over.
                with suppress(Conflict):
                    await _rehearse(services, rehearsal)
        except (Unavailable, Overloaded):
            raise
        except Exception:
            log.exception("A rehearsal failed, and is still owed")


async def _rehearse(services: Services, rehearsal: Rehearsal) -> None:
    def load(tx: Transaction) -> tuple[Handle, str, Match]:
        handle = learners.handle(tx, rehearsal.learner_id)
        if (stored := matches.load(tx, rehearsal.match_id)) is None:
            raise Conflict
        return handle, learners.state_of(tx, handle), stored.match

    def save(tx: Transaction) -> None:
        rehearsals.settle(tx, rehearsal)
        learners.save_rehearsal(tx, handle, state)

    async with services.workers.turn("rehearsals"):
        handle, state, match = await services.database.read(load)
        state = await services.workers.run_slice(partial(rehearsed, state, match, rehearsal.seat))
    await services.database.write(save)


def rehearsed(state: str, match: Match, seat: Seat) -> str:
    """The learner's state after the rehearsal. Runs in a worker."""
    learner = decode_learner(state)
    learner.rehearse(match, seat)
    return encode_learner(learner)
