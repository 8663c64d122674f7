"""Finds the log that a request means, and saves a change to it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from bot.chat.context import Context
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.build.format import FORMAT
from bot.school.build.rules.log import STEPS, Log, dumps, loads
from bot.school.build.screens.desk import Desk
from bot.school.classes.commands import exams, lookup
from bot.school.classes.operations import queries
from bot.school.classes.rules.standings import Obstacle, Standing
from bot.school.classes.screens import student
from bot.views import voice
from storage import builds, cards, challenges, classes
from storage.classes import Role
from storage.database import Transaction
from storage.errors import Conflict


@dataclass(frozen=True)
class Work:
    """A log as it was read. It has no `standing` if it is the person's own."""

    stored: str | None
    standing: Standing | None
    in_browser: bool

    @cached_property
    def desk(self) -> Desk:
        # Someone who is back after /forget has begun steps that are no longer stored.
        blank = Log(steps_forfeited=self.standing.entry.started if self.standing else 0)
        return Desk(loads(self.stored) if self.stored else blank, self.standing, self.in_browser)


def meant(context: Context, tx: Transaction) -> Work:
    """The sender's work in a class that has set it, the unfinished first, or else their own."""
    standings = [
        standing
        for member in lookup.memberships(context, tx).values()
        if member.role == Role.STUDENT
        for round_ in queries.open_rounds(tx, classes.load(tx, member.class_id), context.now)
        if round_.format is FORMAT
        if (standing := queries.standing_in(tx, round_, member)).obstacle_to_moving != Obstacle.OVER
    ]
    chosen = min(standings, key=lambda each: each.has_finished, default=None)
    return load(context, tx, chosen.round.challenge.id if chosen else 0)


def load(context: Context, tx: Transaction, challenge_id: int) -> Work:
    """The sender's work, if they may go on with it now. Its tests give away Nim's right moves."""
    in_browser = context.request.visit is not None
    if not challenge_id:
        exams.require_none(context, tx, "nim")
        return Work(builds.of_person(tx, context.person_id(tx)), None, in_browser)
    standing = lookup.own_standing(context, tx, challenge_id)
    if standing.round.format is not FORMAT:
        raise Refusal(voice.lapsed())
    if standing.obstacle_to_moving:
        raise Refusal(student.refused(standing))
    exams.require_none(context, tx, "nim", but=FORMAT)
    return Work(builds.of_entry(tx, standing.entry.id), standing, in_browser)


async def save(
    context: Context, read: Work, log: Log, view: Callable[[Desk], Screen], in_place: bool = False
) -> Reply:
    """Stores the log, and its entry's progress, if nothing has changed since the read."""
    log = replace(log, revision=log.revision + 1)
    content, done, score = dumps(log), log.steps_done, log.score

    def store(tx: Transaction) -> Desk:
        fresh = load(context, tx, read.desk.challenge_id)
        if fresh.stored != read.stored:
            raise Conflict
        if (standing := fresh.standing) is None:
            builds.save_for_person(tx, context.ensure_person(tx).id, content)
            return replace(read.desk, log=log)
        before = standing.entry
        entry = replace(
            before,
            started=max(before.started, min(done + 1, STEPS)),
            finished=done,
            playing=int(done < STEPS),
            score=score,
            shown_score=score,
            active_at=int(context.now),
        )
        entry = challenges.save_entry(tx, entry)
        builds.save_for_entry(tx, entry.id, content)
        if (entry.started, entry.finished) != (before.started, before.finished):
            cards.outdate(tx, standing.member.class_id)
        return replace(read.desk, log=log, standing=replace(standing, entry=entry))

    return await context.answer(store, view, in_place)
