"""Dealing a class into teams, moving a student, and sharing out an absentee's games."""

from dataclasses import replace
from random import Random

from bot.i18n import reading_in
from bot.school.classes.operations import lineups, news, projecting, queries
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.permissions import taught_class, taught_round, taught_student
from bot.school.classes.rules.standings import Standing
from bot.school.classes.rules.teams import FEWEST, MOST, new_names
from storage import challenges, classes, team_lists, teams
from storage.classes import Class, Role
from storage.database import Transaction
from storage.projectors import Subject


def deal(
    tx: Transaction, actor_id: int, class_id: int, count: int | None, rng: Random, now: float
) -> Class:
    """Deals the students into new, fixed teams: `count` of them, or as many as there were."""
    school_class = taught_class(tx, actor_id, class_id)
    if not (count := count or len(teams.of_class(tx, class_id))):
        raise NotAllowed(ClassCause.NO_TEAMS, school_class=school_class)
    if not FEWEST <= count <= MOST:
        raise NotAllowed(ClassCause.OUT_OF_RANGE)
    rounds = queries.current_rounds(tx, school_class, now)
    in_use = {team.name for each in rounds for team in teams.entries(tx, each.challenge.id)}
    with reading_in(school_class.language):
        dealt = teams.replace_all(tx, class_id, new_names(count, in_use, rng))
    students = classes.members(tx, class_id, Role.STUDENT)
    rng.shuffle(students)
    for number, student in enumerate(students):
        teams.put(tx, student.id, dealt[number % count].id)
    lineups.settle(tx, school_class, now)
    news.tell_of_teams(tx, class_id)
    team_lists.announce(tx, class_id)
    return set_picking(tx, actor_id, class_id, False, now)


def set_picking(tx: Transaction, actor_id: int, class_id: int, picks: bool, now: float) -> Class:
    """Says whether students may choose their own teams, and puts the teams on the projector."""
    school_class = replace(taught_class(tx, actor_id, class_id), picks_teams=picks)
    if not teams.of_class(tx, class_id):
        raise NotAllowed(ClassCause.NO_TEAMS, school_class=school_class)
    classes.save(tx, school_class)
    projecting.choose(tx, school_class, now, Subject.TEAMS)
    return school_class


def move(tx: Transaction, actor_id: int, member_id: int, team_id: int, now: float) -> None:
    member = taught_student(tx, actor_id, member_id)
    class_id = member.class_id
    if all(each.id != team_id for each in teams.of_class(tx, class_id)):
        raise NotAllowed(ClassCause.NOT_FOUND)
    teams.put(tx, member_id, team_id)
    lineups.settle(tx, classes.load(tx, class_id), now)
    if member.team_id != team_id:
        news.tell_of_teams(tx, class_id, member_id)
        team_lists.outdate(tx, class_id)


def set_released(
    tx: Transaction, actor_id: int, challenge_id: int, member_id: int, released: bool, now: float
) -> Standing:
    """Gives a student's unused games to their team-mates, or gives them back."""
    round_, member = taught_round(tx, actor_id, challenge_id, now), classes.member(tx, member_id)
    if member is None or member.class_id != round_.school_class.id:
        raise NotAllowed(ClassCause.NOT_FOUND)
    standing = queries.standing_in(tx, round_, member)
    if round_.is_over or not standing.pool:
        raise NotAllowed(ClassCause.NO_TEAM_CHALLENGE)
    challenges.save_entry(tx, replace(standing.entry, released=int(released)))
    lineups.settle(tx, round_.school_class, now)
    return queries.standing_in(tx, round_, member)
