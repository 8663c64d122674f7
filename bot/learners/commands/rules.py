"""Switching among learning rules."""

from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, plain_word
from bot.chat.router import Router
from bot.chat.screen import Reply
from bot.play.commands import lookup
from bot.play.commands.options import GAME
from bot.views import rules as views
from bot.views import words
from bot.views.machines import BY_RULE
from bot.views.summaries import OPTION_HELP
from engine.games import GAMES
from engine.learners import rules_for

router = Router()
_TITLES = {plain_word(words.rule(name)): name for name in BY_RULE}
RULE = Choice("rule", OPTION_HELP["rule rule"], list(BY_RULE), _TITLES, words.rule)


@router.handles("rule", GAME, RULE)
async def rule(context: Context, arguments: Arguments) -> Reply:
    name = arguments.get(GAME) or await context.read(lambda tx: lookup.current_game(context, tx))
    game = GAMES[name]
    # Switching never opens the current learner, whose rule may have been uninstalled.
    if (wanted := arguments.get(RULE)) is None:
        current = await lookup.personal_learner(context, name)
        return Reply(views.menu(current, rules_for(game), context.public_name))
    stored = await lookup.unpacked_with_rule(context, game, wanted)
    switched = views.switched(stored, context.public_name)
    return await context.answer(lambda tx: lookup.switch_to(tx, stored), lambda _: switched)
