"""Naming a learner by its owner."""

from dataclasses import dataclass

from bot.chat.text import Text, bold, fill, inline, quoted
from bot.i18n import _
from bot.views import words
from bot.views.games import VIEWS
from engine.learner import Learner
from storage.bots import Listing
from storage.learners import StoredLearner


def whose(learner: Learner, name: str | None) -> Text:
    """A learner's label: by its owner's `name` if others look on, or else "Your Nim machine"."""
    game = VIEWS[learner.game.name].title
    if name is None:
        if learner.has_name:
            return bold(_("Your {game} machine", context="a bot", game=game))
        # Translators: A label, or a sentence's subject. {game} is a game's name, such as Nim.
        return bold(_("Your {game} machine", game=game))
    if learner.has_name:
        return fill("{name}'s {game} machine", context="a bot", name=quoted(name), game=game)
    # Translators: A label, or a sentence's subject. {name} is a person's, and can't be inflected.
    return fill("{name}'s {game} machine", name=quoted(name), game=game)


@dataclass(frozen=True, slots=True)
class Showing:
    """The terms on which a learner's cups are shown."""

    label: Text
    # Whether the best moves may be marked.
    markable: bool = True
    secret: bool = False


def frozen(learner: Learner) -> Showing:
    game = VIEWS[learner.game.name].title
    # Translators: A frozen machine is a copy that no longer learns.
    return Showing(bold(_("A friend's frozen {game} machine", game=game)))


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
    # Translators: {alias} is a student's made-up name, and {name} is their bot's.
    return fill("{alias}'s bot {name}", alias=listing.alias, name=quoted(listing.name))
