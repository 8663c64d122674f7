"""Time that the server sees pass, without the wait."""

from bot.housekeeping import Housekeeper
from storage import uptime


async def run_for(bot, days):
    """A sweep, that much uptime, and another sweep. The clock is left as it is."""
    services = bot.conversation.services
    await Housekeeper(services).tidy()
    await services.database.write(
        lambda tx: uptime.advance_to(tx, uptime.read(tx) + days * uptime.DAY)
    )
    await Housekeeper(services).tidy()
