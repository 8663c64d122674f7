"""Where someone carries on, who has signed in or opened the page again."""

from bot.account.commands import with_teachers_code
from bot.chat.context import Context
from bot.chat.screen import Reply, Screen
from bot.guide.screens import home as views
from bot.guide.screens import menus
from bot.play.commands import lookup
from bot.play.screens.board import Board
from bot.school.classes.commands import lookup as classroom
from bot.school.classes.commands import seats
from bot.school.classes.operations import queries
from bot.school.classes.rules.standings import Standing
from storage import classes, personal_codes, seat_requests
from storage.classes import Role
from storage.database import Transaction


async def carry_on(context: Context, has_signed_in: bool) -> Reply:
    """The sender's open game, or else their classes and what is open in them."""

    def load(tx: Transaction) -> tuple[Board | None, Screen | None]:
        if (person := context.person(tx)) is None:
            return None, None
        for asked in seat_requests.of_person(tx, person.id, context.now):
            return None, seats.waiting_screen(tx, asked)
        last = lookup.last_match(context, tx)
        board = lookup.board_of(context, tx, last) if last else None
        game = board if board and board.is_under_way else None
        places = [
            (classes.load(tx, class_id), member)
            for class_id, member in classroom.places(context, tx).items()
        ]
        if not has_signed_in and (game or not places):
            return board, None
        # A game of their own, left open, must not hide their homework.
        standings = [] if game and game.stored.origin.entry_id else _open_to(context, tx, places)
        if not has_signed_in:
            return None, views.at_the_same_browser(places, standings)
        # A teacher with none is given one below.
        has_code = personal_codes.has_own(tx, person.id) or any(
            member.role == Role.TEACHER for _, member in places
        )
        return game, views.signed_in(places, standings, has_code, beside_a_game=bool(game))

    board, greeting = await context.read(load)
    if board:
        reply = Reply(await lookup.shown(context, board), notice=greeting)
    else:
        reply = Reply(greeting or menus.welcome())
    return await with_teachers_code(context, reply) if has_signed_in else reply


def _open_to(context: Context, tx: Transaction, places: views.Places) -> list[Standing]:
    return [
        queries.standing_in(tx, round_, member)
        for school_class, member in places
        if member.role == Role.STUDENT
        for round_ in queries.open_rounds(tx, school_class, context.now)
    ]
