"""A lesson's buttons. Those that change anything carry the turn at which they were drawn."""

from bot.chat.actions import Action


class OpenLesson(Action, code="lesson"):
    """Begins it, or shows how it stands."""

    class_id: int
    number: int


class TapLesson(Action, code="lstep"):
    class_id: int
    number: int
    turn: int
    # A `Tap`.
    tap: str


class OperateStep(Action, code="lctl"):
    class_id: int
    number: int
    turn: int
    verb: str
