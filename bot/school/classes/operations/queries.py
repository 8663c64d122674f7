"""Reads a class's challenges and where its students stand. It does not check who is asking."""

from collections.abc import Sequence
from dataclasses import replace

from bot.school.classes.rules.standings import Round, Standing, Standings
from engine.assessment import cannot_be_beaten
from engine.learners.matchbox import Matchbox
from storage import browsers, challenges, classes, handover, learners, teams
from storage.challenges import Challenge, Entry
from storage.classes import Class, Member, Role
from storage.database import Transaction
from storage.lazy import Later
from storage.learners import Owner, StoredLearner
from storage.teams import TeamEntry


def is_teacher(tx: Transaction, person_id: int, class_id: int) -> bool:
    held = classes.memberships(tx, person_id)
    return any(each.class_id == class_id and each.role == Role.TEACHER for each in held)


def joiners(tx: Transaction, class_id: int, first_id: int = 0) -> list[Member]:
    """The students, and those who have left, in the order of joining from that member on."""
    members = classes.members(tx, class_id, Role.STUDENT, Role.LEFT)
    return sorted((m for m in members if m.joined_at and m.id >= first_id), key=lambda m: m.id)


def in_browsers(tx: Transaction, class_id: int) -> list[Member]:
    """The students who have no chat account to come back by."""
    students = classes.members(tx, class_id, Role.STUDENT)
    return [each for each in students if browsers.is_only_here(tx, each.person_id)]


def round_of(tx: Transaction, challenge: Challenge, now: float) -> Round:
    return Round(classes.load(tx, challenge.class_id), challenge, now)


def load_round(tx: Transaction, challenge_id: int, now: float) -> Round | None:
    challenge = challenges.load(tx, challenge_id)
    return round_of(tx, challenge, now) if challenge else None


def current_rounds(tx: Transaction, school_class: Class, now: float) -> list[Round]:
    """The challenges that are open or waiting to open, oldest first."""
    rounds = (Round(school_class, each, now) for each in challenges.unsettled(tx, school_class.id))
    return [each for each in rounds if not each.is_over]


def open_rounds(tx: Transaction, school_class: Class, now: float) -> list[Round]:
    return [each for each in current_rounds(tx, school_class, now) if not each.is_waiting]


def team_rounds(tx: Transaction, school_class: Class, now: float) -> list[Round]:
    return [each for each in open_rounds(tx, school_class, now) if each.challenge.in_teams]


def opened_rounds(tx: Transaction, school_class: Class, now: float) -> list[Round]:
    """The challenges that are open or over, oldest first."""
    held = challenges.of_class(tx, school_class.id)
    return [Round(school_class, each, now) for each in held if each.opened_at <= now]


def closed_round(
    tx: Transaction, school_class: Class, now: float, format_: str | None = None
) -> Round | None:
    """The challenge that closed last."""
    challenge = challenges.last_closed(tx, school_class.id, now, format_)
    return Round(school_class, challenge, now) if challenge else None


def latest_round(tx: Transaction, school_class: Class, now: float) -> Round | None:
    """The newest open challenge, or else the one that closed last."""
    running = open_rounds(tx, school_class, now)
    return running[-1] if running else closed_round(tx, school_class, now)


def standing_in(tx: Transaction, round_: Round, member: Member) -> Standing:
    entry = challenges.entry_of(tx, round_.challenge.id, member.id)
    return round_.standing(member, entry, _team_of(tx, entry))


def enrolled(tx: Transaction, round_: Round, member: Member) -> Standing:
    """The student's standing, with an entry that is stored."""
    standing = standing_in(tx, round_, member)
    if standing.entry.id:
        return standing
    return replace(standing, entry=challenges.save_entry(tx, standing.entry))


def _team_of(tx: Transaction, entry: Entry | None) -> TeamEntry | None:
    return teams.entry(tx, entry.team_entry_id) if entry and entry.team_entry_id else None


def standings_of(
    tx: Transaction, school_class: Class, member: Member, now: float
) -> list[Standing]:
    """A student's standing in each open challenge, or else in the one that closed last."""
    rounds: Sequence[Round | None] = open_rounds(tx, school_class, now)
    rounds = rounds or [closed_round(tx, school_class, now)]
    return [standing_in(tx, each, member) for each in rounds if each]


