"""What the teachers' pages add to the bot."""

from bot.school.pages.commands import (
    class_list,
    home,
    marks,
    now,
    returning,
    running,
    set_work,
    settings,
    student,
)

PAGES = (
    *home.pages,
    *now.pages,
    *running.pages,
    *settings.pages,
    *returning.pages,
    *set_work.pages,
    *class_list.pages,
    *marks.pages,
    *student.pages,
)
