"""The buttons on a class's home that lead to the whole room's activities.

The home can't import those features, so it has buttons of its own, which are passed on here.
"""

from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Reply
from bot.school.classes.screens.class_actions import OpenAsking, OpenRoomGame
from bot.school.room.commands.asking import list_ideas
from bot.school.room.screens.actions import ListIdeas
from bot.school.voting.commands import controls as voting
from bot.school.voting.screens.actions import ShowRoomGame

router = Router()


@router.button(OpenAsking)
async def open_asking(context: Context, action: OpenAsking) -> Reply:
    return await list_ideas(context, ListIdeas(action.class_id))


@router.button(OpenRoomGame)
async def open_room_game(context: Context, action: OpenRoomGame) -> Reply:
    return await voting.show(context, ShowRoomGame(action.class_id))
