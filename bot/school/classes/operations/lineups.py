"""Keeps every student in a team, and each team's games shared fairly among its members."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.school.classes.operations import queries
from bot.school.classes.rules.standings import Round
from bot.school.classes.rules.teams import shared_out
from storage import cards, challenges, classes, matches, teams
from storage.challenges import Entry
from storage.classes import Class, Member, Role
from storage.database import Transaction
from storage.teams import TeamEntry


def settle(tx: Transaction, school_class: Class, now: float) -> None:
    """Updates teams and shares. Call it after a change of students, their teams or their games."""
    students = _with_teams(tx, school_class)
    for round_ in queries.current_rounds(tx, school_class, now):
        if round_.challenge.in_teams:
            _line_up(tx, round_, students)
    cards.outdate(tx, school_class.id)


def _with_teams(tx: Transaction, school_class: Class) -> list[Member]:
    """The students, if the class has teams. Any who had none have joined the smallest."""
    if not (dealt := teams.of_class(tx, school_class.id)):
        return []
    students = classes.members(tx, school_class.id, Role.STUDENT)
    sizes = Counter(each.team_id for each in students)
    for number, student in enumerate(students):
        if student.team_id is None:
            smallest = min(dealt, key=lambda team: sizes[team.id])
            teams.put(tx, student.id, smallest.id)
            sizes[smallest.id] += 1
            students[number] = replace(student, team_id=smallest.id)
    return students


def _line_up(tx: Transaction, round_: Round, students: Sequence[Member]) -> None:
    entered, stored = _entered(tx, round_), challenges.entries(tx, round_.challenge.id)
    for gone in stored.keys() - {each.id for each in students}:
        if not stored[gone].started:
            challenges.delete_entry(tx, stored[gone].id)
    by_team = {each.team_id: each.id for each in entered if each.team_id}
    lineups: dict[int, list[Entry]] = {each.id: [] for each in entered}
    for student in sorted(students, key=lambda each: each.id):
        standing = round_.standing(student, stored.get(student.id))
        # While it waits for someone's extension, a newcomer must not take a share of their games.
        if standing.joined_later:
            continue
        entry = standing.entry
        place = (
            by_team.get(student.team_id or 0)
            or entry.team_entry_id
            or min(lineups, key=lambda id_: len(lineups[id_]))
        )
        if place != entry.team_entry_id:
            entry = _moved(tx, entry) if round_.is_pooled else entry
        lineups[place].append(replace(entry, team_entry_id=place))
    for team in teams.entries(tx, round_.challenge.id):
        lineup = lineups[team.id]
        for entry in shared_out(round_.games, team.started, lineup) if round_.is_pooled else lineup:
            if entry != stored.get(entry.member_id):
                challenges.save_entry(tx, entry)


def _entered(tx: Transaction, round_: Round) -> list[TeamEntry]:
    """The challenge's teams. It follows the class's until a game starts, and then keeps its own."""
    challenge = round_.challenge
    entered, dealt = teams.entries(tx, challenge.id), teams.of_class(tx, challenge.class_id)
    if any(each.started or each.team_id for each in entered):
        return entered
    teams.enter(tx, challenge.id, dealt, round_.format.untaught_score)
    return teams.entries(tx, challenge.id)


def _moved(tx: Transaction, entry: Entry) -> Entry:
    """An open game is with the old team's learner, so it is called off and given back."""
    if entry.playing and entry.team_entry_id:
        matches.delete_open(tx, entry.id)
        old = teams.entry(tx, entry.team_entry_id)
        teams.save_entry(tx, replace(old, started=old.started - 1))
        entry = replace(entry, started=entry.started - 1, playing=0)
    quota = entry.quota if entry.started else None
    return replace(entry, started_elsewhere=entry.started, quota=quota)
