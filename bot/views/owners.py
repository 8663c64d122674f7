"""Naming a learner by its owner."""

from dataclasses import dataclass

from bot.chat.text import Text, bold, fill, inline, quoted
from bot.views import words
from bot.views.games import VIEWS
from engine.learner import Learner
from storage.bots import Listing
from storage.learners import StoredLearner


def whose(learner: Learner, name: str | None) -> Text:
    """A learner's label: by its owner's `name` if others look on, or else "Your Nim machine"."""
    game = VIEWS[learner.game.name].title
    if name is None:
        return bold(f"Your {game} machine")
    return fill("{name}'s {game} machine", name=quoted(name), game=game)


@dataclass(frozen=True, slots=True)
class Showing:
    """The terms on which a learner's cups are shown."""

    label: Text
    # Whether the best moves may be marked.
    markable: bool = True
    secret: bool = False


def frozen(learner: Learner) -> Showing:
    return Showing(bold(f"A friend's frozen {VIEWS[learner.game.name].title} machine"))


def owned(stored: StoredLearner, name: str | None) -> Text:
    """The label from `whose`, with its name if it is a bot, since a person can have several."""
    label = whose(stored.learner, name)
    return inline(label, " ", quoted(stored.name)) if stored.name else label


def with_rule(label: Text, learner: Learner) -> Text:
    return inline(label, f" ({words.rule(learner.rule)})")


def with_record(stored: StoredLearner, name: str | None) -> Text:
    """The label from `owned`, then its rule and its record."""
    rule, record = words.rule(stored.learner.rule), words.its_record(stored.learner.record)
    return inline(owned(stored, name), f" ({rule}). {record}")


def with_name(label: Text, listing: Listing) -> Text:
    return inline(label, " ", quoted(listing.name))


def classmates(listing: Listing) -> Text:
    return fill("{alias}'s bot {name}", alias=listing.alias, name=quoted(listing.name))
