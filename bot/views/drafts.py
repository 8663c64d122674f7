"""Keeping or discarding a trained or imported learner."""

from bot.chat.actions import RunFor
from bot.chat.screen import Button, Rows, Screen, Tone
from bot.chat.text import Text, fill, inline, lines, paragraphs
from bot.views import strength, words
from bot.views.actions import DiscardDraft, KeepDraft
from bot.views.machines import BY_RULE
from bot.views.owners import owned, with_rule
from bot.views.rules import next_steps, offer_to_friends
from bot.views.voice import PICK_A_GAME, say
from engine.learner import Learner
from engine.strength import Strength
from storage.drafts import Draft, Kind
from storage.learners import StoredLearner


def keep_or_discard(draft_id: int) -> Rows:
    keep = Button("Keep", KeepDraft(draft_id), Tone.PRIMARY)
    return [[keep, Button("Discard", DiscardDraft(draft_id))]]


def offer() -> str:
    return "Tap Keep to make this copy your machine. Until then, yours is unchanged."


def export_line(learner: Learner) -> str:
    """The command that saves this very machine, whichever one its owner plays."""
    return f"/export {learner.game.name} {learner.rule}"


def waiting(
    draft: Draft, stored: StoredLearner, own: Strength, copys: Strength, name: str | None
) -> Screen:
    template = (
        "{machine} has a trained copy waiting."
        if draft.kind == Kind.TRAINING
        else "{machine} has an imported copy waiting."
    )
    text = paragraphs(
        lines(fill(template, machine=_label(stored, name)), strength.line(copys)),
        replaces(own),
    )
    return Screen(text, keep_or_discard(draft.id))


def replaces(own: Strength) -> str:
    return f"Keep puts it in place of your machine, whose strength is {own.points}."


def still_running(draft_id: int) -> Screen:
    cancel = Button("Cancel", DiscardDraft(draft_id, running=1))
    return Screen(lines("That copy is still training."), [[cancel]])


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
        f"[{export_line(learner)}] saves a copy first.",
    )
    yes = Button("Yes, replace it", KeepDraft(draft_id, current.version + 1), Tone.DANGER)
    # A double tap on Keep lands on the last row, and either answer would lose a learner.
    save = Button("Save a copy", RunFor(current.person_id or 0, export_line(learner)))
    return Screen(text, [[yes, Button("Cancel", DiscardDraft(draft_id))], [save]])


def kept(
    stored: StoredLearner, now: Strength, games_meanwhile: int, is_played: bool, name: str | None
) -> Screen:
    meanwhile = (
        f"It has also learned from the {words.count(games_meanwhile, 'game')} you played meanwhile."
    )
    text = paragraphs(
        lines(
            fill("Kept. {machine} is now the trained one.", machine=_label(stored, name)),
            strength.line(now),
            words.its_record(stored.learner.record),
            meanwhile if games_meanwhile else None,
        ),
        None if is_played else "You play a different machine. Tap Play to switch to this one.",
    )
    return Screen(text, [next_steps(stored), *offer_to_friends(stored)])


def imported(stored: StoredLearner, now: Strength, name: str | None) -> Screen:
    learner, template = (
        stored.learner,
        "Imported. {machine} now uses this file and the {rule} rule.",
    )
    text = paragraphs(
        lines(
            fill(template, machine=owned(stored, name), rule=words.rule(learner.rule)),
            strength.line(now),
            words.its_record(learner.record),
        ),
        BY_RULE[learner.rule].imported(learner),
    )
    return Screen(text, [next_steps(stored)])


def _label(stored: StoredLearner, name: str | None) -> Text:
    return with_rule(owned(stored, name), stored.learner)


def discarded() -> Screen:
    return Screen(inline("Discarded. Your machine is as it was."), [[PICK_A_GAME]])


def gone() -> Screen:
    return say("That was already kept, discarded or replaced by a newer one. Nothing changed.")
