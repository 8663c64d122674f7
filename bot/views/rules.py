"""The learning rules in words, and choosing among them."""

from collections.abc import Sequence

from bot.chat.actions import RunFor
from bot.chat.screen import Button, Rows, Screen, Tone, rows_of
from bot.chat.text import bold, inline, paragraphs
from bot.views import words
from bot.views.machines import BY_RULE
from bot.views.owners import whose
from engine.games.social.base import is_head_to_head
from storage.learners import StoredLearner


def menu(stored: StoredLearner, rules: Sequence[str], name: str | None) -> Screen:
    learner, rules = stored.learner, [rule for rule in rules if rule in BY_RULE]
    text = paragraphs(
        inline(whose(learner, name), f" uses the {words.rule(learner.rule)} rule."),
        *(inline(bold(f"{words.rule(rule)}:"), f" {BY_RULE[rule].in_brief}") for rule in rules),
        "Tap one to try it. Each keeps its own learner, so switching loses nothing."
        if len(rules) > 1
        else "This game has no other rule.",
    )
    others = [
        Button(words.rule(rule), RunFor(stored.person_id or 0, f"/rule {learner.game.name} {rule}"))
        for rule in rules
        if rule != learner.rule
    ]
    return Screen(text, rows_of(others, 3) or [next_steps(stored)])


def switched(stored: StoredLearner, name: str | None) -> Screen:
    learner = stored.learner
    text = paragraphs(
        inline(
            whose(learner, name),
            f" now uses the {words.rule(learner.rule)} rule. {BY_RULE[learner.rule].in_brief}",
        ),
        f"{words.its_record(learner.record)} Your other rules' learners are kept.",
    )
    return Screen(text, [next_steps(stored)])


def offer_to_friends(stored: StoredLearner) -> Rows:
    """No row in a game that has no duels."""
    game = stored.learner.game
    dare = Button("Beat my machine", RunFor(stored.owner_id, f"/duel {game.name} machine"))
    return [[dare]] if is_head_to_head(game) else []


def next_steps(stored: StoredLearner) -> list[Button]:
    owner, game = stored.person_id or 0, stored.learner.game.name
    return [
        Button("Play", RunFor(owner, f"/play {game}"), Tone.PRIMARY),
        Button("Cups", RunFor(owner, f"/cups {game}")),
        Button("Train", RunFor(owner, f"/train {game}")),
    ]
