"""The community challenge's buttons."""

from bot.chat.actions import Action


class AtStep(Action):
    challenge_id: int


class ShowStep(AtStep, code="cstep"):
    step: int


class TryRound(AtStep, code="ctry"):
    move: str


class Teach(AtStep, code="cteach"):
    course: str


class Predict(AtStep, code="cguess"):
    order: str


class ShowMyBot(Action, code="cmine"):
    challenge_id: int


class ShowChoices(Action, code="cchosen"):
    """A teacher's look at one student's choices or, with no `member_id`, the whole class's."""

    challenge_id: int
    member_id: int = 0
