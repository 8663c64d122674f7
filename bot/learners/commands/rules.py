"""Switching among learning rules."""

from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, plain_word
from bot.chat.screen import Reply
from bot.chat.table import Table
from bot.commands import lookup, packing
from bot.commands.options import GAME
from bot.views import rules as views
from bot.views import words
from bot.views.machines import BY_RULE
from bot.views.summaries import OPTION_HELP, SUMMARIES
from engine.games import GAMES
from engine.learners import rules_for

table = Table(summaries=SUMMARIES)
_TITLES = {plain_word(words.rule(name)): name for name in BY_RULE}
RULE = Choice("rule", OPTION_HELP["rule rule"], list(BY_RULE), _TITLES, words.rule)


@table.handles("rule", GAME, RULE)
async def rule(context: Context, arguments: Arguments) -> Reply:
    name = arguments.get(GAME) or await context.read(lambda tx: lookup.current_game(context, tx))
    game = GAMES[name]
    # Switching never opens the current learner, whose rule may have been uninstalled.
    if (wanted := arguments.get(RULE)) is None:
        current = await lookup.personal_learner(context, name)
        return Reply(views.menu(current, rules_for(game), context.public_name))
    blank = lookup.blank_for(game, wanted)
    stored = await context.write(
        lambda tx: lookup.learner_with_rule(context, tx, game, wanted, blank)
    )
    await packing.unpack(context, stored)
    switched = views.switched(stored, context.public_name)
    return await context.answer(lambda tx: lookup.switch_to(tx, stored), lambda _: switched)
