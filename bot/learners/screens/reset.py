"""Making a learner start again."""

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, inline, paragraphs
from bot.i18n import _
from bot.views.actions import Cancel, ConfirmReset
from bot.views.drafts import no_way_back
from bot.views.machine_actions import PlayMachine
from bot.views.machines import BY_RULE
from bot.views.owners import owned, with_record
from engine.games.social.base import SocialGame
from storage.learners import StoredLearner


def question(text: Text, yes: str, action: Action, person_id: int) -> Screen:
    return Screen(
        text, [[Button(yes, action, Tone.DANGER)], [Button(_("Cancel"), Cancel(person_id))]]
    )


def ask_reset(stored: StoredLearner, name: str | None, changed: bool = False) -> Screen:
    learner = stored.learner
    text = paragraphs(
        _("It has changed since I asked, so I left it alone.") if changed else None,
        with_record(stored, name),
        inline(
            _(
                "Reset it? It will forget all it has learned, and any open game against it will "
                "end."
            ),
            " ",
            no_way_back(learner),
        ),
        _("Every favour that is owed in this game goes too.")
        if isinstance(learner.game, SocialGame)
        else None,
    )
    action = ConfirmReset(stored.id, stored.version)
    return question(text, _("Yes, reset it"), action, stored.person_id or 0)


def was_reset(stored: StoredLearner, name: str | None) -> Screen:
    play = PlayMachine(stored.id)
    text = BY_RULE[stored.learner.rule].as_new(owned(stored, name))
    return Screen(text, [[Button(_("Play"), play, Tone.PRIMARY)]])
