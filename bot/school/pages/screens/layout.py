"""What surrounds each of a class's pages."""

from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

from bot.i18n import Lazy, current_language, lazy, reading_in
from bot.i18n.languages import Language
from storage.classes import Class

HOME = "/classes"
NOT_A_NUMBER = lazy("That needs a whole number, such as 10. Nothing changed.")


class Tab(Enum):
    NOW = "", lazy("Now", context="tab for the work in hand")
    LESSONS = "/lessons", lazy("Teach a lesson", context="tab")
    # Translators: Give the class work to do. These five are tabs across a phone.
    SET_WORK = "/work", lazy("Set work", context="tab")
    MARKS = "/marks", lazy("Marks")
    CLASS_LIST = "/list", lazy("Class list")

    def __init__(self, path: str, label: Lazy) -> None:
        self.path, self.label = path, label


def path_of(school_class: Class) -> str:
    return f"{HOME}/{school_class.id}"


@dataclass(frozen=True, slots=True)
class Frame:
    school_class: Class
    tab: Tab
    is_at_risk: bool
    tabs: ClassVar = tuple(Tab)

    @property
    def path(self) -> str:
        return path_of(self.school_class)

    @property
    def language(self) -> Language:
        """The class's, which may not be its teacher's."""
        with reading_in(self.school_class.language):
            return current_language()
