"""What the teachers' pages add to the bot."""

from bot.school.pages.commands import class_list, marks, settings, student

PAGES = (
    *class_list.pages,
    *settings.pages,
    *marks.pages,
    *student.pages,
)
