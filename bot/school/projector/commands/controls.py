"""A teacher's controls for the projector: its link, and what is on it."""

import secrets

from bot.chat.context import Context
from bot.chat.options import Arguments, Choice
from bot.chat.screen import Refusal, Reply, Screen
from bot.chat.table import Table
from bot.commands.browsers import site_url
from bot.commands.classroom import lookup, projected
from bot.school.standings import Round
from bot.views import voice
from bot.views.classroom import remote as views
from bot.views.classroom.remote import Project, RevokeScreen, ShowRemote
from bot.views.summaries import OPTION_HELP, SUMMARIES
from storage import challenges, projectors
from storage.classes import Class
from storage.database import Transaction
from storage.projectors import Subject

table = Table(summaries=SUMMARIES)
REVOKE = Choice("revoke", OPTION_HELP["class screen"], ["revoke"], {"off": "revoke"})


@table.handles("class screen", REVOKE, personal=True)
async def screen(context: Context, arguments: Arguments) -> Reply:
    def give(tx: Transaction) -> Screen:
        school_class = lookup.taught_class(context, tx)
        if arguments.get(REVOKE):
            return _revoke(tx, school_class)
        return remote(context, tx, school_class)

    return await context.tell(give)


@table.button(ShowRemote)
async def turn_remote(context: Context, action: ShowRemote) -> Reply:
    def give(tx: Transaction) -> Screen:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        return remote(context, tx, school_class, action.page)

    return await context.tell(give, in_place=True)


@table.button(Project)
async def project(context: Context, action: Project) -> Reply:
    def save(tx: Transaction) -> Screen:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        on_offer = views.choices(_opened(context, tx, school_class))
        if (action.subject, action.challenge_id) not in on_offer:
            raise Refusal(voice.lapsed())
        subject, challenge_id = Subject(action.subject), action.challenge_id or None
        projected.choose(tx, school_class, context.now, subject, challenge_id)
        return remote(context, tx, school_class, action.page)

    return await context.tell(save, in_place=True)


@table.button(RevokeScreen)
async def revoke(context: Context, action: RevokeScreen) -> Reply:
    def save(tx: Transaction) -> Screen:
        return _revoke(tx, lookup.require_teacher(context, tx, action.class_id))

    return await context.tell(save, in_place=True)


def remote(context: Context, tx: Transaction, school_class: Class, page: int = 0) -> Screen:
    """Makes the link, if the class has none."""
    url, token = site_url(context), secrets.token_hex(16)
    address = f"{url}/screen/{projectors.token_of(tx, school_class.id, token)}"
    shown = projected.current(tx, school_class, context.now)
    return views.remote(school_class, address, _opened(context, tx, school_class), shown, page)


def _opened(context: Context, tx: Transaction, school_class: Class) -> list[Round]:
    held = challenges.of_class(tx, school_class.id)
    rounds = (Round(school_class, each, context.now) for each in held)
    return [each for each in rounds if not each.is_waiting]


def _revoke(tx: Transaction, school_class: Class) -> Screen:
    projectors.revoke(tx, school_class.id)
    return views.revoked()
