"""Has a learner think: on the spot if it only draws a bead, and otherwise in a worker.

Workers keep the learners that they used last, so a large one is not loaded again for each move.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeAlias, TypeVar

from bot.chat.context import Context
from engine.learner import Learner
from storage import learners
from storage.codec import decode_learner, encode_learner
from storage.learners import Handle

T = TypeVar("T")
# Gives an answer, and whether it has changed the learner.
Thought: TypeAlias = Callable[[Learner], tuple[T, bool]]

# In each worker, by id and version, with the least recently used first: a learner and its size.
_awake: dict[tuple[int, int], tuple[Learner, int]] = {}
# As stored, in all. A full bot takes under a megabyte, and some 30 times that once it is awake.
MOST_AWAKE, MOST_BYTES = 64, 1_000_000


class _Asleep(Exception):
    """This worker does not hold that learner."""


async def consult(
    context: Context, handle: Handle, thought: Thought[T], kind: Hashable = None
) -> tuple[T, str | None]:
    """The answer, and the learner's new state if it changed. Raises Conflict.

    `kind` is as for `Workers.run_move`.
    """
    if handle.state is not None:
        return _think_afresh(handle.state, thought)
    workers, key = context.services.workers, (handle.id, handle.version)
    try:
        return await workers.run_move(partial(_in_worker, key, None, thought), kind)
    except _Asleep:
        state = await context.read(lambda tx: learners.state_of(tx, handle))
        return await workers.run_move(partial(_in_worker, key, state, thought), kind)


async def consult_unsaved(
    context: Context, state: str, thought: Thought[T], kind: Hashable = None
) -> tuple[T, str | None]:
    """As `consult`, for a state that is not committed yet, and so must not be kept."""
    return await context.services.workers.run_move(partial(_think_afresh, state, thought), kind)


def _think_afresh(state: str, thought: Thought[T]) -> tuple[T, str | None]:
    return _think(decode_learner(state), thought)


def _think(learner: Learner, thought: Thought[T]) -> tuple[T, str | None]:
    answer, changed = thought(learner)
    return answer, encode_learner(learner) if changed else None


def _in_worker(
    key: tuple[int, int], state: str | None, thought: Thought[T]
) -> tuple[T, str | None]:
    if (held := _awake.pop(key, None)) is None:
        if state is None:
            raise _Asleep
        held = decode_learner(state), len(state)
    answer, new_state = _think(held[0], thought)
    # A changed one is dropped, since its change may never be committed.
    if new_state is None:
        _awake[key] = held
        while len(_awake) > 1 and _is_overfull():
            del _awake[next(iter(_awake))]
    return answer, new_state


def _is_overfull() -> bool:
    return len(_awake) > MOST_AWAKE or sum(size for _, size in _awake.values()) > MOST_BYTES
