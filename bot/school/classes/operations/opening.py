"""Setting a challenge: now or for later, afresh or as another class had it."""

from dataclasses import dataclass, replace
from random import Random

from bot.school.classes.operations import lineups, queries
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.permissions import taught_class, taught_round
from bot.school.classes.operations.teams import deal
from bot.school.classes.rules.deadlines import is_in_reach
from bot.school.classes.rules.format import Assignment
from bot.school.classes.rules.medals import fitted
from bot.school.classes.rules.plans import Plan
from bot.school.classes.rules.standings import Round
from storage import challenges, teams
from storage.challenges import MOST_AT_ONCE, Challenge
from storage.classes import Class
from storage.database import Transaction

MOST_CHALLENGES = 200


@dataclass(frozen=True)
class Terms:
    """What a challenge asks of its students."""

    format: Assignment
    games: int
    in_teams: bool = False


@dataclass(frozen=True)
class Times:
    """When a challenge opens and closes. By default it opens at once, and has no deadline."""

    opens: int = 0
    deadline: int | None = None


def set_challenge(
    tx: Transaction, actor_id: int, class_id: int, terms: Terms, times: Times, now: float
) -> Round:
    school_class = check_terms(tx, actor_id, class_id, terms, now)
    plan = Challenge(0, class_id, terms.format.name, terms.games, None, None, 0, None)
    plan = replace(plan, in_teams=terms.in_teams, medals_follow=True)
    return _create(tx, school_class, plan, times, now)


def start(
    tx: Transaction, actor_id: int, class_id: int, plan: Plan, now: float, rng: Random | None = None
) -> Round:
    """Sets the challenge that a form describes. It deals `new_teams` only if the class has none."""
    terms, times = (
        Terms(plan.format, plan.games, plan.in_teams),
        Times(plan.opens, plan.deadline(now)),
    )
    if plan.in_teams and plan.new_teams and not teams.of_class(tx, class_id):
        deal(tx, actor_id, class_id, plan.new_teams, rng or Random(), now)
    return set_challenge(tx, actor_id, class_id, terms, times, now)


def repeat(
    tx: Transaction, actor_id: int, challenge_id: int, class_id: int, times: Times, now: float
) -> Round:
    """Sets a challenge again, with its medals. The actor must teach both classes."""
    model = taught_round(tx, actor_id, challenge_id, now).challenge
    school_class = check_room(tx, actor_id, class_id, model.in_teams, now)
    plan = replace(model, paused=False, extra_games=0, latest_extension=None, class_score=0)
    return _create(tx, school_class, plan, times, now)


def check_terms(tx: Transaction, actor_id: int, class_id: int, terms: Terms, now: float) -> Class:
    """The first checks of `set_challenge`, for a caller that has yet to ask for the times."""
    taught_class(tx, actor_id, class_id)
    if terms.games not in terms.format.budgets:
        raise NotAllowed(ClassCause.BAD_BUDGET, rules=terms.format)
    if terms.in_teams and not terms.format.suits_teams:
        raise NotAllowed(ClassCause.NOT_FOR_TEAMS, rules=terms.format)
    return check_room(tx, actor_id, class_id, terms.in_teams, now)


def check_room(tx: Transaction, actor_id: int, class_id: int, in_teams: bool, now: float) -> Class:
    """The checks that the class has room for one more at once, and has teams if need be."""
    school_class = taught_class(tx, actor_id, class_id)
    check_at_once(tx, school_class, now)
    if in_teams and not teams.of_class(tx, class_id):
        raise NotAllowed(ClassCause.NO_TEAMS, school_class=school_class)
    return school_class


def check_at_once(tx: Transaction, school_class: Class, now: float) -> None:
    if len(queries.current_rounds(tx, school_class, now)) >= MOST_AT_ONCE:
        raise NotAllowed(ClassCause.TOO_MANY_AT_ONCE, most=MOST_AT_ONCE)


def _create(
    tx: Transaction, school_class: Class, plan: Challenge, times: Times, now: float
) -> Round:
    # Not in `check_room`, which may run twice, since counting costs more as the class ages.
    if challenges.count(tx, school_class.id) >= MOST_CHALLENGES:
        raise NotAllowed(ClassCause.TOO_MANY_CHALLENGES, most=MOST_CHALLENGES)
    opens = max(times.opens, int(now))
    is_backward = times.deadline is not None and times.deadline <= opens
    if is_backward or not is_in_reach(times.deadline or opens, now):
        raise NotAllowed(ClassCause.OUT_OF_RANGE)
    plan = replace(plan, id=0, class_id=school_class.id, opened_at=opens, deadline=times.deadline)
    for each in queries.current_rounds(tx, school_class, now):
        if _is_twin(each, plan):
            raise NotAllowed(ClassCause.ALREADY_SET, round_=each)
    created = challenges.create(tx, fitted(plan))
    lineups.settle(tx, school_class, now)
    return Round(school_class, created, now)


def _is_twin(round_: Round, plan: Challenge) -> bool:
    """Whether it is the same request sent twice, which nobody could tell apart afterwards."""
    old = round_.challenge
    return (
        (old.format, old.games, old.in_teams) == (plan.format, plan.games, plan.in_teams)
        and max(old.opened_at, int(round_.now)) == plan.opened_at
        and abs((old.deadline or 0) - (plan.deadline or 0)) < 60
    )
