"""Naming a learner by its owner."""

from bot.chat.text import Text, bold, inline, quoted
from bot.views.games import VIEWS
from engine.learner import Learner


def whose(learner: Learner, name: str | None) -> Text:
    """By the owner's `name` where others are looking on, and otherwise as "Your Nim learner"."""
    title = f"{VIEWS[learner.game.name].title} learner"
    return bold(f"Your {title}") if name is None else inline(quoted(name), f"'s {title}")
