"""Switching among learning rules."""

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Reply
from bot.learners.commands import machines
from bot.play.commands import lookup, play
from bot.play.commands.options import GAME, RULE
from bot.views import rules as views
from bot.views.machine_actions import PlayMachine

router = Router()


@router.handles("rule", GAME, RULE)
async def rule(context: Context, arguments: Arguments) -> Reply:
    # Switching never opens the current learner, whose rule may have been uninstalled.
    stored = await machines.meant(context, arguments)
    now = await machines.strength_of(context, stored.learner)
    if arguments.get(RULE) is None:
        return Reply(views.menu(stored, now, context.public_name))
    switched = views.switched(stored, now, context.public_name)
    return await context.answer(lambda tx: lookup.switch_to(tx, stored), lambda _: switched)


@router.button(PlayMachine)
async def play_machine(context: Context, action: PlayMachine) -> Reply:
    stored = await machines.own(context, action.learner_id)
    await context.write(lambda tx: lookup.switch_to(tx, stored))
    return await play.start(context, stored.learner.game, Arguments())
