"""Now: each student's progress in one challenge, and the controls beside the table."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from bot.chat.text import Text, inline
from bot.i18n import LANGUAGES, _, lazy, ngettext
from bot.school.classes.rules.names import pairs_in
from bot.school.classes.rules.reports import Roster, RosterRow
from bot.school.classes.rules.standings import Progress, Round, Standing, Standings, Trouble
from bot.school.classes.rules.teams import FEWEST, MOST
from bot.school.classes.rules.zones import listed_zones
from bot.school.classes.screens import phrases
from bot.school.classes.screens.gradebook import STATUSES
from bot.school.classes.screens.join_link import join_link
from bot.school.projector.operations import RevealPlace
from bot.school.projector.screens import controls
from engine.keyboards import name_order
from storage.classes import Role
from storage.projectors import Projected, Subject
from storage.seat_requests import SeatRequest
from storage.teams import Team

# Of seat requests, and of namesakes. The next comes up as each is answered.
MOST_LISTED = 5
USUAL_TEAM_SIZE = 4
# In minutes.
LONGEST_LESSON = 120
# By minutes.
MORE_TIME = {
    5: lazy("5 minutes"),
    10: lazy("10 minutes"),
    15: lazy("15 minutes"),
    30: lazy("30 minutes"),
    24 * 60: lazy("1 day"),
    3 * 24 * 60: lazy("3 days"),
    7 * 24 * 60: lazy("1 week"),
}
WORDS = {
    # The challenge.
    "which": lazy("Challenges"),
    # Translators: {title} is a challenge's.
    "closed": lazy("{title} (closed)"),
    "no_work": lazy("No work yet"),
    "no_work_hint": lazy("Set some for this lesson, or as homework."),
    "set_first": lazy("Choose a challenge"),
    "pause": lazy("Pause"),
    "resume": lazy("Resume"),
    "extend": lazy("Extend"),
    "reopen": lazy("Reopen"),
    "end": lazy("End", context="button that ends a challenge"),
    "delete": lazy("Delete…"),
    "more_time": lazy("More time"),
    "no_more_time": lazy("None", context="no more time"),
    "more_games": lazy("More games"),
    "give": lazy("Give everyone more"),
    "for_one": lazy("To extend it for one student, tap their name."),
    "marks": lazy("See the marks"),
    "scores": lazy("Scores and medals"),
    "coming": lazy("Opens later"),
    # The table.
    "student": lazy("Student"),
    # Translators: Stands for a name while names are hidden.
    "nameless": lazy("Student {number}"),
    "team": lazy("Team"),
    "progress": lazy("Progress"),
    "score": lazy("Score"),
    "absent": lazy("not signed in yet"),
    # Translators: {n} is a number of students.
    "stuck": lambda n: ngettext("{n} may be stuck", "{n} may be stuck", n),
    "to_controls": lazy("Code and controls ↓"),
    "nobody": lazy("Nobody has joined yet. Give your students the link or the code."),
    "paste": lazy("Or paste a class list"),
    # What waits for the teacher.
    # Translators: A seat is a student's place in the class, with their work.
    "asks": lazy("Someone asks for their seat back."),
    "check": lazy("Check", context="button that opens a seat request"),
    "same_name": lazy("Two students have one name."),
    "merge": lazy("Merge them…"),
    "apart": lazy("They are two people"),
    "and_more": lambda n: ngettext("And {n} more.", "And {n} more.", n),
    # Beside the table.
    "joining": lazy("Class code"),
    "copy_link": lazy("Copy the link"),
    # Translators: A verb: stop anyone new from joining the class.
    "lock": lazy("Lock"),
    "unlock": lazy("Unlock"),
    "locked": lazy("Locked: nobody new can join"),
    "teams": lazy("Teams"),
    "how_many": lazy("How many"),
    # Translators: Share the students out into teams at random.
    "deal": lazy("Deal teams"),
    "deal_again": lazy("Deal again"),
    "projector": lazy("Projector"),
    "projector_hint": lazy("It has no real names. Anyone with its link can watch."),
    "open_projector": lazy("Open the projector"),
    "copy_projector": lazy("Copy"),
    # Translators: "it" is the projector.
    "on_it": lazy("What it shows"),
    "revoke": lazy("Revoke the link"),
    "previous_slide": lazy("Previous slide"),
    "next_slide": lazy("Next slide"),
    "together": lazy("The whole room"),
    "ask": lazy("Ask the room"),
    "vote": lazy("The room against the machine"),
    "lab": lazy("Bead Lab"),
    "zone": lazy("Time zone"),
    "change_zone": lazy("Time zone: {zone}"),
    "language": lazy("The class's language"),
    "change_language": lazy("The class's language: {language}"),
    "language_hint": lazy(
        "It is used on the projector, in the class's group, in lessons and on paper. "
        "Each student reads their own screen in their own language."
    ),
    "save": lazy("Save"),
}
_MOODS = {Progress.FINISHED: "good", Progress.UNDER_WAY: "active"}


@dataclass(frozen=True, slots=True)
class Moment:
    """What is read of a class, each time that the page looks."""

    roster: Roster
    waiting: Sequence[Round]
    teams: Sequence[Team]
    # The ids of those on the class list who have never signed in.
    absent: Container[int]
    requests: Sequence[SeatRequest]
    # The path of the projector's page, once it has one.
    projector: str | None
    projected: Projected
    opened: Sequence[Round]
    reveal: RevealPlace | None


@dataclass(frozen=True, slots=True)
class Row:
    id: int
    name: str
    alias: str
    team: str
    done: int = 0
    budget: int = 0
    score: int | None = None
    medal: str = ""
    status: str = ""
    mood: str = ""


@dataclass(frozen=True, slots=True)
class Work:
    round: Round
    title: str
    state: Text
    terms: str
    totals: str
    # In a lesson, the time that is left.
    left: str

    @property
    def id(self) -> int:
        return self.round.challenge.id

    @property
    def usual_extension(self) -> int:
        """In minutes: a few in a lesson, and a day for homework."""
        challenge = self.round.challenge
        is_homework = (challenge.deadline or 0) - challenge.opened_at > 60 * LONGEST_LESSON
        return 24 * 60 if is_homework else 5


def facts(moment: Moment, url: str) -> Mapping[str, object]:
    roster, school_class = moment.roster, moment.roster.school_class
    team_names = {each.id: each.name for each in moment.teams}
    students = [each for each in roster.rows if each.member.role == Role.STUDENT]
    students.sort(key=lambda each: (name_order(each.member.name), each.member.id))
    sizes = Counter(each.member.team_id for each in students)
    shown = [roster.standings.round] if roster.standings else []
    offered = {each.challenge.id: each for each in (*roster.offered, *shown)}
    return {
        "say": WORDS,
        "rows": [_row(each, team_names) for each in students],
        "absent": moment.absent,
        "students": ngettext("{n} student", "{n} students", len(students)),
        "stuck": sum(bool(each.standing and each.standing.trouble) for each in students),
        "work": _work(shown[0], roster.standings) if shown else None,
        "offered": phrases.told_apart(list(offered.values())),
        "waiting": [_work(each) for each in moment.waiting],
        "more_time": MORE_TIME,
        "medals": phrases.MEDALS,
        "medal_name": phrases.medal_name,
        "requests": moment.requests,
        "namesakes": [] if school_class.is_demo else pairs_in(roster.members),
        "most_listed": MOST_LISTED,
        "link": join_link(url, school_class.code),
        "teams": {each.name: sizes[each.id] for each in moment.teams},
        "team_counts": range(FEWEST, MOST + 1),
        "usual_teams": usual_teams(len(students)),
        "projector": moment.projector,
        "projector_link": moment.projector and url + moment.projector,
        "projected": (moment.projected.subject, moment.projected.challenge_id or 0),
        "reveal": moment.reveal,
        "subjects": _subjects(moment, set(offered)),
        "languages": [*LANGUAGES.values()],
        "zones": listed_zones(school_class.time_zone),
    }


def usual_teams(students: int) -> int:
    return min(max(round(students / USUAL_TEAM_SIZE), FEWEST), MOST)


def _work(round_: Round, standings: Standings | None = None) -> Work:
    totals = phrases.totals(standings) if standings else ""
    state = inline(phrases.state(round_))
    return Work(
        round_, phrases.heading(round_), state, phrases.terms(round_), totals, _left(round_)
    )


def _left(round_: Round) -> str:
    minutes = ceil(((round_.challenge.deadline or 0) - round_.now) / 60)
    return _("{minutes} min left", minutes=minutes) if 0 < minutes < LONGEST_LESSON else ""


def _row(listed: RosterRow, team_names: Mapping[int, str]) -> Row:
    member, standing = listed.member, listed.standing
    # A challenge keeps the teams that it was begun with.
    team = standing.team.name if standing and standing.team else team_names.get(member.team_id or 0)
    who = member.id, member.name, member.alias, team or ""
    if standing is None:
        return Row(*who)
    medal = standing.medal(standing.score) or ""
    return Row(
        *who, standing.entry.finished, standing.budget, standing.mark, medal, *_status(standing)
    )


def _status(standing: Standing) -> tuple[str, str]:
    match standing.trouble:
        case Trouble.ALWAYS_WINS:
            # Translators: Said of a student, whose machine therefore learns nothing.
            return _("wins every game"), "warn"
        case Trouble.IDLE:
            minutes = int(standing.idle_seconds // 60)
            if minutes < LONGEST_LESSON:
                # Translators: How long a student has done nothing. Keep it short.
                return _("idle {minutes} min", minutes=minutes), "warn"
            return _("idle {hours} h", hours=minutes // 60), "warn"
    return str(STATUSES[standing.progress]), _MOODS.get(standing.progress, "")


def _subjects(moment: Moment, offered: set[int]) -> dict[tuple[str, int], str]:
    """The projector's choices. An older challenge is among them while it is in the table."""
    wanted = {*offered, moment.projected.challenge_id}
    return {
        (subject, id_): label
        for (subject, id_), label in controls.choices(moment.opened).items()
        if subject != Subject.CHALLENGE or id_ in wanted
    }
