"""A button on one of a bot's menus runs a subcommand for that bot, in the menu's place."""

from collections.abc import Mapping
from dataclasses import replace

from bot.bots.commands import collection, cons, settings, teaching, tournaments
from bot.bots.commands.selection import WHICH
from bot.bots.screens.actions import BotMenu
from bot.chat.context import Context
from bot.chat.options import OptionError, read_words
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply
from bot.views import voice
from storage import bots
from storage.database import Transaction

router = Router()
_ALL = Router.of(*(each.router for each in (collection, cons, settings, teaching, tournaments)))
# None of these asks a question, which only a whole command can do.
_MENUS = {
    f"bot {name}"
    for name in ("select", "more", "rename", "set", "teach", "study", "compete", "con")
}


@router.button(BotMenu)
async def turn(context: Context, action: BotMenu) -> Reply:
    command, rest = _ALL.find("bot", f"{action.line} {WHICH.name}:{action.bot_id}")
    if command is None or command.name not in _MENUS:
        raise Refusal(voice.unknown_button())
    try:
        arguments = read_words(command.options, rest)
    except OptionError as error:
        raise Refusal(voice.unknown_button()) from error
    return replace(await command.handler(context, arguments), in_place=True)


@router.suggests("name", "bot select", "bot delete")
def own_bots(context: Context, tx: Transaction) -> Mapping[str, str]:
    return {each.name: each.name for each in bots.of_person(tx, context.person_id(tx))}
