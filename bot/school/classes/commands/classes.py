"""A teacher's commands for the class itself."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from bot.chat.context import Context
from bot.chat.options import Arguments, Option
from bot.chat.screen import Refusal, Reply, Screen
from bot.chat.table import Table
from bot.chat.text import quoted
from bot.commands.classroom import cards as card_commands
from bot.commands.classroom import lookup, membership
from bot.school.names import CODE_LENGTH, TEACHER_CODE_LENGTH, new_code
from bot.school.zones import is_offset, zones_meant
from bot.views import voice
from bot.views.classroom import classes as views
from bot.views.classroom import demo as demo_views
from bot.views.summaries import OPTION_HELP, SUMMARIES
from storage import cards, classes, traces
from storage.classes import Class, Role
from storage.database import Transaction
from storage.lazy import Later

table = Table(summaries=SUMMARIES)
NAME = Option("name", OPTION_HELP["class name"], required=True)
ZONE = Option("zone", OPTION_HELP["class zone"], required=True)
NAME_LENGTH = 40


@table.handles("class new", NAME, personal=True)
async def new(context: Context, arguments: Arguments) -> Reply:
    name = str(quoted(arguments.get(NAME) or "", NAME_LENGTH + 2)).strip()
    if not 1 <= len(name) <= NAME_LENGTH:
        raise Refusal(views.bad_name(NAME_LENGTH))

    def create(tx: Transaction) -> Class:
        school_class = classes.create(tx, name, unused_code(tx), context.services.time_zone)
        membership.add_sender(context, tx, school_class, Role.TEACHER)
        return school_class

    return await _put_card(context, create)


@table.handles("class card", personal=True)
async def card(context: Context, arguments: Arguments) -> Reply:
    return await _put_card(context, lambda tx: lookup.taught_class(context, tx, anywhere=True))


@table.handles("class lock", personal=True)
async def lock(context: Context, arguments: Arguments) -> Reply:
    return await _change(context, lambda tx, each: replace(each, locked=True), views.locked)


@table.handles("class unlock", personal=True)
async def unlock(context: Context, arguments: Arguments) -> Reply:
    return await _change(context, lambda tx, each: replace(each, locked=False), views.locked)


@table.handles("class zone", ZONE, personal=True)
async def zone(context: Context, arguments: Arguments) -> Reply:
    typed = arguments.get(ZONE) or ""
    if not (meant := zones_meant(typed)):
        raise Refusal(
            views.offset_is_no_zone(typed) if is_offset(typed) else views.unknown_zone(typed)
        )

    def with_zone(tx: Transaction, school_class: Class) -> Class:
        if len(meant) > 1 and views.ZONE not in context.answers:
            raise views.which_zone(typed, meant, school_class, context.now)
        return replace(school_class, time_zone=context.answers.get(views.ZONE, meant[0]))

    return await _change(context, with_zone, lambda changed: views.zone_set(changed, context.now))


@table.handles("class teacher", personal=True)
async def teacher(context: Context, arguments: Arguments) -> Reply:
    def with_new_code(tx: Transaction, school_class: Class) -> Class:
        if school_class.is_demo:
            raise Refusal(demo_views.nobody_joins())
        return replace(school_class, teacher_code=unused_code(tx, TEACHER_CODE_LENGTH))

    return await _change(context, with_new_code, views.teacher_code)


@table.handles("class delete", personal=True)
async def delete(context: Context, arguments: Arguments) -> Reply:
    def remove(tx: Transaction) -> Screen:
        school_class = lookup.taught_class(context, tx)
        if views.SURE not in context.answers:
            raise views.sure_to_delete(school_class, leaving=False)
        classes.delete(tx, school_class.id)
        return views.deleted(school_class)

    reply = await context.tell(remove)
    await context.services.database.scrub()
    return reply


async def _change(
    context: Context, change: Callable[[Transaction, Class], Class], view: Callable[[Class], Screen]
) -> Reply:
    def save(tx: Transaction) -> Class:
        classes.save(tx, changed := change(tx, lookup.taught_class(context, tx)))
        return changed

    return await context.answer(save, view)


async def _put_card(context: Context, get_class: Callable[[Transaction], Class]) -> Reply:
    request, room = context.request, context.request.room
    if not request.can_post:
        raise Refusal(views.nowhere_for_a_card())
    if request.in_group and not (request.is_admin and await request.is_admin()):
        raise Refusal(views.admins_only())

    def place(tx: Transaction) -> tuple[str, Later[Screen], cards.Card | None]:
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
        return school_class.code, screen, placed

    # After a crash the noticeboard puts the card up, so only word of that is owed.
    code, screen, placed = await context.commit(
        place, lambda _: [Reply(voice.card_coming())] if room else ()
    )
    if not request.visit:
        return Reply(screen.value, card=placed)
    # Its pupils may be on this network, where others' wrong guesses must not shut them out.
    context.services.guesses.was_right(request.visit.network, code)
    return Reply(screen.value)


def unused_code(tx: Transaction, length: int = CODE_LENGTH) -> str:
    while classes.with_code(tx, code := new_code(length)):
        pass
    return code


@table.suggests("zone", "class zone")
def zones(context: Context, tx: Transaction) -> Mapping[str, str]:
    return _zones()


@cache
def _zones() -> Mapping[str, str]:
    return {name: name for name in sorted(available_timezones()) if zones_meant(name)}
