"""A challenge's part in the play flow: charging for a game, and scoring it."""

from dataclasses import replace
from typing import TypeVar

from bot.chat.context import Context
from bot.chat.screen import Refusal
from bot.play.commands.hosts import Host
from bot.play.screens.seated import Board, BoardOptions
from bot.school.classes.commands import lookup
from bot.school.classes.operations import queries
from bot.school.classes.rules.format import Format
from bot.school.classes.screens import student
from engine.assessment import Condition
from engine.evidence import BeadLesson
from engine.game import Result, Seat
from engine.learners.matchbox import Matchbox
from storage import cards, challenges, matches, teams
from storage.challenges import Entry
from storage.database import Transaction
from storage.errors import Conflict
from storage.matches import Origin, StoredMatch
from storage.teams import TeamEntry

Scorer = TypeVar("Scorer", Entry, TeamEntry)


class ChallengeHost(Host):
    can_bar = True
    # A challenge has a score of its own.
    has_meter = False

    def board_options(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat
    ) -> BoardOptions:
        standing = queries.standing_of_entry(tx, stored.origin.entry_id or 0, context.now)
        number = standing.entry.started - matches.count_after(tx, standing.entry.id, stored.id)
        return student.board_options(stored, seat, standing, number)

    def watched(self, context: Context, tx: Transaction, stored: StoredMatch) -> Board | None:
        standing = queries.standing_of_entry(tx, stored.origin.entry_id or 0, context.now)
        if not lookup.teaches(context, tx, standing.member.class_id):
            return None
        return Board(stored, standing.round.rules.seat, student.watched(standing))

    def starting(self, context: Context, tx: Transaction, origin: Origin) -> None:
        standing = queries.standing_of_entry(tx, origin.entry_id or 0, context.now)
        if standing.entry.playing:
            raise Conflict
        if standing.obstacle_to_playing:
            raise Refusal(student.refused(standing))
        entry = standing.entry
        challenges.save_entry(
            tx, replace(entry, started=entry.started + 1, playing=1, active_at=int(context.now))
        )
        if team := standing.team:
            teams.save_entry(tx, replace(team, started=team.started + 1))
        cards.outdate(tx, standing.member.class_id)

    def moved(self, context: Context, tx: Transaction, stored: StoredMatch) -> None:
        if stored.match.ply > 1:
            return
        # The student may have been moved to another team since their learner was looked up.
        standing = queries.standing_of_entry(tx, stored.origin.entry_id or 0, context.now)
        learner = queries.learner_of(tx, standing)
        if not learner or all(each.learner_id != learner.id for each in stored.seats):
            raise Conflict

    def taught(self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat) -> None:
        standing = queries.standing_of_entry(tx, stored.origin.entry_id or 0, context.now)
        round_, report = standing.round, stored.seats[seat].report
        learner = queries.matchbox_of(tx, standing)
        assert learner
        assert report
        lesson = report.lesson if isinstance(report.lesson, BeadLesson) else None
        entry = _scored(standing.entry, standing.budget, round_.rules, learner, lesson)
        won = entry.won + (lesson is not None and lesson.result == Result.LOSS)
        challenges.save_entry(tx, replace(entry, won=won, playing=0, active_at=int(context.now)))
        if standing.team:
            team = _scored(standing.team, round_.games, round_.rules, learner, lesson)
            teams.save_entry(tx, team)
        cards.outdate(tx, standing.member.class_id)
        if round_.rules.shared:
            challenge = replace(round_.challenge, class_score=round_.rules.class_score(learner))
            challenges.save(tx, challenge)
            if report.condition == Condition.UNBEATABLE:
                challenges.end(tx, challenge, context.now)


def _scored(
    scorer: Scorer, budget: int, rules: Format, learner: Matchbox, lesson: BeadLesson | None
) -> Scorer:
    """The entry after a game. A resigned one has no `lesson`, and is not finished."""
    if lesson:
        score = rules.score(learner, scorer.score, lesson)
        scorer = replace(scorer, finished=scorer.finished + 1, score=score)
    is_shown = not scorer.finished % rules.shown_every or scorer.started >= budget
    return replace(scorer, shown_score=scorer.score) if is_shown else scorer
