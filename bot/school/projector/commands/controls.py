"""A teacher's controls for the projector: its link, and what is on it."""

from bot.account.commands import site_url
from bot.chat.context import Context
from bot.chat.options import Arguments, Choice
from bot.chat.router import Router
from bot.chat.screen import Reply, Screen
from bot.school.classes.commands import lookup
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.operations import projecting, queries
from bot.school.classes.operations.permissions import taught_round
from bot.school.projector import operations
from bot.school.projector.screens import controls as views
from bot.school.projector.screens.controls import Project, RevokeScreen, ShowControls, ShowSlide
from bot.views.summaries import OPTION_HELP
from storage.classes import Class
from storage.database import Transaction

router = Router()
REVOKE = Choice("revoke", OPTION_HELP["class screen"], ["revoke"], {"off": "revoke"})


@router.handles("class screen", REVOKE, personal=True)
async def screen(context: Context, arguments: Arguments) -> Reply:
    def give(tx: Transaction) -> Screen:
        school_class = lookup.taught_class(context, tx)
        if arguments.get(REVOKE):
            return _revoke(context, tx, school_class.id)
        return controls_for(context, tx, school_class)

    return await context.tell(give)


@router.button(ShowControls)
async def turn_page(context: Context, action: ShowControls) -> Reply:
    def give(tx: Transaction) -> Screen:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        return controls_for(context, tx, school_class, action.page)

    return await context.tell(give, in_place=True)


@router.button(Project)
async def project(context: Context, action: Project) -> Reply:
    def save(tx: Transaction) -> Screen:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        chosen = school_class.id, action.subject, action.challenge_id
        as_sender(context, tx, operations.put_up, *chosen, context.now)
        return controls_for(context, tx, school_class, action.page)

    return await context.tell(save, in_place=True)


@router.button(ShowSlide)
async def show_slide(context: Context, action: ShowSlide) -> Reply:
    def save(tx: Transaction) -> Screen:
        round_ = as_sender(context, tx, taught_round, action.challenge_id, context.now)
        as_sender(
            context, tx, operations.show_reveal, action.challenge_id, action.slide, context.now
        )
        return controls_for(context, tx, round_.school_class)

    return await context.tell(save, in_place=True)


@router.button(RevokeScreen)
async def revoke(context: Context, action: RevokeScreen) -> Reply:
    def save(tx: Transaction) -> Screen:
        return _revoke(context, tx, action.class_id)

    return await context.tell(save, in_place=True)


def controls_for(context: Context, tx: Transaction, school_class: Class, page: int = 0) -> Screen:
    """The projector's controls. This makes the class's link, if it has none."""
    address = site_url(context) + as_sender(context, tx, operations.link, school_class.id)
    shown = projecting.current(tx, school_class, context.now)
    opened = queries.opened_rounds(tx, school_class, context.now)
    place = operations.reveal_place(tx, school_class, context.now)
    return views.controls(school_class, address, opened, shown, place, page)


def _revoke(context: Context, tx: Transaction, class_id: int) -> Screen:
    as_sender(context, tx, operations.revoke, class_id)
    return views.revoked()
