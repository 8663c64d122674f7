"""What the lessons add to the bot."""

from bot.school.lessons.commands import chat, lab_page, page

ROUTERS = (chat.router,)
PAGES = (*page.pages, *lab_page.pages)
