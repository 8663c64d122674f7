"""Personal codes, which sign a browser in, and signing out."""

from dataclasses import replace

from bot.account import screens as views
from bot.account.screens import CodeIsSafe, NewCode, NotMe, SignOut
from bot.chat.browsers import digest_of
from bot.chat.codes import PERSONAL_CODE_LENGTH, new_code, read_code
from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.play.commands import lookup
from bot.views import voice
from storage import belongings, browsers, classes, cookies, handover, personal_codes
from storage.belongings import Belongings
from storage.classes import Role
from storage.database import Transaction, Work

router = Router()


@router.handles("code", personal=True)
async def code(context: Context, arguments: Arguments) -> Reply:
    def give(tx: Transaction) -> Screen:
        if (person := context.person(tx)) and personal_codes.has_own(tx, person.id):
            return views.has_a_code(person.id, _is_at_risk(context, tx))
        return _new_code(context, tx)

    return await tell_once(context, give)


@router.button(NewCode)
async def replace_code(context: Context, action: NewCode) -> Reply:
    def give(tx: Transaction) -> Screen:
        lookup.require_sender(context, tx, action.person_id)
        return _new_code(context, tx)

    return await tell_once(context, give, in_place=True)


@router.button(CodeIsSafe)
async def code_is_safe(context: Context, action: CodeIsSafe) -> Reply:
    def note(tx: Transaction) -> Reply:
        lookup.require_sender(context, tx, action.person_id)
        if not personal_codes.mark_safe(tx, action.person_id):
            raise Refusal(voice.lapsed())
        return Reply(notice=views.code_is_safe())

    reply = await context.answer(note, lambda reply: reply)
    # Not stored, or a later visit could be led away by it.
    return Reply(views.on_to_the_class(action.class_id)) if action.class_id else reply


@router.handles("signout", personal=True)
async def ask_sign_out(context: Context, arguments: Arguments) -> Reply:
    def ask(tx: Transaction) -> Screen:
        if context.request.visit and (person := context.person(tx)):
            has_code = belongings.has_code(tx, person.id)
            return views.ask_sign_out(person.id, _belongings(context, tx), has_code)
        return _sign_out(context, tx, everywhere=False)

    return await _leaving(context, ask)


@router.button(SignOut)
async def sign_out(context: Context, action: SignOut) -> Reply:
    def leave(tx: Transaction) -> Screen:
        lookup.require_sender(context, tx, action.person_id)
        return _sign_out(context, tx, bool(action.everywhere), action.class_code)

    return await _leaving(context, leave, in_place=True)


@router.button(NotMe)
async def not_me(context: Context, action: NotMe) -> Reply:
    """Signs the browser out at one tap, unless its person might not get everything back."""

    def leave(tx: Transaction) -> Screen:
        lookup.require_sender(context, tx, action.person_id)
        left, theirs = _belongings(context, tx), classes.memberships(tx, action.person_id)
        seats = (each for each in theirs if each.role == Role.STUDENT)
        has_way_back = left.has_code or any(handover.opens_account(tx, each) for each in seats)
        if _is_at_risk(context, tx) or ((left.taught or left.machines) and not has_way_back):
            return views.ask_not_me(action, left)
        return _sign_out(context, tx, everywhere=False, class_code=action.class_code)

    if not context.request.visit:
        raise Refusal(voice.unknown_button())
    return await _leaving(context, leave)


async def with_teachers_code(context: Context, reply: Reply, class_id: int = 0) -> Reply:
    """Adds a personal code, for a teacher in a browser who has none. It leads on to that class."""

    def needs_one(tx: Transaction) -> bool:
        return _is_at_risk(context, tx) and not _belongings(context, tx).has_code

    if context.request.visit is None or not await context.read(needs_one):
        return reply
    return replace(reply, notice=await context.write(lambda tx: _new_code(context, tx, class_id)))


def refuse_personal_code(context: Context, typed: str) -> None:
    """For wherever a class's code is wanted. Raises Refusal."""
    if len(read_code(typed)) == PERSONAL_CODE_LENGTH:
        url, in_browser = context.services.site.url, bool(context.request.visit)
        raise Refusal(views.personal_code_is_no_class_code(url, in_browser))


def site_url(context: Context) -> str:
    if (url := context.services.site.url) is None:
        raise Refusal(views.no_page())
    return url


async def tell_once(context: Context, give: Work[Screen], in_place: bool = False) -> Reply:
    """An owed reply is written to disk, where a code must be only as a hash."""
    screen = await context.commit(give, owes=lambda _: [Reply(views.code_not_kept())])
    return Reply(screen, in_place)


async def _leaving(context: Context, leave: Work[Screen], in_place: bool = False) -> Reply:
    """The answer to work that may sign the sender out."""
    reply = await context.tell(leave, in_place)
    context.services.readers.changed(context.request.sender)
    return reply


def _belongings(context: Context, tx: Transaction) -> Belongings:
    return belongings.of(tx, context.request.sender.platform, context.request.sender.account)


def _is_at_risk(context: Context, tx: Transaction) -> bool:
    sender = context.request.sender
    return belongings.is_at_risk(tx, sender.platform, sender.account)


def _new_code(context: Context, tx: Transaction, class_id: int = 0) -> Screen:
    url, person = site_url(context), context.ensure_person(tx)
    personal_codes.set_own(tx, person.id, digest_of(fresh := new_code(PERSONAL_CODE_LENGTH)))
    if _is_at_risk(context, tx):
        return views.teachers_code(fresh, url, person.id, class_id)
    return views.personal_code(fresh, url, person.id, bool(context.request.visit))


def _sign_out(context: Context, tx: Transaction, everywhere: bool, class_code: str = "") -> Screen:
    """Signs out this browser, or all of theirs. From a chat, it can only mean all."""
    sender, visit = context.request.sender, context.request.visit
    if visit and not everywhere:
        browsers.sign_out(tx, visit.browser_id)
        return views.signed_out(read_code(class_code))
    # With no chat account, the code is the only way back.
    if keeps_code := sender.platform == browsers.WEB:
        cookies.end_all(tx, (sender.platform, sender.account))
    else:
        browsers.sign_out_everywhere(tx, sender.platform, sender.account)
    return views.signed_out_everywhere(keeps_code)
