"""The one play flow: the machines reply, the learners learn, and it all commits together."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from engine.assessment import Report, teach
from engine.game import Seat
from engine.match import Match, Player
from engine.players import PLAYERS
from storage import learners, matches, people
from storage.database import Transaction
from storage.errors import Conflict
from storage.learners import StoredLearner
from storage.matches import Occupant, StoredMatch

Seated = Mapping[Seat, StoredLearner]


def seated_learners(tx: Transaction, seats: tuple[Occupant, ...]) -> Seated:
    seated = {}
    for seat in Seat:
        if learner_id := seats[seat].learner_id:
            if (stored := learners.load(tx, learner_id)) is None:
                raise Conflict
            seated[seat] = stored
    return seated


@dataclass(frozen=True, slots=True)
class Step:
    """A match played on to a person's turn or to its end, and not saved yet."""

    match: Match
    learners: Seated
    reports: Mapping[Seat, Report]

    def save(self, tx: Transaction, stored: StoredMatch, person_id: int) -> StoredMatch:
        """Raises Conflict if the match or a learner has changed since it was read."""
        stored = matches.extend(tx, stored, self.match)
        for seat, learner in self.learners.items():
            learners.require_unchanged(tx, learner)
            if report := self.reports.get(seat):
                version = learners.save_lesson(tx, learner, report) if report.lesson else None
                stored = matches.add_report(tx, stored, seat, report, version)
        people.touch(tx, person_id, stored.id)
        return stored


def play_on(match: Match, seats: tuple[Occupant, ...], seated: Seated, rng: Random) -> Step:
    players: dict[Seat, Player] = {seat: each.learner.choose for seat, each in seated.items()}
    for seat in Seat:
        if name := seats[seat].player:
            players[seat] = PLAYERS[name](match.game)
    match = match.played_on(players, rng)
    reports = {
        seat: teach(
            each.learner, match, seat, each.last_report.losing_streak if each.last_report else 0
        )
        for seat, each in seated.items()
        if match.outcome
    }
    return Step(match, seated, reports)
