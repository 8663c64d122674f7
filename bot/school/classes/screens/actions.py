"""The buttons of the classroom's screens."""

from enum import StrEnum, auto

from bot.chat.actions import Action


class EnterClass(Action, code="enter"):
    """A card's buttons carry the class's code: unlike an id, it can't be guessed."""

    class_code: str


class RefreshCard(Action, code="card"):
    class_code: str


class ShowResults(Action, code="results"):
    class_code: str
    # 0 for the last to close.
    challenge_id: int = 0


class PlayChallenge(Action, code="ch"):
    challenge_id: int
    # Which of the format's starts, counting from 1. With 0, it asks if there are several.
    start: int = 0


class ShowRoster(Action, code="roster"):
    class_id: int
    page: int = 0
    # 1 for a button for each student, in place of the list.
    picking: int = 0
    # 0 for the newest.
    challenge_id: int = 0


class ExportClass(Action, code="csv"):
    class_id: int
    # 1 for the mark book's form.
    by_student: int = 0


class ShowStudent(Action, code="student"):
    member_id: int
    # 0 for the class's latest.
    challenge_id: int = 0


class ListGames(Action, code="games"):
    member_id: int
    challenge_id: int
    page: int = 0


class SetAdmitted(Action, code="admit"):
    member_id: int
    admitted: int
    # 1 once the teacher has been told what a removal takes away.
    sure: int = 0


class ShowTeams(Action, code="teams"):
    class_id: int
    page: int = 0


class ShowTeam(Action, code="team"):
    """The team of whoever presses."""

    challenge_id: int
    refreshing: int = 0


class PickTeam(Action, code="myteam"):
    class_id: int
    team_id: int


class SetReleased(Action, code="release"):
    challenge_id: int
    member_id: int
    released: int


class SwitchClassNotices(Action, code="notices"):
    class_id: int
    on: int


class OpenDemo(Action, code="demo"):
    """A challenge for the demo class of whoever presses."""

    format: str
    in_teams: int = 0


class Stop(StrEnum):
    MENU = auto()
    FORMATS = auto()
    LESSONS = auto()
    CARD = auto()
    PROJECTOR = auto()
    ROSTER = auto()
    TEAMS = auto()
    STUDENT = auto()
    CSV = auto()
    REVEAL = auto()
    DELETE = auto()


class TourDemo(Action, code="tour"):
    # A `Stop`.
    stop: str
    page: int = 0
    # 1 to take the place of the page before.
    turning: int = 0


class ShowCounts(Action, code="realcups"):
    class_id: int
    # 0 for a student with no team.
    team_id: int


class PickCount(ShowCounts, code="keypad"):
    pile: int
    take: int
    # The first number on the keypad.
    lowest: int = 0


class SetCount(ShowCounts, code="count"):
    pile: int
    take: int
    beads: int


class ChartCounts(Action, code="cupchart"):
    class_id: int
