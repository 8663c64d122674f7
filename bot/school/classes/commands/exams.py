"""Keeps answers from a student who is still to be marked on them, as in a quiz or a tester."""

from bot.chat.context import Context
from bot.chat.screen import Refusal
from bot.school.classes.commands import lookup
from bot.school.classes.operations import queries
from bot.school.classes.rules.format import Assignment
from bot.school.classes.rules.standings import Obstacle, Standing
from bot.school.classes.screens import exams as views
from storage import classes
from storage.classes import Role
from storage.database import Transaction


def unfinished(
    context: Context, tx: Transaction, game: str | None = None, but: Assignment | None = None
) -> Standing | None:
    """The sender's standing in one that asks about this game or, with none, about any.

    A format that itself shows answers passes over its own challenges, with `but`.
    """
    for member in lookup.memberships(context, tx).values():
        if member.role not in (Role.STUDENT, Role.LEFT):
            continue
        for round_ in queries.open_rounds(tx, classes.load(tx, member.class_id), context.now):
            asked = () if round_.format is but else round_.format.asks_about
            is_about = game in asked if game else bool(asked)
            if is_about and _is_to_do(own := queries.standing_in(tx, round_, member)):
                return own
    return None


def require_none(
    context: Context, tx: Transaction, game: str | None = None, but: Assignment | None = None
) -> None:
    if standing := unfinished(context, tx, game, but):
        raise Refusal(views.finish_first(standing))


async def guard(context: Context, game: str | None = None) -> None:
    """Refuses a student who is still to be marked. Call it before showing right moves."""
    await context.read(lambda tx: require_none(context, tx, game))


def _is_to_do(standing: Standing) -> bool:
    if standing.obstacle_to_moving == Obstacle.OVER:
        return False
    # Someone who has left the class can come back to the question that they left open.
    has_more = standing.member.role == Role.STUDENT and standing.entry.started < standing.budget
    return has_more or bool(standing.entry.playing)
