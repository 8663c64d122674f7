"""Resetting a learner; privacy, and being forgotten."""

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.screen import Reply
from bot.chat.table import Table
from bot.commands import lookup
from bot.commands.classroom import membership
from bot.commands.options import GAME
from bot.views import upkeep as views
from bot.views import voice
from bot.views.actions import Cancel, ConfirmForget, ConfirmReset
from engine.learners import blank_like, is_new
from storage import learners, matches, people
from storage.database import Transaction

table = Table()


@table.command("reset", "Make your learner start again", GAME, personal=True)
async def reset(context: Context, arguments: Arguments) -> Reply:
    stored = await lookup.personal_learner(context, arguments.get(GAME))
    return Reply(views.ask_reset(stored, context.public_name))


@table.button(ConfirmReset)
async def confirm_reset(context: Context, action: ConfirmReset) -> Reply:
    stored = await context.read(lambda tx: lookup.own_learner(context, tx, action.learner_id))

    def start_again(tx: Transaction) -> None:
        learners.replace(tx, stored, blank_like(stored.learner))
        # Beads drawn before the reset must not teach the learner after it.
        for match in matches.open_against(tx, stored.id):
            matches.abandon(tx, match)

    if stored.version == action.version:
        await context.commit(start_again)
    elif not is_new(stored.learner):
        # An old Yes must not wipe out what was learned after the question.
        return Reply(views.ask_reset(stored, context.public_name, changed=True), in_place=True)
    return Reply(views.was_reset(stored, context.public_name), in_place=True)


@table.button(Cancel)
async def cancel(context: Context, action: Cancel) -> Reply:
    await context.read(lambda tx: lookup.require_sender(context, tx, action.person_id))
    return Reply(voice.cancelled(), in_place=True)


@table.command("privacy", "What is kept about you", personal=True, impersonal=True)
async def privacy(context: Context, arguments: Arguments) -> Reply:
    return Reply(views.privacy(context.services.contact))


@table.command("forget", "Delete all your data", personal=True)
async def forget(context: Context, arguments: Arguments) -> Reply:
    person = await context.read(context.person)
    closing = await context.read(lambda tx: membership.closed_by_forgetting(context, tx))
    return Reply(views.ask_forget(person.id, closing) if person else views.nothing_kept())


@table.button(ConfirmForget)
async def confirm_forget(context: Context, action: ConfirmForget) -> Reply:
    def delete(tx: Transaction) -> None:
        lookup.require_sender(context, tx, action.person_id)
        membership.forget_sender(context, tx)
        people.forget(tx, action.person_id)
        context.services.duellists.pop(action.person_id, None)

    await context.commit(delete)
    await context.services.database.scrub()
    return Reply(views.forgotten(), in_place=True)
