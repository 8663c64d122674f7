"""Who may look inside a challenge's learners."""

from bot.chat.context import Context
from bot.school.classes.commands import lookup
from bot.school.classes.operations import queries
from bot.school.classes.screens import owners
from bot.views.owners import Showing
from storage import teams
from storage.classes import Role
from storage.database import Transaction
from storage.lazy import Later
from storage.learners import Owner, StoredLearner


def terms(context: Context, tx: Transaction, stored: StoredLearner) -> Later[Showing] | None:
    """How the sender is shown it. None if they may not be, or it is no challenge's."""
    match stored.owner:
        case Owner.ENTRY:
            standing = queries.standing_of_entry(tx, stored.owner_id, context.now)
            if standing.member.person_id == context.person_id(tx):
                return Later(owners.own_entry, standing.round)
            if lookup.teaches(context, tx, standing.member.class_id):
                return Later(owners.students_entry, standing.round, standing.member.alias)
        case Owner.TEAM:
            # A team's cups are for its members and their teachers.
            team = teams.entry(tx, stored.owner_id)
            own = lookup.find_standing(context, tx, team.challenge_id)
            if own and (own.member.role == Role.TEACHER or own.team == team):
                return Later(owners.team_entry, own.round, team.name)
        case Owner.CHALLENGE:
            if own := lookup.find_standing(context, tx, stored.owner_id):
                return Later(owners.class_entry, own.round)
    return None
