"""Keeping or discarding a trained or imported learner."""

from bot.chat.actions import RunFor
from bot.chat.screen import Button, Rows, Screen, Tone
from bot.chat.text import Text, fill, inline, lines, paragraphs
from bot.i18n import _, ngettext
from bot.views import strength, words
from bot.views.actions import DiscardDraft, KeepDraft
from bot.views.machines import BY_RULE
from bot.views.owners import owned, with_rule
from bot.views.rules import next_steps, offer_to_friends
from bot.views.voice import pick_a_game, say
from engine.learner import Learner
from engine.strength import Strength
from storage.drafts import Draft, Kind
from storage.learners import StoredLearner


def keep_or_discard(draft_id: int) -> Rows:
    # Translators: A button: accept a trained copy of a machine in its place.
    keep = Button(_("Keep"), KeepDraft(draft_id), Tone.PRIMARY)
    return [[keep, Button(_("Discard"), DiscardDraft(draft_id))]]


def offer() -> str:
    return _("Tap Keep to make this copy your machine. Until then, yours is unchanged.")


def export_line(learner: Learner) -> str:
    """The command that saves this very machine, whichever one its owner plays."""
    return f"/export {learner.game.name} {learner.rule}"


def no_way_back(learner: Learner) -> str:
    return _("That can't be undone. [{command}] saves a copy first.", command=export_line(learner))


def waiting(
    draft: Draft, stored: StoredLearner, own: Strength, copys: Strength, name: str | None
) -> Screen:
    machine = _label(stored, name)
    told = (
        fill("{machine} has a trained copy waiting.", machine=machine)
        if draft.kind == Kind.TRAINING
        else fill("{machine} has an imported copy waiting.", machine=machine)
    )
    text = paragraphs(lines(told, strength.line(copys)), replaces(own))
    return Screen(text, keep_or_discard(draft.id))


def replaces(own: Strength) -> str:
    # Translators: "Keep" is the button, and "it" is the copy.
    return _(
        "Keep puts it in place of your machine, whose strength is {points}.", points=own.points
    )


def still_running(draft_id: int) -> Screen:
    cancel = Button(_("Cancel"), DiscardDraft(draft_id, running=1))
    return Screen(lines(_("That copy is still training.")), [[cancel]])


def ask_replace(
    draft_id: int, current: StoredLearner, new: Learner, name: str | None, changed: bool = False
) -> Screen:
    learner, machine = current.learner, _label(current, name)
    why = (
        fill("{machine} has changed in the meantime.", machine=machine)
        if changed
        else fill("{machine} has learned things of its own.", machine=machine)
    )
    # Translators: {record} is such as "12 games: 7 won, 5 lost".
    question = _("Replace it with the new one ({record})?", record=words.record(new.record))
    text = paragraphs(
        inline(why, " ", words.its_record(learner.record)),
        _("Any change to its settings since then, and any rehearsal, would be lost.")
        if changed and current.name
        else None,
        inline(question, " ", no_way_back(learner)),
    )
    yes = Button(_("Yes, replace it"), KeepDraft(draft_id, current.version + 1), Tone.DANGER)
    # A double tap on Keep lands on the last row, and either answer would lose a learner.
    save = Button(_("Save a copy"), RunFor(current.person_id or 0, export_line(learner)))
    return Screen(text, [[yes, Button(_("Cancel"), DiscardDraft(draft_id))], [save]])


def kept(
    stored: StoredLearner, now: Strength, games_meanwhile: int, is_played: bool, name: str | None
) -> Screen:
    meanwhile = ngettext(
        "It has also learned from the {n} game you played meanwhile.",
        "It has also learned from the {n} games you played meanwhile.",
        games_meanwhile,
    )
    text = paragraphs(
        lines(
            fill("Kept. {machine} is now the trained one.", machine=_label(stored, name)),
            strength.line(now),
            words.its_record(stored.learner.record),
            meanwhile if games_meanwhile else None,
        ),
        None if is_played else _("You play a different machine. Tap Play to switch to this one."),
    )
    return Screen(text, [next_steps(stored), *offer_to_friends(stored)])


def imported(stored: StoredLearner, now: Strength, name: str | None) -> Screen:
    learner = stored.learner
    text = paragraphs(
        lines(
            fill(
                "Imported. {machine} now uses this file and the {rule} rule.",
                machine=owned(stored, name),
                rule=words.rule(learner.rule),
            ),
            strength.line(now),
            words.its_record(learner.record),
        ),
        BY_RULE[learner.rule].imported(learner),
    )
    return Screen(text, [next_steps(stored)])


def _label(stored: StoredLearner, name: str | None) -> Text:
    return with_rule(owned(stored, name), stored.learner)


def discarded() -> Screen:
    return Screen(inline(_("Discarded. Your machine is as it was.")), [[pick_a_game()]])


def gone() -> Screen:
    return say(_("That was already kept, discarded or replaced by a newer one. Nothing changed."))
