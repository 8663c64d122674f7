"""The learning rules in words, and choosing among them."""

from bot.chat.actions import RunFor
from bot.chat.screen import Button, Rows, Screen, Tone, rows_of
from bot.chat.text import Text, bold, details, fill, inline, lines, paragraphs
from bot.i18n import Lazy, _, lazy
from bot.views import strength, words
from bot.views.actions import OpenCups
from bot.views.machine_actions import PlayMachine, ShareMachine, TrainMachine
from bot.views.machines import BY_RULE
from bot.views.owners import whose
from engine.games.social.base import is_head_to_head
from engine.learners import personal_rule, rules_for
from engine.strength import Strength
from storage.learners import StoredLearner


def menu(stored: StoredLearner, now: Strength, name: str | None) -> Screen:
    learner, usual = stored.learner, personal_rule(stored.learner.game)
    known = [rule for rule in rules_for(learner.game) if rule in BY_RULE]
    rules = sorted(known, key=lambda rule: rule != usual)

    def title(rule: str) -> str:
        called = words.rule(rule)
        return _("{rule} (default)", rule=called) if rule == usual else called

    text = paragraphs(
        # Translators: {machine} is such as "Your Nim machine", and {rule} is the name of a way of
        # learning.
        _standing(lazy("{machine} uses the {rule} rule."), stored, now, name),
        _("Tap another rule to try it. Each has its own machine, so you lose nothing.")
        if len(rules) > 1
        else _("This game has no other rule."),
        details(
            *(
                fill("{rule}: {how}", rule=bold(title(rule)), how=BY_RULE[rule].in_brief)
                for rule in rules
                if len(rules) > 1
            )
        ),
    )
    choices = [
        Button(title(rule), RunFor(stored.owner_id, f"/rule {learner.game.name} {rule}"))
        for rule in rules
        if rule != learner.rule
    ]
    return Screen(text, rows_of(choices, 3) or [next_steps(stored)])


def switched(stored: StoredLearner, now: Strength, name: str | None) -> Screen:
    text = paragraphs(
        _standing(lazy("{machine} now uses the {rule} rule."), stored, now, name),
        inline(words.its_record(stored.learner.record), " ", _("Your other machines are kept.")),
    )
    return Screen(text, [next_steps(stored)])


def _standing(template: Lazy, stored: StoredLearner, now: Strength, name: str | None) -> Text:
    learner = stored.learner
    is_usual = learner.rule == personal_rule(learner.game) and len(rules_for(learner.game)) > 1
    uses = fill(template, machine=whose(learner, name), rule=words.rule(learner.rule))
    return lines(
        inline(uses, " ", _("That is the default.")) if is_usual else uses,
        BY_RULE[learner.rule].in_brief,
        strength.line(now),
    )


def offer_to_friends(stored: StoredLearner) -> Rows:
    """No row in a game that has no duels."""
    dare = Button(_("Beat my machine"), ShareMachine(stored.id))
    return [[dare]] if is_head_to_head(stored.learner.game) else []


def next_steps(stored: StoredLearner) -> list[Button]:
    return [
        Button(_("Play"), PlayMachine(stored.id), Tone.PRIMARY),
        Button(_("Cups"), OpenCups(stored.id)),
        Button(_("Train"), TrainMachine(stored.id)),
    ]
