"""A teacher's home for a class: its buttons, its settings, and the way to its page."""

from collections.abc import AsyncIterator, Callable
from dataclasses import replace

from bot.account.commands import site_url
from bot.account.screens import page_path
from bot.chat.browsers import digest_of
from bot.chat.codes import new_code
from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Reply, Screen
from bot.school.classes.commands import lookup
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.commands.student import welcome
from bot.school.classes.operations import classes as operations
from bot.school.classes.operations import queries, reports
from bot.school.classes.screens import home as views
from bot.school.classes.screens.class_actions import (
    MakePageLink,
    SetLocked,
    SetNotices,
    ShowClass,
    ShowSettings,
)
from storage import notices, page_links
from storage.classes import Class, Role
from storage.database import Transaction

router = Router(families={"class": "show"})
# Over 128 bits.
LINK_LENGTH = 26


@router.handles("class show", personal=True)
async def show(context: Context, arguments: Arguments) -> Reply:
    school_class, member = await context.read(lambda tx: lookup.my_class(context, tx))
    if member.role == Role.TEACHER:
        return Reply(await _home(context, school_class.id))
    return Reply(await context.read(lambda tx: welcome(tx, school_class, member.id, context.now)))


@router.button(ShowClass)
async def press_home(context: Context, action: ShowClass) -> Reply:
    return Reply(await _home(context, action.class_id), in_place=True)


@router.button(SetLocked)
async def set_locked(context: Context, action: SetLocked) -> Reply:
    def save(tx: Transaction) -> Screen:
        as_sender(context, tx, operations.set_locked, action.class_id, bool(action.locked))
        return _fetch_home(context, tx, action.class_id)()

    return await context.tell(save, in_place=True)


@router.button(ShowSettings)
async def show_settings(context: Context, action: ShowSettings) -> Reply:
    def load(tx: Transaction) -> Screen:
        return _settings(context, tx, lookup.require_teacher(context, tx, action.class_id))

    return Reply(await context.read(load), in_place=True)


@router.button(SetNotices)
async def set_notices(context: Context, action: SetNotices) -> Reply:
    def save(tx: Transaction) -> Screen:
        changed = as_sender(context, tx, operations.set_notices, action.class_id, bool(action.on))
        return _settings(context, tx, changed)

    return await context.tell(save, in_place=True)


@router.button(MakePageLink)
async def make_page_link(context: Context, action: MakePageLink) -> Reply:
    if context.request.visit:
        return Reply(await _home(context, action.class_id), in_place=True)

    def give(tx: Transaction) -> Screen:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        url, secret = site_url(context), new_code(LINK_LENGTH)
        page_links.create(tx, context.person_id(tx), digest_of(secret), context.now)
        # Nothing after a # is sent with a GET, so no preview, scanner or proxy's log gets it.
        address = f"{url}/open/{school_class.id}#{secret}"
        return views.page_link(school_class, address, page_links.MINUTES)

    # An owed reply is written to disk, where the secret must be only as a hash.
    owed = [Reply(views.link_not_kept(action.class_id), personal=True)]
    return Reply(await context.commit(give, owes=lambda _: owed), personal=True)


async def following(context: Context, class_id: int) -> AsyncIterator[Reply]:
    """The home, as the message after a new class's card."""
    yield Reply(await _home(context, class_id), personal=True)


async def _home(context: Context, class_id: int) -> Screen:
    return await context.read_many(
        lambda tx: _fetch_home(context, tx, class_id), lambda write: write()
    )


def _fetch_home(context: Context, tx: Transaction, class_id: int) -> Callable[[], Screen]:
    report = as_sender(context, tx, reports.roster, class_id, 0, context.now)
    current = queries.current_rounds(tx, report.school_class, context.now)

    def write() -> Screen:
        screen = views.home(report, current, bool(context.services.site.url))
        if context.request.visit and not report.school_class.is_demo:
            return replace(screen, leads_to=page_path(class_id))
        return screen

    return write


def _settings(context: Context, tx: Transaction, school_class: Class) -> Screen:
    return views.settings(school_class, notices.are_on_in(tx, school_class.id), context.now)
