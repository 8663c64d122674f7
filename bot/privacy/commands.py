"""What is kept about a person, and being forgotten."""

from contextlib import suppress
from functools import partial

from bot.chat.context import Context, Services
from bot.chat.options import Arguments
from bot.chat.request import Request, Sender, Typed
from bot.chat.screen import Reply
from bot.chat.table import Table
from bot.commands import duels, lookup, offers, tables
from bot.commands.classroom import membership
from bot.views import privacy as views
from bot.views.actions import ConfirmForget
from bot.views.summaries import SUMMARIES
from storage import browsers, people, retention, traces
from storage.database import Transaction, Work
from storage.errors import Conflict

table = Table(summaries=SUMMARIES)


@table.handles("privacy", personal=True, impersonal=True)
async def privacy(context: Context, arguments: Arguments) -> Reply:
    return Reply(views.privacy(context.services.contact))


@table.handles("forget", personal=True)
async def forget(context: Context, arguments: Arguments) -> Reply:
    person = await context.read(context.person)
    if person is None:
        # A friend may have invited them by name before they ever played.
        was_invited = await context.write(lambda tx: _delete_traces(context, tx))
        return Reply(views.invitations_deleted() if was_invited else views.nothing_kept())
    closing = await context.read(lambda tx: membership.closed_by_forgetting(context, tx))
    return Reply(views.ask_forget(person.id, closing))


@table.button(ConfirmForget)
async def confirm_forget(context: Context, action: ConfirmForget) -> Reply:
    leave_tables = await tables.parting(context)

    def delete(tx: Transaction) -> None:
        lookup.require_sender(context, tx, action.person_id)
        _erase(context, leave_tables, tx)

    reply = await context.answer(delete, lambda _: views.forgotten(), in_place=True)
    await context.services.database.scrub()
    return reply


async def expire_browsers(services: Services) -> None:
    """Someone who came only by browser is forgotten with the last one that they used."""

    def expire(tx: Transaction) -> list[str]:
        browsers.expire(tx, services.clock())
        return browsers.abandoned(tx)

    for account in await services.database.write(expire):
        context = Context(Request(Sender(browsers.WEB, account, ""), Typed("/forget")), services)
        with suppress(Conflict):  # a table has just moved on, so it waits for the next sweep
            await context.write(partial(_erase, context, await tables.parting(context)))


def _erase(context: Context, leave_tables: Work[None], tx: Transaction) -> None:
    person_id = context.ensure_person(tx).id
    leave_tables(tx)
    _delete_traces(context, tx)
    traces.delete_questions_about(tx, person_id, context.request.sender.name)
    membership.forget_sender(context, tx)
    offers.tell_opponents(tx, person_id)
    people.forget(tx, person_id)
    retention.ask_for_erasure(tx, context.now)
    context.services.duellists.pop(person_id, None)


def _delete_traces(context: Context, tx: Transaction) -> bool:
    """What can be stored of someone who has never played. Returns whether any was an invitation."""
    sender = context.request.sender
    browsers.forget(tx, sender.platform, sender.account)
    return traces.delete_invitations_to(tx, duels.digests_of(sender))
