"""Looking up a code that someone has given, whether a class's or a friend's."""

from collections.abc import Callable
from typing import TypeVar

from bot.chat.codes import read_code
from bot.chat.context import Context
from bot.chat.screen import Refusal, Screen
from bot.views.voice import too_many_codes
from storage.database import Transaction

T = TypeVar("T")


async def look_up(
    context: Context, typed: str, find: Callable[[Transaction, str], T | None], unknown: Screen
) -> T:
    """What `find` has under the code. Wrong codes of every kind use up one allowance."""
    sender, visit, code = context.request.sender, context.request.visit, read_code(typed)
    own, shared = context.services.wrong_codes, context.services.guesses
    wait = own.wait(key := (sender.platform, sender.account))
    if wait := max(wait, shared.wait(visit.network, code) if visit else 0):
        raise Refusal(too_many_codes(wait))
    if found := await context.read(lambda tx: find(tx, code)):
        if visit:
            shared.was_right(visit.network, code)
        return found
    own.use(key)
    if visit:
        shared.was_wrong(visit.network)
    raise Refusal(unknown)
