"""What `matchbox recover` says."""

from bot.account.screens import written
from bot.chat.text import quoted
from storage.classes import Class, Member

CLASS_CODE_HELP = "The class's code. Without it, the classes are listed."
NO_CLASSES = "There are no classes."
HOW = "To give one back: matchbox recover CLASSCODE"


def listed(school_class: Class, teacher: Member, students: int) -> str:
    name = quoted(school_class.name)
    size = "1 student" if students == 1 else f"{students:,} students"
    if teacher.name == teacher.alias:
        return f"{school_class.code}  {name}: {size}"
    return f"{school_class.code}  {name}: {size}, taught by {quoted(teacher.name)}"


def no_such_class(typed: str) -> str:
    return f"No class has the code “{quoted(typed)}”. `matchbox recover` lists them."


def sign_in_code(school_class: Class, code: str) -> str:
    return (
        f"The sign-in code for the first teacher of {quoted(school_class.name)}: {written(code)}\n"
        "They open the page (`matchbox web` serves it), tap Sign in, and type it. It works once, "
        "within a day.\nIt opens all their classes, signs out their other browsers, and ends "
        "their old personal code."
    )
