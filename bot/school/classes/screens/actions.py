"""The buttons of the classroom's screens."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.chat.actions import Action


@dataclass(frozen=True)
class EnterClass(Action):
    """A card's buttons carry the class's code: unlike an id, it can't be guessed."""

    code = "enter"
    class_code: str


@dataclass(frozen=True)
class RefreshCard(Action):
    code = "card"
    class_code: str


@dataclass(frozen=True)
class ShowResults(Action):
    code = "results"
    class_code: str
    # 0 for the last to close.
    challenge_id: int = 0


@dataclass(frozen=True)
class PlayChallenge(Action):
    code = "ch"
    challenge_id: int
    # Which of the format's starts, counting from 1. With 0, it asks if there are several.
    start: int = 0


@dataclass(frozen=True)
class ShowRoster(Action):
    code = "roster"
    class_id: int
    page: int = 0
    # 1 for a button for each student, in place of the list.
    picking: int = 0
    # 0 for the newest.
    challenge_id: int = 0


@dataclass(frozen=True)
class ExportClass(Action):
    code = "csv"
    class_id: int
    # 1 for the mark book's form.
    by_student: int = 0


@dataclass(frozen=True)
class ShowStudent(Action):
    code = "student"
    member_id: int
    # 0 for the class's latest.
    challenge_id: int = 0


@dataclass(frozen=True)
class ListGames(Action):
    code = "games"
    member_id: int
    challenge_id: int
    page: int = 0


@dataclass(frozen=True)
class SetAdmitted(Action):
    code = "admit"
    member_id: int
    admitted: int


@dataclass(frozen=True)
class ShowTeams(Action):
    code = "teams"
    class_id: int
    page: int = 0


@dataclass(frozen=True)
class ShowTeam(Action):
    """The team of whoever presses."""

    code = "team"
    challenge_id: int
    refreshing: int = 0


@dataclass(frozen=True)
class PickTeam(Action):
    code = "myteam"
    class_id: int
    team_id: int


@dataclass(frozen=True)
class SetReleased(Action):
    code = "release"
    challenge_id: int
    member_id: int
    released: int


@dataclass(frozen=True)
class SwitchClassNotices(Action):
    code = "notices"
    class_id: int
    on: int


@dataclass(frozen=True)
class OpenDemo(Action):
    """A challenge for the demo class of whoever presses."""

    code = "demo"
    format: str
    in_teams: int = 0


class Stop(StrEnum):
    MENU = auto()
    FORMATS = auto()
    CARD = auto()
    PROJECTOR = auto()
    ROSTER = auto()
    TEAMS = auto()
    STUDENT = auto()
    CSV = auto()
    REVEAL = auto()
    DELETE = auto()


@dataclass(frozen=True)
class TourDemo(Action):
    code = "tour"
    # A `Stop`.
    stop: str
    page: int = 0
    # 1 to take the place of the page before.
    turning: int = 0


@dataclass(frozen=True)
class ShowCounts(Action):
    code = "realcups"
    class_id: int
    # 0 for a student with no team.
    team_id: int


@dataclass(frozen=True)
class PickCount(ShowCounts):
    code = "keypad"
    pile: int
    take: int
    # The first number on the keypad.
    lowest: int = 0


@dataclass(frozen=True)
class SetCount(ShowCounts):
    code = "count"
    pile: int
    take: int
    beads: int


@dataclass(frozen=True)
class ChartCounts(Action):
    code = "cupchart"
    class_id: int
