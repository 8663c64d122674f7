"""Consulting a learner: on the spot if it only draws a bead, and otherwise in a worker.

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
_cached: dict[tuple[int, int], tuple[Learner, int]] = {}
# As stored, in all. A full bot takes under a megabyte, and some 30 times that once it is decoded.
MOST_CACHED, MOST_BYTES = 64, 1_000_000


class _NotCached(Exception):
    """A miss: this worker does not hold that learner."""


async def consult(
    context: Context,
    handle: Handle,
    thought: Thought[T],
    kind: Hashable = None,
    unsaved: str | None = None,
) -> tuple[T, str | None]:
    """The answer, and the learner's new state if it changed. Raises Conflict.

    `kind` is as for `Workers.run_move`. An `unsaved` state stands in for the handle's. It is not
    committed yet, and so must not be kept.
    """
    workers, key = context.services.workers, (handle.id, handle.version)
    if unsaved:
        return await workers.run_move(partial(_think_afresh, unsaved, thought), kind)
    if handle.state is not None:
        return _think_afresh(handle.state, thought)
    try:
        return await workers.run_move(partial(_in_worker, key, None, thought), kind)
    except _NotCached:
        state = await context.read(lambda tx: learners.state_of(tx, handle))
        return await workers.run_move(partial(_in_worker, key, state, thought), kind)


def _think_afresh(state: str, thought: Thought[T]) -> tuple[T, str | None]:
    return _think(decode_learner(state), thought)


def _think(learner: Learner, thought: Thought[T]) -> tuple[T, str | None]:
    answer, changed = thought(learner)
    return answer, encode_learner(learner) if changed else None


def _in_worker(
    key: tuple[int, int], state: str | None, thought: Thought[T]
) -> tuple[T, str | None]:
    if (held := _cached.pop(key, None)) is None:
        if state is None:
            raise _NotCached
        held = decode_learner(state), len(state)
    answer, new_state = _think(held[0], thought)
    # A changed one is dropped, since its change may never be committed.
    if new_state is None:
        _cached[key] = held
        while len(_cached) > 1 and _is_overfull():
            del _cached[next(iter(_cached))]
    return answer, new_state


def _is_overfull() -> bool:
    return len(_cached) > MOST_CACHED or sum(size for _, size in _cached.values()) > MOST_BYTES
