"""Keeping or discarding a trained or imported learner."""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.learners.commands import machines
from bot.play.commands import lookup, packing
from bot.views import drafts as views
from bot.views import jobs
from bot.views.actions import DiscardDraft, KeepDraft
from bot.views.machine_actions import ShowDraft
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


def _plays_another(tx: Transaction, stored: StoredLearner) -> bool:
    game, _ = learners.game_and_rule(tx, stored.id)
    playing = learners.chosen(tx, stored.owner_id, game)
    return playing is not None and playing.id != stored.id


def _catch_up(data: Data, games: Sequence[tuple[StoredMatch, Seat]]) -> Data:
    """Runs in a worker."""
    learner = load_learner(data)
    for stored, seat in games:
        learner.learn(stored.match, seat)
    return dump_learner(learner)


@router.button(ShowDraft)
async def show(context: Context, action: ShowDraft) -> Reply:
    draft, stored = await context.read(lambda tx: _own_draft(context, tx, action.draft_id))
    if (copy := await context.services.pacer.run(lambda: draft.learner)) is None:
        return Reply(views.still_running(draft.id))
    own = await machines.strength_of(context, await packing.unpack(context, stored))
    copys = await machines.strength_of(context, copy)
    return Reply(views.waiting(draft, stored, own, copys, context.public_name))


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

    now = await machines.strength_of(context, learner)

    def save(tx: Transaction) -> tuple[StoredLearner, bool]:
        """The machine as saved, and whether it is the one that they play."""
        if not drafts.discard(tx, draft.id):
            raise Conflict
        is_played = draft.kind == Kind.IMPORT or not _plays_another(tx, stored)
        if is_played:
            lookup.switch_to(tx, stored)
        return learners.replace(tx, stored, kept), is_played

    def view(done: tuple[StoredLearner, bool]) -> Screen:
        saved, is_played = done
        if draft.kind == Kind.IMPORT:
            return views.imported(saved, now, context.public_name)
        since = saved.learner.record.games - played
        return views.kept(saved, now, since, is_played, context.public_name)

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
