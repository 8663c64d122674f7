"""Running a challenge that has been set: pause, extend, medals, end, delete."""

from dataclasses import replace

from bot.school.classes.operations import lineups, news, queries
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.opening import check_at_once
from bot.school.classes.operations.permissions import taught_round, taught_student
from bot.school.classes.rules.deadlines import is_in_reach
from bot.school.classes.rules.format import MOST_GAMES
from bot.school.classes.rules.medals import HIGHEST, fitted
from bot.school.classes.rules.standings import Round, Standing
from storage import challenges
from storage.challenges import Challenge
from storage.database import Transaction


def set_paused(
    tx: Transaction, actor_id: int, challenge_id: int, paused: bool, now: float
) -> Round:
    round_ = _running(tx, actor_id, challenge_id, now)
    news.tell_of_pause(tx, round_, paused)
    return _save(tx, round_, replace(round_.challenge, paused=paused))


def set_medals(
    tx: Transaction, actor_id: int, challenge_id: int, gold: int, silver: int, now: float
) -> Round:
    round_ = taught_round(tx, actor_id, challenge_id, now)
    if not round_.format.medals:
        raise NotAllowed(ClassCause.NO_MEDALS)
    if gold < silver:
        raise NotAllowed(ClassCause.GOLD_BELOW_SILVER)
    if silver < 0 or gold > HIGHEST:
        raise NotAllowed(ClassCause.OUT_OF_RANGE)
    changed = replace(round_.challenge, gold=gold, silver=silver, medals_follow=False)
    return _save(tx, round_, changed)


def extend(
    tx: Transaction, actor_id: int, challenge_id: int, more: int, deadline: int | None, now: float
) -> Round:
    """Gives everyone `more` games, a new deadline, or both. A deadline reopens what has closed."""
    round_ = extendable(tx, actor_id, challenge_id, more, now)
    old = round_.challenge
    _check_extension(round_, more, old.deadline, deadline)
    new = replace(old, extra_games=old.extra_games + more, deadline=deadline or old.deadline)
    return _save(tx, round_, fitted(new) if more else new)


def extend_for(
    tx: Transaction,
    actor_id: int,
    challenge_id: int,
    member_id: int,
    more: int,
    deadline: int | None,
    now: float,
) -> Standing:
    """Gives one student `more` games, a later deadline than the class's, or both."""
    round_ = extendable(tx, actor_id, challenge_id, more, now)
    if (member := taught_student(tx, actor_id, member_id)).class_id != round_.school_class.id:
        raise NotAllowed(ClassCause.NOT_FOUND)
    standing = queries.standing_in(tx, round_, member)
    _check_extension(round_, more, standing.deadline, deadline)
    if deadline and deadline <= (round_.challenge.deadline or deadline):
        raise NotAllowed(ClassCause.NOT_AN_EXTENSION)
    old = standing.entry
    new = replace(old, extra_games=old.extra_games + more, deadline=deadline or old.deadline)
    challenges.save_entry(tx, new)
    challenges.reschedule(tx, round_.challenge)
    lineups.settle(tx, round_.school_class, now)
    return queries.standing_in(tx, taught_round(tx, actor_id, challenge_id, now), member)


def extendable(tx: Transaction, actor_id: int, challenge_id: int, more: int, now: float) -> Round:
    """The checks of an extension that need no deadline, for a caller that has yet to ask it."""
    round_ = taught_round(tx, actor_id, challenge_id, now)
    if more and not round_.format.takes_more:
        raise NotAllowed(ClassCause.FIXED_LENGTH, title=round_.format.title)
    if round_.is_over:
        check_at_once(tx, round_.school_class, now)
    return round_


def end(tx: Transaction, actor_id: int, challenge_id: int, now: float) -> Round:
    """Closes a challenge. One that `is_waiting` is deleted, and returned as it was."""
    if (round_ := _running(tx, actor_id, challenge_id, now)).is_waiting:
        return delete(tx, actor_id, challenge_id, now)
    challenges.end(tx, round_.challenge, now)
    return taught_round(tx, actor_id, challenge_id, now)


def delete(tx: Transaction, actor_id: int, challenge_id: int, now: float) -> Round:
    """Deletes a challenge, open or not, with all its work and marks. Returns it as it was."""
    round_ = taught_round(tx, actor_id, challenge_id, now)
    news.tell_of_deletion(tx, round_)
    challenges.delete(tx, round_.challenge)
    return round_


def _running(tx: Transaction, actor_id: int, challenge_id: int, now: float) -> Round:
    if (round_ := taught_round(tx, actor_id, challenge_id, now)).is_over:
        raise NotAllowed(ClassCause.HAS_CLOSED, round_=round_)
    return round_


def _check_extension(round_: Round, more: int, old: int | None, new: int | None) -> None:
    is_possible = new is None or (new > round_.now and is_in_reach(new, round_.now))
    if not (0 <= more <= MOST_GAMES and is_possible):
        raise NotAllowed(ClassCause.OUT_OF_RANGE)
    if new is None and old and old <= round_.now:
        raise NotAllowed(ClassCause.NEEDS_A_DEADLINE)
    if new is None and not more:
        raise NotAllowed(ClassCause.NOTHING_TO_EXTEND, takes_more=round_.format.takes_more)


def _save(tx: Transaction, round_: Round, changed: Challenge) -> Round:
    challenges.save(tx, changed)
    lineups.settle(tx, round_.school_class, round_.now)
    return replace(round_, challenge=changed)
