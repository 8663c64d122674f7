"""A stored machine's strength, measured at most once for each of its versions."""

from functools import partial

from bot.chat.context import Context
from engine.learners import KINDS
from engine.strength import Strength, strength
from storage import learners
from storage.codec import METER, decode_learner
from storage.overview import OwnLearner


async def strength_of(context: Context, machine: OwnLearner) -> Strength:
    """The figure in its last result, if that still holds. Raises Conflict and Overloaded."""
    if (meter := METER.decode(machine.meter)) and meter.is_current:
        return Strength(meter.after, meter.margin)
    services, kind, key = context.services, KINDS[machine.rule], (machine.id, machine.version)
    if (found := services.strengths.get(key)) is None:
        measure = partial(_measured, await context.read(lambda tx: learners.state_at(tx, *key)))
        run = services.pacer.run if kind.quick and kind.exact else services.workers.run
        found = await run(measure)
    services.strengths.note(key, found)
    return found


def _measured(state: str) -> Strength:
    """May run in a worker."""
    return strength(decode_learner(state))
