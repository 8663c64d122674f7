"""What the lessons add to the bot."""

from bot.school.lessons.commands import chat, home, lab_page, offers, page
from storage.owed_messages import Topic

ROUTERS = (chat.router, home.router)
NOTICES = {Topic.LESSON: offers.owed_offer}
PAGES = (*page.pages, *lab_page.pages)
