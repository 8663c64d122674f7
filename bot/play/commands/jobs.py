"""Drives a long job through the workers, with progress, a Cancel button and a time limit."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar

from bot.chat.context import Context, Services
from bot.chat.drawing import drawn
from bot.chat.pending import Call
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.play.commands import lookup, packing
from bot.views import jobs as views
from bot.views import voice
from bot.views.actions import DiscardDraft, StopJob
from bot.views.jobs import Progress
from bot.workers import Overloaded
from engine.jobs import Job, TimeUp
from engine.learner import Learner
from storage import drafts, jobs, learners, people
from storage.database import Transaction, Work
from storage.errors import Unavailable
from storage.learners import StoredLearner

T = TypeVar("T")
router = Router()

# Of a job's own work. Waiting for a worker does not count.
LIMIT_SECONDS = 120.0
# How often progress is shown. In a group, each edit uses up some of everyone's allowance.
PRIVATE_SECONDS, GROUP_SECONDS = 2.0, 15.0
# Seconds between tries at storing a result.
FINISH_WAITS = (1, 2, 4, 8, 15, 30, 60, 60, 60, 60)


@dataclass(frozen=True)
class LongJob(Generic[T]):
    job: Job[T]
    progress: Progress
    # Says what came of it, and may be run again. A change other than to a draft uses `conclude`.
    finish: Callable[[T], Awaitable[Sequence[Screen]]]
    # False for a job that is no use unless it is whole.
    limited: bool = True


async def wait_for(services: Services, job: Job[T]) -> T:
    """Run a job so short that it needs no progress bar."""
    try:
        step = next(job)
        while True:
            step = job.send(await services.workers.run(step.work))
    except StopIteration as done:
        result: T = done.value
        return result


async def begin_draft(
    context: Context, stored: StoredLearner, kind: drafts.Kind = drafts.Kind.TRAINING
) -> int:
    """The id of a new draft. From here on a restart runs the job again, under that draft."""
    await context.services.workers.require_room()

    def begin(tx: Transaction) -> int:
        if context.resumed and (draft_id := context.resumed.job_id):
            if not drafts.begin_again(tx, draft_id, stored):
                raise Refusal(views.stopped())
            return draft_id
        if kind == drafts.Kind.TRAINING and stored.name:
            lookup.switch_to(tx, stored)  # /bot goes on with the bot last named
        elif kind == drafts.Kind.TRAINING:
            people.focus(tx, stored.owner_id, learners.game_and_rule(tx, stored.id)[0])
        return drafts.begin(tx, stored, kind)

    return await context.write(begin, partial(_again, context, stored.id))


async def complete_draft(context: Context, draft_id: int, learner: Learner) -> None:
    packed = await packing.packed(context, learner)
    await context.write(lambda tx: drafts.complete(tx, draft_id, packed))


def for_draft(context: Context, draft_id: int, long_job: LongJob[T]) -> Reply:
    """Run a job, which stops if its draft is discarded or a newer run takes the draft's place."""
    progress = replace(long_job.progress, cancel=DiscardDraft(draft_id, running=1))
    wanted = partial(drafts.exists, draft_id=draft_id)
    return Reply(
        then=_drive(context, replace(long_job, progress=progress), wanted, views.stopped())
    )


async def start(context: Context, long_job: LongJob[T], learner_id: int | None = None) -> Reply:
    """Start a job. From here on a restart runs it again, for the same learner."""
    await context.services.workers.require_room()

    def begin(tx: Transaction) -> tuple[int, int]:
        person_id = context.ensure_person(tx).id
        if not (context.resumed and (job_id := context.resumed.job_id)):
            return person_id, jobs.begin(tx, person_id)
        if not jobs.is_wanted(tx, job_id):
            raise Refusal(views.displaced())
        return person_id, job_id

    async def finish(result: T) -> Sequence[Screen]:
        # It is too late to cancel, so a restart no longer looks for the job's record.
        end = partial(jobs.end, person_id=person_id, job_id=job_id)
        await context.write(end, lambda _: _again(context, learner_id, None))
        return await long_job.finish(result)

    person_id, job_id = await context.write(begin, lambda ids: _again(context, learner_id, ids[1]))
    progress = replace(long_job.progress, cancel=StopJob(person_id, job_id))
    own = replace(long_job, progress=progress, finish=finish)
    return Reply(
        then=_drive(context, own, partial(jobs.is_wanted, job_id=job_id), views.displaced())
    )


async def conclude(context: Context, work: Work[Screen]) -> Sequence[Screen]:
    """Store a job's result. From the same commit its screen is owed, and the job is not."""
    return [await context.commit(work, lambda screen: [Reply(screen)])]


def _again(context: Context, learner_id: int | None, job_id: int | None) -> Call:
    given = context.running or context.request.input
    return Call(given, context.answers, learner_id=learner_id, job_id=job_id)


@router.button(StopJob)
async def stop(context: Context, action: StopJob) -> Reply:
    def delete(tx: Transaction) -> Screen:
        lookup.require_sender(context, tx, action.person_id)
        if not jobs.end(tx, action.person_id, action.job_id):
            raise Refusal(views.nothing_running())
        return voice.cancelled()

    return await context.tell(delete, in_place=True)


async def _drive(
    context: Context, long_job: LongJob[T], wanted: Callable[[Transaction], bool], stopped: Screen
) -> AsyncIterator[Reply]:
    workers, sender, job = context.services.workers, context.request.sender, long_job.job
    interval = GROUP_SECONDS if context.request.in_group else PRIVATE_SECONDS
    left = LIMIT_SECONDS if long_job.limited else float("inf")
    file_bytes = upload.size if (upload := context.request.upload) else 0
    shown_at: float | None = None
    try:
        step = next(job)
        while True:
            # It may be cancelled while it waits for its turn, or during the step.
            async with workers.turn((sender.platform, sender.account), file_bytes):
                if not await context.read(wanted):
                    break
                answer = await workers.run_slice(step.work)
                left -= workers.slice_seconds()
            if not await context.read(wanted):
                break
            step = job.send(answer)
            if left <= 0:
                left, step = float("inf"), job.throw(TimeUp())
            if shown_at is None or time.monotonic() > shown_at + interval:
                yield Reply(long_job.progress.running(step), in_place=True)
                shown_at = time.monotonic()
    except StopIteration as done:
        screens = await _retry(partial(long_job.finish, done.value))
    else:
        yield Reply(stopped, in_place=True)
        return
    results = [Reply(await drawn(screen, workers)) for screen in screens]
    if results and context.request.pending:
        await _retry(partial(context.write, lambda tx: results, owes=lambda _: results))
    if shown_at is not None:
        yield Reply(long_job.progress.finished(), in_place=True)
    for result in results:
        yield result


async def _retry(finish: Callable[[], Awaitable[T]]) -> T:
    """Finish patiently: minutes of work must not be lost to a moment's lock or crowd."""
    for seconds in FINISH_WAITS:
        with suppress(Unavailable, Overloaded):
            return await finish()
        await asyncio.sleep(seconds)
    return await finish()
