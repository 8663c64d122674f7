"""Reads a class's roster, its mark book and a student's record, for its teachers."""

from functools import partial

from bot.school.classes.operations import queries
from bot.school.classes.operations.permissions import taught_class, taught_student
from bot.school.classes.rules.reports import MarkBook, Roster
from bot.school.classes.rules.standings import Round, Standing
from storage import classes, seat_requests
from storage.classes import Class, Member
from storage.database import Database, Transaction
from storage.lazy import Later


def roster(tx: Transaction, actor_id: int, class_id: int, challenge_id: int, now: float) -> Roster:
    """The roster in that challenge, open or closed, or else in the latest."""
    school_class = taught_class(tx, actor_id, class_id)
    running = queries.open_rounds(tx, school_class, now)
    asked = _opened(tx, school_class, challenge_id, now)
    shown = asked or queries.latest_round(tx, school_class, now)
    standings = queries.standings(tx, shown) if shown else None
    asking = len(seat_requests.of_class(tx, class_id, now))
    members, closed = (
        classes.fetch_members(tx, class_id),
        queries.closed_round(tx, school_class, now),
    )
    return Roster(school_class, standings, running, asking, members, closed)


def some_marks(
    tx: Transaction, actor_id: int, class_id: int, last_id: int, most: int, now: float
) -> MarkBook:
    """The marks in `most` challenges, up to the one with `last_id`, or else up to the newest."""
    school_class = taught_class(tx, actor_id, class_id)
    rounds = queries.opened_rounds(tx, school_class, now)
    ends = {each.challenge.id: at for at, each in enumerate(rounds, start=1)}
    end = ends.get(last_id, len(rounds))
    start, members = max(end - most, 0), queries.contestants(tx, school_class)
    shown = [queries.standings(tx, each, members) for each in rounds[start:end]]
    earlier, later = rounds[:start], rounds[end : end + most]
    return MarkBook(
        school_class, members, shown, earlier[-1] if earlier else None, later[-1] if later else None
    )


def record(tx: Transaction, actor_id: int, member_id: int, now: float) -> list[Standing]:
    """A student's standing in each challenge that has opened, newest first."""
    member = taught_student(tx, actor_id, member_id, or_removed=True)
    rounds = queries.opened_rounds(tx, classes.load(tx, member.class_id), now)
    return [queries.standing_in(tx, each, member) for each in reversed(rounds)]


async def mark_book(database: Database, actor_id: int, class_id: int, now: float) -> MarkBook:
    """The marks so far. Each challenge has a read of its own, so that moves get turns between."""

    def fetch(tx: Transaction) -> tuple[Class, Later[list[Member]], list[Round]]:
        found = taught_class(tx, actor_id, class_id)
        return found, queries.contestants(tx, found), queries.opened_rounds(tx, found, now)

    school_class, members, rounds = await database.read(fetch)
    reads = (partial(queries.standings, round_=each, among=members) for each in rounds)
    return MarkBook(school_class, members.value, [await database.read(each) for each in reads])


def _opened(tx: Transaction, school_class: Class, challenge_id: int, now: float) -> Round | None:
    found = queries.load_round(tx, challenge_id, now)
    is_ours = found and found.school_class.id == school_class.id and not found.is_waiting
    return found if is_ours else None
