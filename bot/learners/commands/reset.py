"""Making a learner start again."""

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Reply
from bot.learners.commands import machines
from bot.learners.screens import reset as views
from bot.play.commands import lookup
from bot.play.commands.options import GAME, RULE
from bot.views import voice
from bot.views.actions import Cancel, ConfirmReset
from engine.learners import is_new
from storage import circles, learners, matches, people
from storage.codec import pack
from storage.database import Transaction

router = Router()


@router.handles("reset", GAME, RULE, personal=True)
async def reset(context: Context, arguments: Arguments) -> Reply:
    stored = await machines.meant(context, arguments)
    return Reply(views.ask_reset(stored, context.public_name))


@router.button(ConfirmReset)
async def confirm_reset(context: Context, action: ConfirmReset) -> Reply:
    stored = await machines.own(context, action.learner_id)
    blank = pack(stored.learner.blank())

    def start_again(tx: Transaction) -> None:
        learners.replace(tx, stored, blank)
        # Beads drawn before the reset must not teach the learner after it.
        matches.abandon_against(tx, stored.id)
        circles.delete(tx, stored.owner_id, blank.learner.game.name)
        people.focus(tx, stored.owner_id, blank.learner.game.name)

    done = Reply(views.was_reset(stored, context.public_name), in_place=True)
    if stored.version == action.version:
        return await context.answer(start_again, lambda _: done)
    if not is_new(stored.learner):
        # An old Yes must not wipe out what was learned after the question.
        return Reply(views.ask_reset(stored, context.public_name, changed=True), in_place=True)
    return done


@router.button(Cancel)
async def cancel(context: Context, action: Cancel) -> Reply:
    await context.read(lambda tx: lookup.require_sender(context, tx, action.person_id))
    return Reply(voice.cancelled(), in_place=True)
