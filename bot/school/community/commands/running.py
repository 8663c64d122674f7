"""Runs a closed community challenge once, for whoever first asks what came of it."""

from bot.chat.context import Services
from bot.play.commands import jobs
from bot.school.community.rules.history import History, dumps, lived, loads
from storage import challenges, communities, shares
from storage.communities import Chosen
from storage.database import Transaction


async def history_of(services: Services, challenge_id: int) -> History:
    """A community's run, stored so that no restart or /forget changes what the class saw."""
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
        # Whoever asks first, the whole class is waiting.
        with services.working_for(lambda tx: shares.of_challenge(tx, challenge_id)):
            history = await jobs.wait_for(services, lived(chosen, seed))
        text = dumps(history)
        await database.write(keep)
        return history
