"""The roster and the mark book as values, which a chat, a file or a page puts into words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.school.classes.rules.names import pairs_in
from bot.school.classes.rules.standings import Round, Standing, Standings, Trouble
from engine.keyboards import name_order
from storage.classes import Class, Member, Role
from storage.lazy import Lazy


class State(Enum):
    """What most needs saying about a member who is in no `Trouble`."""

    TEACHER = auto()
    REMOVED = auto()
    NO_CHALLENGE = auto()
    RELEASED = auto()
    NOT_STARTED = auto()
    AT_WORK = auto()
    FINISHED = auto()


@dataclass(frozen=True)
class RosterRow:
    member: Member
    standing: Standing | None

    @property
    def state(self) -> State | Trouble:
        if self.member.role != Role.STUDENT:
            return State.TEACHER if self.member.role == Role.TEACHER else State.REMOVED
        if (standing := self.standing) is None:
            return State.NO_CHALLENGE
        if not standing.entry.started:
            return State.RELEASED if standing.entry.released else State.NOT_STARTED
        return standing.trouble or (State.FINISHED if standing.has_finished else State.AT_WORK)


@dataclass(frozen=True)
class Roster:
    school_class: Class
    # The challenge that the rows are about, and all that are open.
    standings: Standings | None
    running: Sequence[Round]
    seat_requests: int
    members: Lazy[list[Member]] = Lazy()
    last_closed: Round | None = None

    @property
    def offered(self) -> list[Round]:
        """The challenges to choose among: all that are open, and the one that closed last."""
        return [*self.running, *filter(None, [self.last_closed])]

    @property
    def rows(self) -> list[RosterRow]:
        """A row for each member who has not left. Those who most need the teacher come first."""
        students = self.standings.students if self.standings else ()
        by_id = {each.member.id: each for each in students}
        listed = (each for each in self.members if each.role != Role.LEFT)
        return sorted((RosterRow(each, by_id.get(each.id)) for each in listed), key=_urgency)

    @property
    def namesakes(self) -> int:
        """The number of pairs who share a name. A demo's scripted students all do."""
        return 0 if self.school_class.is_demo else len(pairs_in(self.members))


@dataclass(frozen=True)
class MarkRow:
    member: Member
    # One for each of the mark book's challenges.
    results: Sequence[Standing | None]


@dataclass(frozen=True)
class MarkBook:
    school_class: Class
    # The students, and those who have left.
    members: Lazy[list[Member]] = Lazy()
    challenges: Sequence[Standings] = ()
    # If it has only some of the challenges: the last of the pages on either side.
    earlier: Round | None = None
    later: Round | None = None

    @property
    def students(self) -> list[Member]:
        return [each for each in self.members if each.role == Role.STUDENT]

    @property
    def namesakes(self) -> set[int]:
        """The ids of the students whom only an alias tells apart."""
        students = self.students
        counts = Counter(each.name.casefold() for each in students)
        return {each.id for each in students if counts[each.name.casefold()] > 1}

    @property
    def rows(self) -> list[MarkRow]:
        """A row for each student, by name. Someone who has left keeps one if they have a result."""
        columns = [{each.member.id: each for each in held.students} for held in self.challenges]
        rows = (
            MarkRow(member, [each.get(member.id) for each in columns])
            for member in sorted(self.members, key=_by_name)
        )
        return [each for each in rows if each.member.role == Role.STUDENT or any(each.results)]


def _urgency(row: RosterRow) -> tuple[bool, ...]:
    own = row.standing
    started, finished = (bool(own.entry.started), own.has_finished) if own else (False, False)
    return row.member.role != Role.STUDENT, not (own and own.trouble), started, finished


def _by_name(member: Member) -> tuple[bool, str, str]:
    # Someone who has left has no name, and comes last so as not to shift the others' rows.
    return not member.name, name_order(member.name), member.alias
