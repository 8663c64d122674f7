"""A teacher's commands for the class itself."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from bot.account.commands import with_teachers_code
from bot.account.screens import page_path
from bot.chat.context import Context
from bot.chat.options import Arguments, Option
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.i18n import current_language
from bot.school.classes.commands import cards as card_commands
from bot.school.classes.commands import home, lookup, membership
from bot.school.classes.commands.lookup import CLASS_ID, as_sender
from bot.school.classes.operations import classes as operations
from bot.school.classes.rules.zones import find_zone, is_offset, zones_meant
from bot.school.classes.screens import classes as views
from bot.school.classes.screens import demos as demo_views
from bot.school.classes.screens import refusals
from bot.school.classes.screens.class_actions import AskZone, NewClass
from bot.views import voice
from bot.views.summaries import OPTION_HELP
from storage import cards, classes, traces
from storage.classes import Class, Role
from storage.database import Transaction
from storage.lazy import Later

router = Router()
NAME = Option("name", OPTION_HELP["class name"], required=True)
ZONE = Option("zone", OPTION_HELP["class zone"], required=True)


@router.button(NewClass)
async def ask_name(context: Context, action: NewClass) -> Reply:
    person = await context.write(context.ensure_person)
    return Reply(views.ask_name(person.id), personal=True)


@router.handles("class new", NAME, personal=True)
async def new(context: Context, arguments: Arguments) -> Reply:
    name = arguments.get(NAME) or ""
    class_id, reply = await _put_card(context, lambda tx: create(context, tx, name))
    if context.request.in_group:
        return reply
    if not context.request.visit:
        return replace(reply, then=home.following(context, class_id))
    reply = await with_teachers_code(context, reply, class_id)
    assert reply.screen
    # A code is shown only once, so the page waits until they have said that it is safe.
    onward = "" if reply.notice else page_path(class_id)
    return replace(reply, screen=replace(reply.screen, leads_to=onward))


def create(context: Context, tx: Transaction, typed: str) -> Class:
    """Makes a class of that name, which the sender teaches. Raises Refusal."""
    with refusals.worded():
        name = operations.checked_name(typed)
    code, language = operations.unused_code(tx), current_language().code
    school_class = classes.create(tx, name, code, _first_zone(context), language)
    membership.add_sender(context, tx, school_class, Role.TEACHER)
    return school_class


def _first_zone(context: Context) -> str:
    """The browser's. One that says UTC may only be hiding where it is, so the setting wins."""
    zone = find_zone(visit.zone) if (visit := context.request.visit) else None
    return zone if zone and zone != "UTC" else context.services.time_zone


@router.handles("class card", personal=True)
async def card(context: Context, arguments: Arguments) -> Reply:
    _, reply = await _put_card(context, lambda tx: lookup.taught_class(context, tx, anywhere=True))
    return reply


@router.handles("class lock", personal=True)
async def lock(context: Context, arguments: Arguments) -> Reply:
    return await _set_locked(context, True)


@router.handles("class unlock", personal=True)
async def unlock(context: Context, arguments: Arguments) -> Reply:
    return await _set_locked(context, False)


@router.button(AskZone)
async def ask_zone(context: Context, action: AskZone) -> Reply:
    school_class = await context.read(
        lambda tx: lookup.require_teacher(context, tx, action.class_id)
    )
    return Reply(views.ask_zone(school_class), in_place=True)


@router.handles("class zone", ZONE, CLASS_ID, personal=True)
async def zone(context: Context, arguments: Arguments) -> Reply:
    typed = arguments.get(ZONE) or ""
    if not (meant := zones_meant(typed)):
        raise Refusal(
            views.offset_is_no_zone(typed) if is_offset(typed) else views.unknown_zone(typed)
        )

    def save(tx: Transaction) -> Class:
        school_class = lookup.class_meant(context, tx, arguments)
        if len(meant) > 1 and views.ZONE not in context.answers:
            raise views.which_zone(typed, meant, school_class, context.now)
        chosen = context.answers.get(views.ZONE, meant[0])
        return as_sender(context, tx, operations.set_zone, school_class.id, chosen)

    return await context.answer(save, lambda changed: views.zone_set(changed, context.now))


@router.handles("class teacher", personal=True)
async def teacher(context: Context, arguments: Arguments) -> Reply:
    def save(tx: Transaction) -> Class:
        if (school_class := lookup.taught_class(context, tx)).is_demo:
            raise Refusal(demo_views.nobody_joins())
        return as_sender(context, tx, operations.new_teacher_code, school_class.id)

    return await context.answer(save, views.teacher_code)


@router.handles("class delete", personal=True)
async def delete(context: Context, arguments: Arguments) -> Reply:
    def remove(tx: Transaction) -> Screen:
        school_class = lookup.taught_class(context, tx)
        if views.SURE not in context.answers:
            raise views.sure_to_delete(school_class, leaving=False)
        as_sender(context, tx, operations.delete, school_class.id)
        return views.deleted(school_class)

    reply = await context.tell(remove)
    await context.services.database.scrub()
    return reply


async def _set_locked(context: Context, locked: bool) -> Reply:
    def save(tx: Transaction) -> Class:
        class_id = lookup.taught_class(context, tx).id
        return as_sender(context, tx, operations.set_locked, class_id, locked)

    return await context.answer(save, views.locked)


async def _put_card(
    context: Context, get_class: Callable[[Transaction], Class]
) -> tuple[int, Reply]:
    """The class's id, and its card."""
    request, room = context.request, context.request.room
    if not request.can_post:
        raise Refusal(views.nowhere_for_a_card())
    if request.in_group and not await request.is_from_admin():
        raise Refusal(views.admins_only())

    def place(tx: Transaction) -> tuple[Class, Later[Screen], cards.Card | None]:
        if (school_class := get_class(tx)).is_demo:
            raise Refusal(demo_views.has_no_card())
        platform, now = request.sender.platform, context.now
        placed = (
            cards.place(tx, school_class.id, platform, room.chat, room.thread, now)
            if room
            else None
        )
        if placed and not request.in_group:
            traces.note_private_card(tx, placed.id, context.ensure_person(tx).id)
        url, in_browser = context.services.site.url, bool(request.visit)
        screen = card_commands.fetch_card(tx, school_class, now, url, in_browser)
        return school_class, screen, placed

    # After a crash the noticeboard puts the card up, so only word of that is owed.
    school_class, screen, placed = await context.commit(
        place, lambda _: [Reply(voice.card_coming())] if room else ()
    )
    if not request.visit:
        return school_class.id, Reply(screen.value, card=placed)
    # Its students may be on this network, where others' wrong guesses must not shut them out.
    context.services.guesses.was_right(request.visit.network, school_class.code)
    return school_class.id, Reply(screen.value)


@router.suggests("zone", "class zone")
def zones(context: Context, tx: Transaction) -> Mapping[str, str]:
    return _zones()


@cache
def _zones() -> Mapping[str, str]:
    return {name: name for name in sorted(available_timezones()) if zones_meant(name)}
