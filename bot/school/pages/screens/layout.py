"""What surrounds each of a class's pages."""

from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

from storage.classes import Class

HOME = "/classes"
NOT_A_NUMBER = "That needs a whole number, such as 10. Nothing changed."


class Tab(Enum):
    NOW = "", "Now"
    LESSONS = "/lessons", "Teach a lesson"
    SET_WORK = "/work", "Set work"
    MARKS = "/marks", "Marks"
    CLASS_LIST = "/list", "Class list"

    def __init__(self, path: str, label: str) -> None:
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
