"""What is kept about a person, and being forgotten."""

from bot.chat.context import Context, Services
from bot.chat.options import Arguments, Flag
from bot.chat.pages import Page
from bot.chat.request import Request, Sender, Typed
from bot.chat.router import Router
from bot.chat.screen import Reply
from bot.friends.commands import duels, offers, signatures, tables
from bot.i18n import LANGUAGES, current_language, language_called, reading_in
from bot.play.commands import lookup
from bot.privacy import screens as views
from bot.privacy.screens import ShowRetention
from bot.school.classes.commands import lookup as classroom
from bot.school.classes.commands import membership
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens.layout import Tab
from bot.views.actions import ConfirmForget
from bot.views.language import LANGUAGE
from bot.views.summaries import OPTION_HELP
from storage import browsers, people, traces
from storage.browsers import Browser, Ending
from storage.database import Transaction, Work

router = Router()
pages = ClassPages()
PARENTS = Flag("parents", OPTION_HELP["privacy parents"])


@router.handles("privacy", PARENTS, LANGUAGE, personal=True, impersonal=True)
async def privacy(context: Context, arguments: Arguments) -> Reply:
    services, wanted = context.services, arguments.get(LANGUAGE)
    if arguments.get(PARENTS):
        code = wanted or await context.read(
            lambda tx: classroom.language_among(context, tx, classroom.taught_ids(context, tx))
        )
        in_chat = context.request.visit is None
        with reading_in(code):
            note = views.note_for_parents(services.contact, services.site.url, in_chat)
        return Reply(views.for_parents(note, code))
    teaches = bool(await context.read(lambda tx: classroom.taught_ids(context, tx)))
    with reading_in(wanted or current_language().code):
        return Reply(views.privacy(services.contact, services.database.backups.keep, teaches))


@pages.shows("/parents")
async def note_for_parents(visit: ClassVisit) -> Page:
    services = visit.context.services
    language = LANGUAGES.get(visit.form.text("language"))
    language = language or language_called(visit.school_class.language)
    with reading_in(language.code):
        note = views.note_for_parents(services.contact, services.site.url, in_chat=False)
    return visit.page(
        "parents",
        Tab.LESSONS,
        title=views.NOTE_TITLE,
        note=note,
        chosen=language,
        languages=LANGUAGES.values(),
    )


@router.button(ShowRetention)
async def retention(context: Context, action: ShowRetention) -> Reply:
    screen = views.retention(context.services.contact, context.services.database.backups.keep)
    return Reply(screen, personal=True)


@router.handles("forget", personal=True)
async def forget(context: Context, arguments: Arguments) -> Reply:
    person = await context.read(context.person)
    if person is None:
        # A friend may have invited them by name before they ever played.
        was_invited = await context.write(lambda tx: _delete_traces(context, tx))
        await context.services.database.scrub()
        return Reply(views.invitations_deleted() if was_invited else views.nothing_kept())
    closing = await context.read(lambda tx: membership.closed_by_forgetting(context, tx))
    return Reply(views.ask_forget(person.id, closing))


@router.button(ConfirmForget)
async def confirm_forget(context: Context, action: ConfirmForget) -> Reply:
    leave_tables = await tables.parting(context)

    def delete(tx: Transaction) -> None:
        lookup.require_sender(context, tx, action.person_id)
        _erase(context, leave_tables, tx)
        traces.note_forgotten(tx, action.person_id)

    reply = await context.answer(delete, lambda _: views.forgotten(), in_place=True)
    context.services.readers.changed(context.request.sender)
    await context.services.database.scrub()
    return reply


async def expire_browser(services: Services, browser: Browser, uptime: float) -> Ending:
    """Ends an idle browser, and forgets its person if they end with it. Raises Conflict."""
    sender = Sender(browser.platform, browser.account, "")
    context = Context(Request(sender, Typed("/forget")), services)
    leave_tables = await tables.parting(context)

    def expire(tx: Transaction) -> Ending:
        if (ending := browsers.expire_idle(tx, browser.id, uptime)) == Ending.PERSON:
            _erase(context, leave_tables, tx)
        return ending

    ending = await context.write(expire)
    services.readers.changed(sender)
    return ending


def _erase(context: Context, leave_tables: Work[None], tx: Transaction) -> None:
    person_id = context.ensure_person(tx).id
    leave_tables(tx)
    _delete_traces(context, tx)
    traces.delete_questions_about(tx, person_id, context.request.sender.name)
    traces.empty_replies_about(tx, person_id, context.request.sender.name)
    membership.forget_sender(context, tx)
    offers.tell_opponents(tx, person_id)
    people.forget(tx, person_id)


def _delete_traces(context: Context, tx: Transaction) -> bool:
    """What can be stored of someone who has never played. Returns whether any was an invitation."""
    sender = context.request.sender
    browsers.forget(tx, sender.platform, sender.account)
    signatures.cancel_offers(context, tx)
    return traces.delete_invitations_to(tx, duels.digests_of(sender))
