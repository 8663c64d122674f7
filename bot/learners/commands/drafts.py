"""Keeping or discarding a trained or imported learner."""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.play.commands import lookup, packing
from bot.views import drafts as views
from bot.views import jobs
from bot.views.actions import DiscardDraft, KeepDraft
from engine.game import Seat
from engine.learner import Data, dump_learner
from engine.learners import load_learner
from storage import drafts, learners, matches
from storage.database import Transaction
from storage.drafts import Draft, Kind
from storage.errors import Conflict
from storage.learners import StoredLearner
from storage.matches import StoredMatch

router = Router()


def _own_draft(context: Context, tx: Transaction, draft_id: int) -> tuple[Draft, StoredLearner]:
    if (draft := drafts.load(tx, draft_id)) is None:
        raise Refusal(views.gone())
    return draft, lookup.own_learner(context, tx, draft.learner_id)


def _catch_up(data: Data, games: Sequence[tuple[StoredMatch, Seat]]) -> Data:
    """Runs in a worker."""
    learner = load_learner(data)
    for stored, seat in games:
        learner.learn(stored.match, seat)
    return dump_learner(learner)


@router.button(KeepDraft)
async def keep(context: Context, action: KeepDraft) -> Reply:
    def load(tx: Transaction) -> tuple[Draft, StoredLearner, list[tuple[StoredMatch, Seat]]]:
        draft, stored = _own_draft(context, tx, action.draft_id)
        since = max(draft.learner_version, stored.base_version)
        return (
            draft,
            stored,
            matches.taught(tx, stored.id, since) if draft.kind == Kind.TRAINING else [],
        )

    draft, stored, meanwhile = await context.read(load)
    if (learner := await context.services.pacer.run(lambda: draft.learner)) is None:
        raise Refusal(views.gone())
    # Games can be taught again to a trained copy. Any other change would be lost, so it asks.
    accounted_for = stored.version == draft.learner_version + len(meanwhile)
    asked = bool(action.next_version)
    if not (action.next_version == stored.version + 1 if asked else accounted_for):
        await packing.unpack(context, stored)
        question = views.ask_replace(draft.id, stored, learner, context.public_name, changed=True)
        return Reply(question, in_place=asked)
    played = learner.record.games
    if meanwhile:
        learner = load_learner(
            await context.services.workers.run(_catch_up, dump_learner(learner), meanwhile)
        )
    kept = await packing.packed(context, learner)

    def save(tx: Transaction) -> StoredLearner:
        if not drafts.discard(tx, draft.id):
            raise Conflict
        if draft.kind == Kind.IMPORT:
            lookup.switch_to(tx, stored)
        return learners.replace(tx, stored, kept)

    def view(saved: StoredLearner) -> Screen:
        if draft.kind == Kind.IMPORT:
            return views.imported(saved, context.public_name)
        return views.kept(saved, saved.learner.record.games - played, context.public_name)

    return await context.answer(save, view, in_place=asked)


@router.button(DiscardDraft)
async def discard(context: Context, action: DiscardDraft) -> Reply:
    def delete(tx: Transaction) -> Draft:
        draft_id, person = action.draft_id, context.person(tx)
        if action.running and person and not drafts.load(tx, draft_id):
            # A restart began the run again, under a new id.
            draft_id = drafts.running(tx, person.id) or draft_id
        draft, _ = _own_draft(context, tx, draft_id)
        drafts.discard(tx, draft.id)
        return draft

    return await context.answer(delete, _discarded)


def _discarded(draft: Draft) -> Reply:
    if draft.is_running:
        return Reply(jobs.stopped(), in_place=True)
    # A finished run's chart is worth leaving in the chat.
    return Reply(views.discarded(), in_place=draft.kind == Kind.IMPORT)
