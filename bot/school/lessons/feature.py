"""What the lessons add to the bot."""

from bot.school.lessons.commands import chat, home, lab_page, page

ROUTERS = (chat.router, home.router)
PAGES = (*page.pages, *lab_page.pages)
