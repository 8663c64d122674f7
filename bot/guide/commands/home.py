"""Where someone carries on, who has signed in or opened the page again."""

from bot.chat.context import Context
from bot.chat.screen import Reply, Screen
from bot.commands import lookup
from bot.commands.classroom import lookup as classroom
from bot.school.standings import Standing
from bot.views import homecoming as views
from bot.views import menus
from bot.views.board import Board
from storage import browsers, classes
from storage.classes import Role
from storage.database import Transaction


async def carry_on(context: Context, has_signed_in: bool) -> Reply:
    """Their open game, or else their classes and what is open in them."""

    def load(tx: Transaction) -> tuple[Board | None, Screen | None]:
        if (person := context.person(tx)) is None:
            return None, None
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
            return None, views.home(places, standings)
        has_code = browsers.has_code(tx, person.id)
        return game, views.signed_in(places, standings, has_code, beside_a_game=bool(game))

    board, greeting = await context.read(load)
    if board:
        return Reply(await lookup.shown(context, board), notice=greeting)
    return Reply(greeting or menus.welcome())


def _open_to(context: Context, tx: Transaction, places: views.Places) -> list[Standing]:
    return [
        classroom.standing_in(tx, round_, member)
        for school_class, member in places
        if member.role == Role.STUDENT
        for round_ in classroom.open_rounds(tx, school_class, context.now)
    ]
