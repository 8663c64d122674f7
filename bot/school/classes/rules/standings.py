"""Where each student stands in a challenge, and what may be said about that in public."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from enum import Enum, StrEnum, auto
from itertools import groupby
from math import ceil
from typing import TypeVar
from zoneinfo import ZoneInfo

from bot.school.classes.rules.format import FORMATS, Assignment, Format
from storage.challenges import Challenge, Entry, Tally
from storage.classes import Class, Member, Role
from storage.lazy import Lazy
from storage.teams import TeamEntry

T = TypeVar("T")
TOP_FEW = 5
# A student counts as stuck after this long without a game: in a lesson, and in homework.
IDLE_IN_LESSON, IDLE_AT_HOME = 3 * 60, 24 * 3600
BEAT_SECONDS = 2
ALWAYS_WINNING_AFTER = 5
# The best moves wait this long for a teacher, which is until the next weekly lesson.
STARS_WAIT_SECONDS = 7 * 24 * 3600


class Medal(StrEnum):
    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"


class Obstacle(Enum):
    """Why a student cannot play just now."""

    NOT_A_STUDENT = auto()
    OVER = auto()
    PAUSED = auto()
    # These two never stop a game that is open.
    ALL_PLAYED = auto()
    ENOUGH_TODAY = auto()
    NOT_YET = auto()


class Progress(Enum):
    NOT_STARTED = auto()
    UNDER_WAY = auto()
    FINISHED = auto()
    # They started, and have no time or games left to finish with.
    UNFINISHED = auto()
    # Their team-mates have their games.
    EXCUSED = auto()
    # It had closed before they were in the class, so nothing was asked of them.
    JOINED_LATER = auto()


class Trouble(Enum):
    IDLE = auto()
    ALWAYS_WINS = auto()


@dataclass(frozen=True)
class Round:
    """A challenge at one moment."""

    school_class: Class
    challenge: Challenge
    now: float

    @property
    def format(self) -> Assignment:
        return FORMATS[self.challenge.format]

    @property
    def rules(self) -> Format:
        """The format, for code that only meets challenges played against a learner."""
        rules = self.format
        assert isinstance(rules, Format)
        return rules

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.school_class.time_zone)

    @property
    def is_over(self) -> bool:
        return self.challenge.is_over(self.now)

    @property
    def seconds_closed(self) -> float:
        challenge = self.challenge
        return self.now - max(challenge.deadline or 0, challenge.latest_extension or 0)

    @property
    def shows_best_moves(self) -> bool:
        return self.is_over and (
            self.challenge.starred or self.seconds_closed >= STARS_WAIT_SECONDS
        )

    @property
    def beat(self) -> int:
        """The live run's step. It follows the clock, so all screens agree, even after a restart."""
        return int(self.seconds_closed // BEAT_SECONDS)

    @property
    def is_live(self) -> bool:
        """Whether it has closed, and the class is watching what comes of it."""
        return self.is_over and self.beat < self.format.live_beats

    @property
    def is_waiting(self) -> bool:
        """Whether it has yet to open."""
        return self.now < self.challenge.opened_at

    @property
    def is_pooled(self) -> bool:
        """Whether it is teams, and not students, that have games and scores."""
        return self.challenge.in_teams and self.format.pools_games

    @property
    def games(self) -> int:
        return self.challenge.games + self.challenge.extra_games

    @property
    def released(self) -> int:
        """How many games a student may have played by now. More come at midnight, class time."""
        if not (daily := self.format.games_a_day):
            return self.games
        opened, today = (
            datetime.fromtimestamp(t, self.zone).date()
            for t in (self.challenge.opened_at, self.now)
        )
        so_far = min(self.challenge.games, daily * (max((today - opened).days, 0) + 1))
        return so_far + self.challenge.extra_games

    @property
    def next_release(self) -> float:
        tomorrow = datetime.fromtimestamp(self.now, self.zone).date() + timedelta(days=1)
        return datetime.combine(tomorrow, time(), self.zone).timestamp()

    def known_score(self, scorer: Entry | TeamEntry) -> int:
        """The score as anyone but a teacher may see it."""
        return scorer.score if self.is_over else scorer.shown_score

    def standing(
        self, member: Member, entry: Entry | None, team: TeamEntry | None = None
    ) -> "Standing":
        untaught = self.format.untaught_score
        blank = Entry(0, self.challenge.id, member.id, score=untaught, shown_score=untaught)
        return Standing(self, member, entry or blank, team)


@dataclass(frozen=True)
class Standing:
    round: Round
    member: Member
    entry: Entry
    team: TeamEntry | None = None

    @property
    def pool(self) -> TeamEntry | None:
        """The student's team, if they share its games and its score."""
        return self.team if self.round.is_pooled else None

    @property
    def share(self) -> int:
        """The student's games, before any extra ones of their own."""
        return (self.entry.share or 0) if self.round.is_pooled else self.round.games

    @property
    def budget(self) -> int:
        """What their work is counted out of, on every screen and in every file."""
        return self.share + self.entry.extra_games

    @property
    def deadline(self) -> int | None:
        deadline = self.round.challenge.deadline
        return deadline and max(deadline, self.entry.deadline or 0)

    @property
    def joined_later(self) -> bool:
        """Whether they came after their time was up. Reopening it lets them in."""
        if self.entry.started or not self.deadline or self.round.now < self.deadline:
            return False
        challenge = self.round.challenge
        # Whoever is in the class while a team challenge is open has a place in a team.
        missed_lineup = challenge.in_teams and not self.entry.team_entry_id
        joined = self.member.joined_at or 0
        return missed_lineup or (joined >= self.deadline and joined > challenge.opened_at)

    @property
    def has_finished(self) -> bool:
        return self.entry.finished >= (self.entry.quota or self.round.challenge.games)

    @property
    def score(self) -> int:
        """The score that a teacher sees: their own or their team's, plus the whole class's."""
        return (self.pool or self.entry).score + self.round.challenge.class_score

    @property
    def mark(self) -> int | None:
        """The score, or None until they have finished a game themselves."""
        return self.score if self.entry.finished else None

    @property
    def progress(self) -> Progress:
        if self.entry.finished and self._has_completed:
            return Progress.FINISHED
        if self.joined_later:
            return Progress.JOINED_LATER
        if self.entry.released or not self.budget:
            return Progress.EXCUSED
        if not self.entry.started:
            return Progress.NOT_STARTED
        stopped = self.round.is_over or self.obstacle_to_playing in (
            Obstacle.OVER,
            Obstacle.ALL_PLAYED,
        )
        return Progress.UNFINISHED if stopped else Progress.UNDER_WAY

    @property
    def _has_completed(self) -> bool:
        # A shared challenge finishes for everyone at once.
        return self.round.is_over if self.round.format.shared else self.has_finished

    @property
    def known_score(self) -> int:
        """The score as anyone but a teacher may see it."""
        return self.round.known_score(self.pool or self.entry) + self.round.challenge.class_score

    def medal(self, score: int) -> Medal | None:
        challenge = self.round.challenge
        if not self.entry.finished:
            return None
        if challenge.gold is not None and score >= challenge.gold:
            return Medal.GOLD
        if challenge.silver is not None and score >= challenge.silver:
            return Medal.SILVER
        return Medal.BRONZE if self._has_completed else None

    @property
    def obstacle_to_moving(self) -> Obstacle | None:
        if self.member.role != Role.STUDENT:
            return Obstacle.NOT_A_STUDENT
        if self.round.is_waiting:
            return Obstacle.NOT_YET
        if self.deadline and self.round.now >= self.deadline:
            return Obstacle.OVER
        return Obstacle.PAUSED if self.round.challenge.paused else None

    @property
    def obstacle_to_playing(self) -> Obstacle | None:
        if obstacle := self.obstacle_to_moving:
            return obstacle
        if self.entry.playing or self.round.format.is_revisable:
            return None
        if self.entry.started >= self.budget:
            return Obstacle.ALL_PLAYED
        released = (
            ceil(self.share * self.round.released / self.round.games) + self.entry.extra_games
        )
        return Obstacle.ENOUGH_TODAY if self.entry.started >= released else None

    @property
    def idle_seconds(self) -> float:
        return self.round.now - (self.entry.active_at or 0)

    @property
    def trouble(self) -> Trouble | None:
        entry, round_ = self.entry, self.round
        waiting = self.obstacle_to_playing == Obstacle.ENOUGH_TODAY
        if entry.active_at is None or self.has_finished or self.obstacle_to_moving or waiting:
            return None
        if round_.format.needs_wins and entry.won == entry.finished >= ALWAYS_WINNING_AFTER:
            return Trouble.ALWAYS_WINS
        span = (round_.challenge.deadline or 0) - round_.challenge.opened_at
        homework = round_.format.games_a_day or span > IDLE_AT_HOME / 4
        idle = self.idle_seconds >= (IDLE_AT_HOME if homework else IDLE_IN_LESSON)
        return Trouble.IDLE if idle else None


@dataclass(frozen=True)
class Standings:
    round: Round
    # Every current student, whether or not they have played.
    students: Lazy[Sequence[Standing]] = Lazy()
    # The games that a shared learner has learned from, and whether it is unbeatable.
    shared_games: Lazy[int] = Lazy(0)
    shared_done: Lazy[bool] = Lazy(False)
    # Only where teams have scores.
    teams: Sequence[TeamEntry] = ()

    @property
    def entrants(self) -> list[Standing]:
        """The students whom it was set for."""
        return [each for each in self.students if not each.joined_later]

    @property
    def ranked(self) -> list[Standing]:
        played = (each for each in self.students if each.entry.finished)
        return sorted(played, key=lambda each: (-each.known_score, each.member.alias))

    @property
    def medals(self) -> Counter[Medal]:
        return Counter(filter(None, (each.medal(each.known_score) for each in self.students)))

    @property
    def top(self) -> list[tuple[int, list[Standing]]]:
        places = leading(self.ranked, lambda each: each.known_score)
        if isinstance(self.round.format, Format):
            return places
        # This mark is the student's own, not a learner's, so only a good one is made public.
        return [
            (place, tied)
            for place, tied in places
            if tied[0].medal(tied[0].known_score) in (Medal.GOLD, Medal.SILVER)
        ]

    @property
    def ranked_teams(self) -> list[TeamEntry]:
        played = (each for each in self.teams if each.finished)
        return sorted(played, key=lambda each: -self.round.known_score(each))

    @property
    def top_teams(self) -> list[tuple[int, list[TeamEntry]]]:
        # Everyone knows every team, so to name the better of two is to name the last.
        ranked = self.ranked_teams
        return leading(ranked, self.round.known_score) if len(ranked) > 2 else []

    @property
    def known_scores(self) -> list[int]:
        """One for each team that has played, or else for each student."""
        if self.teams:
            return list(map(self.round.known_score, self.ranked_teams))
        return [each.known_score for each in self.ranked]


def leading(ranked: Sequence[T], score: Callable[[T], int]) -> list[tuple[int, list[T]]]:
    """Each leading place and who shares it.

    Never the lowest score, and never more than half of those ranked, so that nobody can work
    out who came last.
    """
    places, ahead = list[tuple[int, list[T]]](), 0
    for _, group in groupby(ranked, key=score):
        tied = list(group)
        if ahead >= TOP_FEW or ahead + len(tied) > len(ranked) // 2:
            break
        places.append((ahead + 1, tied))
        ahead += len(tied)
    return places


def medals_in(tallies: Sequence[Tally]) -> Counter[Medal]:
    """The medals of challenges that are over, as `Standing.medal` gives them."""
    medals = Counter[Medal]()
    for each in tallies:
        bronze = each.complete + (each.partial if FORMATS[each.format].shared else 0)
        medals += Counter({Medal.GOLD: each.gold, Medal.SILVER: each.silver, Medal.BRONZE: bronze})
    return medals
