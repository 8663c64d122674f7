"""Where someone carries on, who has signed in or opened the page again."""

from contextlib import suppress

from bot.account.commands import with_teachers_code
from bot.chat.context import Context
from bot.chat.screen import Reply, Screen
from bot.guide.commands import machines
from bot.guide.screens import home as views
from bot.guide.screens import menus
from bot.guide.screens.machines import copy_is_waiting
from bot.play.commands import lookup
from bot.play.screens.seated import Board
from bot.school.classes.commands import lookup as classroom
from bot.school.classes.commands import seats, student
from bot.school.classes.operations import queries
from bot.school.classes.rules.standings import Standing
from bot.views.language import with_language_button
from engine.plugins import NotInstalled
from storage import (
    belongings,
    classes,
    learners,
    overview,
    personal_codes,
    seat_requests,
    sign_in_cards,
)
from storage.classes import Role
from storage.database import Transaction


async def carry_on(context: Context, has_signed_in: bool) -> Reply:
    """The sender's open game, or else their classes and what is open, or else their machines."""

    def load(tx: Transaction) -> tuple[Board | None, Screen | None]:
        if (person := context.person(tx)) is None:
            return None, None
        for asked in seat_requests.of_person(tx, person.id, context.now):
            return None, seats.waiting_screen(tx, asked)
        if not has_signed_in and (ballot := student.awaited(context, tx)):
            return None, ballot
        board = last_board(context, tx)
        game = board if board and board.is_under_way else None
        places = [
            (classes.load(tx, class_id), member)
            for class_id, member in classroom.places(context, tx).items()
        ]
        is_own = game and not game.stored.origin.entry_id
        if is_own and not has_signed_in and student.due_to(tx, person.id, context.now):
            game = None
        if not has_signed_in and (game or not places):
            has_copy = game and overview.ready_drafts_of(tx, person.id)
            return game, copy_is_waiting() if has_copy else None
        has_machines = bool(learners.newest_game(tx, person.id))
        # A game of their own, left open, must not hide their homework.
        standings = [] if game and game.stored.origin.entry_id else _open_to(context, tx, places)
        if not has_signed_in:
            return None, views.at_the_same_browser(places, standings, has_machines)
        # A teacher with none is given one below.
        has_code = belongings.has_code(tx, person.id) or any(
            member.role == Role.TEACHER for _, member in places
        )
        is_new = not has_machines and _is_only_listed(tx, person.id, places)
        return game, views.signed_in(places, standings, has_code, has_machines, bool(game), is_new)

    board, greeting = await context.read(load)
    if board:
        reply = Reply(await lookup.shown(context, board), notice=greeting)
    else:
        reply = Reply(greeting or await first_screen(context))
    return await with_teachers_code(context, reply) if has_signed_in else reply


async def first_screen(context: Context) -> Screen:
    """The sender's machines or the welcome and, for all but students, a way to run a class."""
    screen = await machines.home(context)
    places = await context.read(lambda tx: classroom.places(context, tx))
    roles = {each.role for each in places.values()}
    if roles != {Role.STUDENT}:
        screen = menus.with_way_to_teach(screen, teaches=bool(roles))
    return with_language_button(screen)


def last_board(context: Context, tx: Transaction) -> Board | None:
    """The board last touched, unless it is a result that no longer describes its machine."""
    with suppress(NotInstalled):
        last = lookup.last_match(context, tx)
        if last and not overview.has_changed_since(tx, last.id, context.person_id(tx)):
            return lookup.board_of(context, tx, last)
    return None


def _is_only_listed(tx: Transaction, person_id: int, places: views.Places) -> bool:
    """Whether they have a sign-in card and nothing else, as on their first day."""
    if not places or personal_codes.has_own(tx, person_id):
        return False
    return all(
        sign_in_cards.is_used(tx, seat.id) and seat.id not in classes.with_work(tx, seat.class_id)
        for _, seat in places
    )


def _open_to(context: Context, tx: Transaction, places: views.Places) -> list[Standing]:
    return [
        queries.standing_in(tx, round_, member)
        for school_class, member in places
        if member.role == Role.STUDENT
        for round_ in queries.open_rounds(tx, school_class, context.now)
    ]