def standing_of_entry(tx: Transaction, entry_id: int, now: float) -> Standing:
    entry = challenges.entry(tx, entry_id)
    round_, member = load_round(tx, entry.challenge_id, now), classes.member(tx, entry.member_id)
    assert round_
    assert member
    return Standing(round_, member, entry, _team_of(tx, entry))


def second_attempts(tx: Transaction, one: Member, other: Member, now: float) -> list[Standing]:
    """The entry that was begun later or not at all, in each challenge where both have one."""
    firsts: dict[int, int] = {}
    return [
        standing_of_entry(tx, entry_id, now)
        for challenge_id, entry_id in handover.attempts(tx, one, other)
        if firsts.setdefault(challenge_id, entry_id) != entry_id
    ]


def work_lost(tx: Transaction, one: Member, other: Member, now: float) -> list[Standing]:
    """The attempts that merging these two would delete."""
    return [each for each in second_attempts(tx, one, other, now) if each.entry.started]


def owner_of(standing: Standing) -> tuple[Owner, int]:
    """Whose learner this student plays."""
    if standing.team:
        return Owner.TEAM, standing.team.id
    if standing.round.format.shared:
        return Owner.CHALLENGE, standing.round.challenge.id
    return Owner.ENTRY, standing.entry.id


def learner_of(tx: Transaction, standing: Standing) -> StoredLearner | None:
    return learners.owned_by(tx, *owner_of(standing))


def matchbox_of(tx: Transaction, standing: Standing) -> Matchbox | None:
    """The learner that this student plays, or None if it has yet to be made."""
    return as_matchbox(learner_of(tx, standing))


def contestants(tx: Transaction, school_class: Class) -> Later[list[Member]]:
    return classes.fetch_members(tx, school_class.id, Role.STUDENT, Role.LEFT)


def standings(
    tx: Transaction, round_: Round, among: Later[list[Member]] | None = None
) -> Standings:
    """Everyone's standings. They are worked out on first use, which is for after the read."""
    members, challenge_id = among or contestants(tx, round_.school_class), round_.challenge.id
    entered = teams.entries(tx, challenge_id) if round_.challenge.in_teams else []
    entries = challenges.fetch_entries(tx, challenge_id)
    students = Later(_students, round_, members, entries, entered)
    if (shared := learners.owned_by(tx, Owner.CHALLENGE, challenge_id)) is None:
        return Standings(round_, students, teams=entered if round_.is_pooled else ())
    return Standings(round_, students, Later(_games, shared), Later(_is_done, round_, shared))


def _students(
    round_: Round,
    members: Later[list[Member]],
    fetched: Later[dict[int, Entry]],
    entered: Sequence[TeamEntry],
) -> Sequence[Standing]:
    entries = fetched.value
    by_id: dict[int | None, TeamEntry] = {each.id: each for each in entered}
    team_of = {id_: by_id.get(each.team_entry_id) for id_, each in entries.items()}
    # Results stand when someone leaves afterwards.
    return [
        round_.standing(each, entries.get(each.id), team_of.get(each.id))
        for each in members.value
        if each.role == Role.STUDENT or (round_.is_over and each.id in entries)
    ]


def _games(shared: StoredLearner) -> int:
    return shared.learner.record.games


def _is_done(round_: Round, shared: StoredLearner) -> bool:
    rules, learner = round_.rules, as_matchbox(shared)
    return learner is not None and cannot_be_beaten(learner, rules.starts[0], rules.seat.other)


def latest_standings(tx: Transaction, school_class: Class, now: float) -> Standings | None:
    round_ = latest_round(tx, school_class, now)
    return standings(tx, round_) if round_ else None


def current_standings(tx: Transaction, school_class: Class, now: float) -> list[Standings]:
    members = contestants(tx, school_class)
    return [standings(tx, each, members) for each in current_rounds(tx, school_class, now)]


def as_matchbox(stored: StoredLearner | None) -> Matchbox | None:
    """The learner as a Matchbox, which is the kind that every format makes."""
    return stored.learner if stored and isinstance(stored.learner, Matchbox) else None
