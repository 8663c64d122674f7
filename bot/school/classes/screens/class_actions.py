"""The buttons with which a teacher runs a class. Each knows its class or its student."""

from bot.chat.actions import Action
from bot.chat.screen import Button
from bot.i18n import _


class ShowClass(Action, code="class"):
    """A teacher's home for that class."""

    class_id: int


class ShowSettings(Action, code="settings"):
    class_id: int


class ShowLessons(Action, code="lessons"):
    class_id: int


class OpenAsking(Action, code="openask"):
    """The questions that the room can be asked."""

    class_id: int


class OpenRoomGame(Action, code="openvote"):
    """The controls of the room against the machine."""

    class_id: int


class NewClass(Action, code="newclass"):
    """Asks for a name."""


class SetLocked(Action, code="lock"):
    class_id: int
    locked: int


class SetNotices(Action, code="tellclass"):
    class_id: int
    on: int


class AskZone(Action, code="askzone"):
    class_id: int


class AskClassLanguage(Action, code="classlang"):
    class_id: int


class SetClassLanguage(Action, code="setclasslang"):
    class_id: int
    language: str


class AskClassName(Action, code="classname"):
    class_id: int


class MakePageLink(Action, code="pagelink"):
    class_id: int


class AskTeamCount(Action, code="howmany"):
    class_id: int
    # 1 for the larger numbers.
    more: int = 0


class DealTeams(Action, code="dealteams"):
    class_id: int
    # 0 for as many as there are.
    count: int


class SetPicking(Action, code="picking"):
    class_id: int
    picks: int


class AskStudentName(Action, code="askname"):
    member_id: int


class MoveStudent(Action, code="moveto"):
    member_id: int
    # With 0, it asks which.
    team_id: int = 0


class PickToMerge(Action, code="mergewith"):
    member_id: int
    page: int = 0


def new_class() -> Button:
    return Button(_("New class"), NewClass())


def back_to(class_id: int) -> Button:
    return Button(_("Class"), ShowClass(class_id))
