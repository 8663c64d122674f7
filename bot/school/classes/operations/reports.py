"""Reads a class's roster and its mark book, for its teachers."""

from functools import partial

from bot.school.classes.operations import queries
from bot.school.classes.operations.permissions import taught_class
from bot.school.classes.rules.reports import MarkBook, Roster
from bot.school.classes.rules.standings import Round
from storage import classes, seat_requests
from storage.classes import Class, Member
from storage.database import Database, Transaction
from storage.lazy import Later


def roster(tx: Transaction, actor_id: int, class_id: int, challenge_id: int, now: float) -> Roster:
    """The roster in that challenge if it is open, and otherwise in the latest."""
    school_class = taught_class(tx, actor_id, class_id)
    running = queries.open_rounds(tx, school_class, now)
    asked = next((each for each in running if each.challenge.id == challenge_id), None)
    shown = asked or queries.latest_round(tx, school_class, now)
    standings = queries.standings(tx, shown) if shown else None
    asking = len(seat_requests.of_class(tx, class_id, now))
    return Roster(school_class, standings, running, asking, classes.fetch_members(tx, class_id))


async def mark_book(database: Database, actor_id: int, class_id: int, now: float) -> MarkBook:
    """The marks so far. Each challenge has a read of its own, so that moves get turns between."""

    def fetch(tx: Transaction) -> tuple[Class, Later[list[Member]], list[Round]]:
        found = taught_class(tx, actor_id, class_id)
        return found, queries.contestants(tx, found), queries.opened_rounds(tx, found, now)

    school_class, members, rounds = await database.read(fetch)
    reads = (partial(queries.standings, round_=each, among=members) for each in rounds)
    return MarkBook(school_class, members.value, [await database.read(each) for each in reads])
