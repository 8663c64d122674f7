"""The buttons with which a teacher sets and runs work. Each knows its class or its challenge."""

from enum import IntEnum

from bot.chat.actions import Action


class ShowWork(Action, code="work"):
    """What is open or waiting in a class, or else the formats."""

    class_id: int
    # 1 to take the place of the message that was pressed.
    in_place: int = 0


class ShowFormats(ShowWork, code="formats"):
    pass


class ShowPastWork(Action, code="past"):
    class_id: int
    page: int = 0


class Field(IntEnum):
    NONE = 0
    GAMES = 1
    TEAMS = 2
    OPENS = 3
    DEADLINE = 4


class FilledForm(Action):
    """A `Plan`. A form is stored nowhere but in its buttons."""

    class_id: int
    format: str
    games: int
    # 0 for none, 1 for the class's own, or else how many to deal.
    teams: int
    opens: int
    minutes: int
    due: int


class ShowForm(FilledForm, code="form"):
    # The `Field` whose choices are on show.
    asking: int = 0


class PickFormat(Action, code="format"):
    class_id: int
    format: str


class StartWork(FilledForm, code="go"):
    # How many challenges the class had, so that one form can't be sent twice.
    set_before: int


class ShowChallenge(Action, code="controls"):
    challenge_id: int
    in_place: int = 0


class SetPaused(Action, code="pause"):
    challenge_id: int
    paused: int


class AskWhoseExtension(Action, code="whose"):
    challenge_id: int
    # Of the students, counting from 1. With 0, it asks whether it is for everyone.
    page: int = 0


class AskExtension(Action, code="howmuch"):
    challenge_id: int
    # 0 for everyone.
    member_id: int = 0
    in_place: int = 0


class Extend(Action, code="extend"):
    challenge_id: int
    member_id: int
    minutes: int
    games: int


class EndChallenge(Action, code="end"):
    challenge_id: int
    sure: int = 0


class AskToDelete(Action, code="unset"):
    challenge_id: int


class DeleteChallenge(Action, code="unsetnow"):
    challenge_id: int
    # How many students' work the teacher was told would go.
    started: int
