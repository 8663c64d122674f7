"""The buttons of a quiz's screens."""

from bot.chat.actions import Action


class Pick(Action, code="quiz"):
    """An answer. `choice` is only a place in the shuffled list, so the code gives nothing away."""

    quiz_id: int
    number: int
    choice: int


class ShowScore(Action, code="qscore"):
    """The same answer again, with the score so far."""

    quiz_id: int
    number: int


class ShowIdeas(Action, code="ideas"):
    challenge_id: int


class ShowAnswers(Action, code="answers"):
    quiz_id: int
    # 0 for the list of them all.
    number: int = 0
