"""Having a bot for a social game study a strategy, on a copy to keep or discard."""

from collections.abc import Sequence

from bot.bots.screens import strategies as views
from bot.bots.screens.named import AnyBot
from bot.chat.context import Context
from bot.chat.options import Choice, plain_word
from bot.chat.screen import Refusal, Reply, Screen
from bot.play.commands import jobs
from engine.games import GAMES
from engine.learners.social.bot import SocialBot
from engine.teaching.strategies import Schooled, strategies_for, study_strategy

# Reads the `player` of /bot study, which must stay free text for the names of bots.
_STRATEGY = Choice(
    "", "", list(views.PLANS), {plain_word(word): name for word, name in views.ALIASES.items()}
)


async def study(context: Context, bot: AnyBot, typed: str | None) -> Reply:
    learner, allowed = bot.learner, strategies_for(bot.learner.game)
    assert isinstance(learner, SocialBot)
    if not typed:
        return Reply(views.menu(bot, allowed))
    if (strategy := _STRATEGY.read(typed) or "") not in allowed:
        raise Refusal(views.no_such_strategy(bot, typed, allowed))
    draft_id = await jobs.begin_draft(context, bot.stored)

    async def finish(schooled: Schooled) -> Sequence[Screen]:
        await jobs.complete_draft(context, draft_id, schooled.bot)
        return [views.studied(bot, strategy, schooled, draft_id)]

    job = study_strategy(learner, strategy, context.services.rng.getrandbits(64))
    long_job = jobs.LongJob(job, views.studying(bot, strategy), finish, limited=False)
    return jobs.for_draft(context, draft_id, long_job)


def where_to_study(bot: AnyBot, typed: str) -> Screen | None:
    """The refusal for a bot whose game has no strategies, if `typed` names one."""
    if (strategy := _STRATEGY.read(typed)) is None:
        return None
    games = [name for name, game in GAMES.items() if strategy in strategies_for(game)]
    return views.for_other_games(bot, strategy, games)
