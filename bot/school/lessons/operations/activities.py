"""The steps that put something on the wall, deal teams or set work."""

from dataclasses import dataclass
from enum import StrEnum, auto
from zoneinfo import ZoneInfo

from bot.i18n import Words
from bot.school.classes.operations import challenges, opening, queries
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.teams import deal
from bot.school.classes.rules.format import FORMATS
from bot.school.classes.rules.plans import Plan, days_after
from bot.school.classes.rules.standings import Round
from bot.school.classes.rules.teams import FEWEST, MOST
from bot.school.lessons.operations.plan import Activity, Beat, Classroom, NothingToShow
from bot.school.projector import operations as wall
from storage import class_lessons, classes, teams
from storage.classes import Role
from storage.projectors import Subject

TEAM_SIZE = 5
MORE_MINUTES = 5
PREVIOUS_SLIDE = "previous"


@dataclass(frozen=True)
class Show(Activity):
    subject: Subject

    def show(self, room: Classroom, subject_id: int) -> None:
        wall.put_up(*room.acting, self.subject, 0, room.now)


@dataclass(frozen=True)
class Discuss(Activity):
    """Words on the wall, for work away from the devices."""

    heading: Words
    text: Words

    def show(self, room: Classroom, subject_id: int) -> None:
        wall.discuss(*room.acting, self.heading, self.text, room.now)


@dataclass(frozen=True)
class ShowSolution(Activity):
    game: str

    def show(self, room: Classroom, subject_id: int) -> None:
        wall.show_solution(*room.acting, self.game, room.now)


@dataclass(frozen=True)
class DealTeams(Activity):
    """Shows the teams. A class that has some keeps them."""

    def start(self, room: Classroom, minutes: int) -> int:
        if not teams.of_class(room.tx, room.school_class.id):
            deal(*room.acting, _team_count(room), room.rng, room.now)
        return super().start(room, minutes)

    def show(self, room: Classroom, subject_id: int) -> None:
        wall.put_up(*room.acting, Subject.TEAMS, 0, room.now)


class WorkVerb(StrEnum):
    PAUSE = auto()
    RESUME = auto()
    EXTEND = auto()


@dataclass(frozen=True)
class SetWork(Activity):
    """A challenge, which lasts for the step or, as homework, for some `days`."""

    format: str
    # 0 for the format's usual budget.
    games: int = 0
    in_teams: bool = False
    days: int = 0

    def start(self, room: Classroom, minutes: int) -> int:
        rules, zone = FORMATS[self.format], ZoneInfo(room.school_class.time_zone)
        plan = Plan(
            rules,
            self.games or rules.games,
            self.in_teams,
            minutes=0 if self.days else minutes,
            due=days_after(room.now, self.days, zone) if self.days else 0,
            new_teams=_team_count(room),
        )
        challenge_id = opening.start(*room.acting, plan, room.now, room.rng).challenge.id
        self.show(room, challenge_id)
        return challenge_id

    def show(self, room: Classroom, subject_id: int) -> None:
        wall.put_up(*room.acting, Subject.CHALLENGE, subject_id, room.now)

    def operate(self, room: Classroom, subject_id: int, verb: str) -> None:
        if (round_ := round_of(room, subject_id)) is None or verb not in set(WorkVerb):
            raise NotAllowed(ClassCause.NOT_FOUND)
        if verb == WorkVerb.EXTEND:
            deadline = max(round_.challenge.deadline or 0, int(room.now)) + 60 * MORE_MINUTES
            challenges.extend(room.tx, room.teacher_id, subject_id, 0, deadline, room.now)
        else:
            is_paused = verb == WorkVerb.PAUSE
            challenges.set_paused(room.tx, room.teacher_id, subject_id, is_paused, room.now)

    def stop(self, room: Classroom, subject_id: int) -> None:
        if not self.days:
            _end(room, subject_id)


@dataclass(frozen=True)
class ShowReveal(Activity):
    """Ends the work that one of those steps of that lesson set, and goes through its reveal."""

    lesson: int
    steps: tuple[str, ...]

    def start(self, room: Classroom, minutes: int) -> int:
        subjects = class_lessons.subjects(room.tx, room.school_class.id, self.lesson)
        challenge_id = max(subjects.get(step) or 0 for step in self.steps)
        if round_of(room, challenge_id) is None:
            raise NothingToShow
        _end(room, challenge_id)
        self.show(room, challenge_id)
        return challenge_id

    def show(self, room: Classroom, subject_id: int) -> None:
        place = self._place(room, subject_id)
        slide = place.slide if place else 0
        wall.show_reveal(room.tx, room.teacher_id, subject_id, slide, room.now)

    def beat(self, room: Classroom, subject_id: int) -> Beat | None:
        place = self._place(room, subject_id)
        return Beat.TURN_SLIDE if place and place.slide + 1 < place.slides else None

    def advance(self, room: Classroom, subject_id: int) -> None:
        wall.step_reveal(*room.acting, +1, room.now)

    def operate(self, room: Classroom, subject_id: int, verb: str) -> None:
        if verb == PREVIOUS_SLIDE:
            wall.step_reveal(*room.acting, -1, room.now)

    def _place(self, room: Classroom, challenge_id: int) -> wall.RevealPlace | None:
        place = wall.reveal_place(room.tx, room.school_class, room.now)
        return place if place and place.challenge_id == challenge_id else None


def round_of(room: Classroom, challenge_id: int) -> Round | None:
    """That challenge of the class's, unless it has been deleted."""
    round_ = queries.load_round(room.tx, challenge_id, room.now)
    return round_ if round_ and round_.school_class.id == room.school_class.id else None


def _end(room: Classroom, challenge_id: int) -> None:
    if (round_ := round_of(room, challenge_id)) and not round_.is_over:
        challenges.end(room.tx, room.teacher_id, challenge_id, room.now)


def _team_count(room: Classroom) -> int:
    students = classes.members(room.tx, room.school_class.id, Role.STUDENT)
    # Two teams can tell whose dot is whose on a chart, so a small class works in pairs.
    fewest = 3 if len(students) >= 6 else FEWEST
    return min(max(round(len(students) / TEAM_SIZE), fewest), MOST)
