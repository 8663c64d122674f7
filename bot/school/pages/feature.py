"""What the teachers' pages add to the bot."""

from bot.school.pages.commands import marks, settings, student

PAGES = (
    *settings.pages,
    *marks.pages,
    *student.pages,
)
