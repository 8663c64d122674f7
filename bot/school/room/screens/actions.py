"""The buttons of a ballot, and of asking the room."""

from bot.chat.actions import Action


class Vote(Action, code="ballot"):
    """Works in private, and on a message in the class's group."""

    ballot_id: int
    # From 0.
    choice: int


class BackToWork(Action, code="towork"):
    class_id: int
