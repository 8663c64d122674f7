"""Where other features step into play. `bot/features.py` fills these in from what they export."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.chat.context import Context
from bot.chat.screen import Reply, Screen
from bot.play.commands.hosts import Host
from storage.database import Transaction
from storage.matches import Kind
from storage.missions import Advance

# Raises Refusal if the sender must not yet be shown that game's right moves.
AnswerGuard: TypeAlias = Callable[[Context, Transaction, str], None]
# Adds news of the missions that a game has completed to its result.
Announcer: TypeAlias = Callable[[Screen, Advance], Screen]
# Answers /together for someone in a class, given the game and whether it said "afresh". Else None.
ClassGame: TypeAlias = Callable[[Context, str | None, bool], Awaitable[Reply | None]]

HOSTS: dict[Kind, Host] = {}
ANSWER_GUARDS: list[AnswerGuard] = []
ANNOUNCERS: list[Announcer] = []
CLASS_GAMES: list[ClassGame] = []


async def guard_answers(context: Context, game: str) -> None:
    """Call it before showing a game's right moves. Raises Refusal."""

    def check(tx: Transaction) -> None:
        for guard in ANSWER_GUARDS:
            guard(context, tx, game)

    await context.read(check)


def with_news(screen: Screen, advance: Advance) -> Screen:
    for announce in ANNOUNCERS:
        screen = announce(screen, advance)
    return screen
