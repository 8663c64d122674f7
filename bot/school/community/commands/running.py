"""Runs a closed community challenge once, for whoever first asks what came of it."""

from collections.abc import Hashable
from typing import TypeVar

from bot.chat.context import Services
from bot.school.community.history import History, dumps, lived, loads
from bot.workers import Workers
from engine.jobs import Job
from storage import challenges, communities
from storage.communities import Chosen
from storage.database import Transaction

T = TypeVar("T")


async def history_of(services: Services, challenge_id: int) -> History:
    """It is stored, so neither a restart nor a student's /forget changes what the class saw."""
    database, fresh_seed = services.database, services.rng.getrandbits(63)

    def begin(tx: Transaction) -> tuple[list[Chosen], int]:
        if challenges.load(tx, challenge_id):
            communities.keep_seed(tx, challenge_id, fresh_seed)
        return communities.choices(tx, challenge_id), communities.seed_of(tx, challenge_id) or 0

    def keep(tx: Transaction) -> None:
        # It may have been reopened meanwhile.
        if communities.choices(tx, challenge_id) == chosen:
            communities.save_history(tx, challenge_id, text)

    async with services.community_turns.turn(challenge_id):
        if stored := await database.read(lambda tx: communities.history_of(tx, challenge_id)):
            return loads(stored)
        chosen, seed = await database.write(begin)
        history = await _finish(services.workers, ("community", challenge_id), lived(chosen, seed))
        text = dumps(history)
        await database.write(keep)
        return history


async def _finish(workers: Workers, owner: Hashable, job: Job[T]) -> T:
    answer = None
    while True:
        try:
            step = job.send(answer)
        except StopIteration as stop:
            result: T = stop.value
            return result
        async with workers.turn(owner):
            answer = await workers.run_slice(step.work)
