"""Keeping or discarding a trained or imported learner."""

from bot.chat.actions import RunFor
from bot.chat.screen import Button, Rows, Screen, Tone
from bot.chat.text import fill, inline, paragraphs
from bot.views import words
from bot.views.actions import DiscardDraft, KeepDraft
from bot.views.machines import BY_RULE
from bot.views.owners import owned
from bot.views.rules import next_steps, offer_to_friends
from bot.views.voice import PICK_A_GAME, say
from engine.learner import Learner
from engine.learners import is_new
from storage.learners import StoredLearner


def keep_or_discard(draft_id: int) -> Rows:
    keep = Button("Keep", KeepDraft(draft_id), Tone.PRIMARY)
    return [[keep, Button("Discard", DiscardDraft(draft_id))]]


def offer(original: Learner, fresh: bool = False) -> str:
    if fresh and not is_new(original):
        return "Keep replaces your learner, and all that it has learned, with this one."
    return "Your learner is unchanged until you tap Keep."


def ask_replace(
    draft_id: int, current: StoredLearner, new: Learner, name: str | None, changed: bool = False
) -> Screen:
    learner = current.learner
    text = paragraphs(
        fill(
            "{learner} ({rule}) has changed in the meantime. {record}"
            if changed
            else "{learner} ({rule}) has learned things of its own. {record}",
            learner=owned(current, name),
            rule=words.rule(learner.rule),
            record=words.its_record(learner.record),
        ),
        "Any change to its settings since then, and any rehearsal, would be lost."
        if changed and current.name
        else None,
        f"Replace it with the new one ({words.record(new.record)})? That can't be undone. "
        f"[/export {learner.game.name}] saves a copy first.",
    )
    yes = Button("Yes, replace it", KeepDraft(draft_id, current.version + 1), Tone.DANGER)
    # A double tap on Keep lands on the last row, and either answer would lose a learner.
    save = Button("Save a copy", RunFor(current.person_id or 0, f"/export {learner.game.name}"))
    return Screen(text, [[yes, Button("Cancel", DiscardDraft(draft_id))], [save]])


def kept(stored: StoredLearner, games_meanwhile: int, name: str | None) -> Screen:
    learner = stored.learner
    meanwhile = (
        f"It has also learned from the {words.count(games_meanwhile, 'game')} you played meanwhile."
    )
    text = paragraphs(
        inline(
            "Kept. ", owned(stored, name), f" ({words.rule(learner.rule)}) is now the trained one."
        ),
        meanwhile if games_meanwhile else None,
        words.its_record(learner.record),
    )
    return Screen(text, [next_steps(stored), *offer_to_friends(stored)])


def imported(stored: StoredLearner, name: str | None) -> Screen:
    learner = stored.learner
    text = paragraphs(
        inline(
            "Imported. ",
            owned(stored, name),
            f" now uses this file and the {words.rule(learner.rule)} rule.",
        ),
        words.its_record(learner.record),
        BY_RULE[learner.rule].imported(learner),
    )
    return Screen(text, [next_steps(stored)])


def discarded() -> Screen:
    return Screen(inline("Discarded. Your learner is as it was."), [[PICK_A_GAME]])


def gone() -> Screen:
    return say("That was already kept, discarded or replaced by a newer one. Nothing changed.")
