"""Notices several people's own games in a chat that has only so many messages a minute."""

from bot.chat.context import Context
from bot.chat.conversation import RESUME_LINK
from bot.chat.request import Pressed
from bot.chat.screen import Screen
from bot.play.commands.groups import is_for_a_class
from bot.play.screens import groups as views

# How long someone counts as playing, after they last started a game.
PLAYING_SECONDS = 300
CROWD = 2


async def note_start(context: Context) -> Screen | None:
    """The sender has started a game of their own. Returns any offer of another place to play."""
    request, own_games = context.request, context.services.own_games
    if not (request.is_rationed and request.room):
        return None
    starts = own_games.get(request.room.chat, {}).items()
    earlier = {account: at for account, at in starts if context.now - at < PLAYING_SECONDS}
    playing = earlier | {request.sender.account: context.now}
    own_games.note(request.room.chat, playing)
    if request.sender.account in earlier or len(playing) < CROWD:
        return None
    # A pop-up is free, but a message draws on the very allowance that it is meant to spare.
    if len(playing) > CROWD and not isinstance(request.input, Pressed):
        return None
    has_class = await context.read(lambda tx: is_for_a_class(context, tx))
    return views.crowded(RESUME_LINK, may_share=not has_class)
