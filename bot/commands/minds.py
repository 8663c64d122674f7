"""Has a learner think: on the spot if it only draws a bead, and otherwise in a worker.

Workers keep the learners that they used last, so a large one is not loaded again for each move.
"""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from bot.chat.context import Context
from engine.learner import Learner
from storage import learners
from storage.codec import decode_learner, encode_learner
from storage.learners import Handle

T = TypeVar("T")
# Gives an answer, and whether it has changed the learner.
Thought: TypeAlias = Callable[[Learner], tuple[T, bool]]

# In each worker, by id and version, with the least recently used first.
_awake: dict[tuple[int, int], Learner] = {}
MOST_AWAKE = 32


class _Asleep(Exception):
    """This worker does not hold that learner."""


async def consult(context: Context, handle: Handle, thought: Thought[T]) -> tuple[T, str | None]:
    """The answer, and the learner's new state if it changed. Raises Conflict."""
    if handle.state is not None:
        return _think(decode_learner(handle.state), thought)
    workers, key = context.services.workers, (handle.id, handle.version)
    try:
        return await workers.run(_in_worker, key, None, thought)
    except _Asleep:
        state = await context.read(lambda tx: learners.state_of(tx, handle))
        return await workers.run(_in_worker, key, state, thought)


def _think(learner: Learner, thought: Thought[T]) -> tuple[T, str | None]:
    answer, changed = thought(learner)
    return answer, encode_learner(learner) if changed else None


def _in_worker(
    key: tuple[int, int], state: str | None, thought: Thought[T]
) -> tuple[T, str | None]:
    if (learner := _awake.pop(key, None)) is None:
        if state is None:
            raise _Asleep
        learner = decode_learner(state)
    answer, new_state = _think(learner, thought)
    # A changed one is dropped, since its change may never be committed.
    if new_state is None:
        _awake[key] = learner
        if len(_awake) > MOST_AWAKE:
            del _awake[next(iter(_awake))]
    return answer, new_state
