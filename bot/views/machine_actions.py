"""Buttons about one of a person's machines, which need not be the one that they play."""

from bot.chat.actions import Action


class PlayMachine(Action, code="use"):
    """Make it the one that they play, and start a game."""

    learner_id: int


class TrainMachine(Action, code="train"):
    learner_id: int


class ShowStats(Action, code="stats"):
    learner_id: int


class ShareMachine(Action, code="dare"):
    """Offer friends a frozen copy of it."""

    learner_id: int


class ShowDraft(Action, code="draft"):
    """Offer a trained or imported copy again."""

    draft_id: int
