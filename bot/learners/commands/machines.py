"""Which of a person's machines a command means, and how strong it is."""

from functools import partial

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.play.commands import lookup, packing
from bot.play.commands.options import GAME, RULE
from engine.games import GAMES
from engine.learner import Learner
from engine.strength import Strength, strength
from storage.learners import StoredLearner


async def meant(context: Context, arguments: Arguments) -> StoredLearner:
    """The sender's machine with the rule that they name, or else the one that they play."""
    game, rule = arguments.get(GAME), arguments.get(RULE)
    if rule is None or (context.resumed and context.resumed.learner_id):
        return await lookup.personal_learner(context, game)
    game = game or await context.read(lambda tx: lookup.current_game(context, tx))
    return await lookup.unpacked_with_rule(context, GAMES[game], rule)


async def own(context: Context, learner_id: int) -> StoredLearner:
    """One of the sender's machines, decoded. Raises Refusal."""
    stored = await context.read(lambda tx: lookup.own_learner(context, tx, learner_id))
    await packing.unpack(context, stored)
    return stored


async def strength_of(context: Context, learner: Learner) -> Strength:
    """Cups take a few milliseconds, and test games need a worker."""
    if learner.exact:
        return strength(learner)
    return await context.services.workers.run(partial(strength, learner))
