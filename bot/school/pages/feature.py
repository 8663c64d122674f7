"""What the teachers' pages add to the bot."""

from bot.school.pages.commands import settings

PAGES = (*settings.pages,)
