"""The buttons of a ballot, and of asking the room."""

from bot.chat.actions import Action


class Vote(Action, code="ballot"):
    """Works in private, and on a message in the class's group."""

    ballot_id: int
    # From 0.
    choice: int


class BackToWork(Action, code="towork"):
    class_id: int


class AskIdea(Action, code="askidea"):
    class_id: int
    # One of the quiz's `Idea`s.
    idea: str
    # 1 once the teacher has been told that it could give away marked work.
    anyway: int = 0


class AskOwn(Action, code="askown"):
    class_id: int


class ListIdeas(Action, code="asklist"):
    class_id: int


class ShowQuestion(Action, code="asked"):
    """Shows the room the question up to this `Stage`. With 0, it only refreshes the controls."""

    class_id: int
    ballot_id: int
    stage: int = 0
    anyway: int = 0


class FinishQuestion(Action, code="askdone"):
    class_id: int
    ballot_id: int
