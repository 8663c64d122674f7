"""Greeting a group: once when it adds the bot, and whenever someone there asks."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.chat.context import Context, Services
from bot.chat.noticeboard import Poster, Posting, Writes
from bot.chat.outbox import CannotPost
from bot.chat.request import Room
from bot.chat.screen import Reply, Screen
from bot.friends.commands import shared_language
from bot.guide.screens import greeting as views
from bot.i18n import reading_in
from storage import cards, classes, greetings, group_languages
from storage.database import Transaction

# Telegram may follow an arrival with /start, or with word that it was only a move to a supergroup.
PAUSE_SECONDS = 1.5


async def on_request(context: Context) -> Reply:
    """The greeting as an answer, which takes the place of one that is still owed."""
    platform, room = context.request.sender.platform, context.request.room
    if room is None:
        return Reply(views.to_a_group())

    def greet(tx: Transaction) -> Screen:
        shared_language.settle(context, tx)
        greetings.settle(tx, platform, room.chat)
        return _greeting(tx, platform, room.chat)

    if await context.read(lambda tx: greetings.is_owed(tx, platform, room.chat)):
        return await context.tell(greet)
    return Reply(await context.write(greet))


def due(services: Services, tx: Transaction, platform: str, post: Poster) -> Writes:
    """The greetings that the noticeboard is to send."""
    return {
        ("greeting", chat): partial(_greet, services, platform, chat, post)
        for chat in greetings.due(tx, platform)
    }


async def _greet(services: Services, platform: str, chat: str, post: Poster) -> None:
    def if_still_owed(tx: Transaction) -> Screen | None:
        return _greeting(tx, platform, chat) if greetings.is_owed(tx, platform, chat) else None

    await asyncio.sleep(PAUSE_SECONDS)
    if screen := await services.database.read(if_still_owed):
        with suppress(CannotPost):
            await post(Posting(Room(chat), screen))
        await services.database.write(lambda tx: greetings.settle(tx, platform, chat))


def _greeting(tx: Transaction, platform: str, chat: str) -> Screen:
    if here := [classes.load(tx, each) for each in cards.classes_in(tx, platform, chat)]:
        with reading_in(here[0].language):
            return views.to_a_class(here)
    with reading_in(group_languages.of_chat(tx, platform, chat)):
        return views.to_a_group()
