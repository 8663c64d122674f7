"""A teacher's buttons for the room's game. Each acts on the game as it then stands."""

from bot.chat.actions import Action


class Control(Action):
    class_id: int
    # 1 on the group's message, which a press must not replace.
    is_public: int


class StartRoomGame(Control, code="roomplay"):
    game: str


class CloseVote(Control, code="roomclose"):
    # With 0, whichever is open, if anyone has voted in it.
    ballot_id: int = 0


class StopRoomGame(Control, code="roomstop"):
    pass


class ShowRoomGame(Action, code="roomgame"):
    class_id: int
