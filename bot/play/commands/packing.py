"""Decoding and encoding learners, away from the database's threads. Large ones take turns."""

from functools import partial

from bot.chat.context import Context
from engine.learner import Learner
from storage.codec import Packed, pack
from storage.learners import StoredLearner

# A state of this many characters decodes in about a millisecond.
SMALL = 30_000


async def unpack(context: Context, stored: StoredLearner) -> Learner:
    """The decoded learner. `stored.learner` costs nothing from then on."""
    if stored.size <= SMALL:
        return stored.learner
    return await context.services.pacer.run(lambda: stored.learner)


async def packed(context: Context, learner: Learner) -> Packed:
    if learner.quick:
        return pack(learner)
    return await context.services.pacer.run(partial(pack, learner))
