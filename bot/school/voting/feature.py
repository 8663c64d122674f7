"""What the room against the machine adds to the bot."""

from bot.play.commands.hooks import CLASS_GAMES
from bot.school.room.commands.ballots import declare
from bot.school.voting.commands import controls, pacing, page, showing

ROUTERS = (controls.router,)
PAGES = page.pages
EXHIBITS = (showing.EXHIBIT,)
TASKS = (pacing.keep_pace,)

declare(showing.BALLOT)
CLASS_GAMES.append(controls.together)
