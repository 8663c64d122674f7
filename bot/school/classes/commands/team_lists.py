"""Tells a class's groups its teams: a message for each deal, which is edited as students move."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.chat import noticeboard
from bot.chat.context import Services
from bot.chat.noticeboard import Poster, Posting, Writes
from bot.chat.outbox import CannotPost
from bot.chat.request import Room
from bot.chat.screen import Screen
from bot.i18n import reading_in
from bot.school.classes.screens import dealing as views
from storage import classes, team_lists, teams
from storage.classes import Role
from storage.database import Transaction
from storage.team_lists import TeamList


def due(services: Services, tx: Transaction, platform: str, post: Poster) -> Writes:
    """At a card's pace, so that shuffling again and again can't use up a group's messages."""
    outdated = team_lists.due(tx, platform, services.clock() - noticeboard.CARD_SECONDS)
    return {("teams", each.card_id): partial(_write, services, each, post) for each in outdated}


async def _write(services: Services, listed: TeamList, post: Poster) -> None:
    def fetch(tx: Transaction) -> Callable[[], Screen | None]:
        if not (dealt := teams.of_class(tx, listed.class_id)):
            return lambda: None
        school_class = classes.load(tx, listed.class_id)
        students = classes.fetch_members(tx, listed.class_id, Role.STUDENT)

        def write() -> Screen:
            with reading_in(school_class.language):
                return views.for_the_group(school_class, dealt, students.value)

        return write

    message = None
    if screen := await services.pacer.read(services.database, fetch, lambda write: write()):
        with suppress(CannotPost):
            room, key = Room(listed.chat, listed.thread), ("teams", listed.card_id)
            message = await post(Posting(room, screen, listed.message, key))
    await services.database.write(
        lambda tx: team_lists.written(tx, listed, message, services.clock())
    )
