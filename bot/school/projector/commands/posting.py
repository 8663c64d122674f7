"""Keeps each class's exhibit up to date in its groups, for a room with no projector."""

from contextlib import suppress
from functools import partial

from bot.chat import noticeboard
from bot.chat.context import Services
from bot.chat.drawing import drawn
from bot.chat.noticeboard import Poster, Posting, Writes
from bot.chat.outbox import CannotPost
from bot.chat.request import Room
from bot.i18n import reading_in
from bot.school.projector.exhibits import EXHIBITS
from storage import classes, exhibit_messages, shares
from storage.database import Transaction
from storage.exhibit_messages import ExhibitMessage

# Of the time between a card's edits. That is 10 writes a minute beside the card's 6, which leaves
# 4 of Telegram's 20 for replies.
PACE = 0.6


def due(services: Services, tx: Transaction, platform: str, post: Poster) -> Writes:
    written_before = services.clock() - PACE * noticeboard.CARD_SECONDS
    return {
        ("exhibit", each.card_id): partial(_write, services, each, post)
        for each in exhibit_messages.outdated(tx, platform, written_before)
    }


async def _write(services: Services, due: ExhibitMessage, post: Poster) -> None:
    exhibit, message = EXHIBITS[due.kind], due.message

    def load(tx: Transaction) -> tuple[str, object]:
        school_class = classes.load(tx, due.class_id)
        return school_class.language, exhibit.fetch(tx, school_class, due.key, services.clock())

    language, state = await services.database.read(load)
    if state is not None:
        share_of = partial(shares.of_class, class_id=due.class_id)
        with services.working_for(share_of), reading_in(language):
            workers, write = services.workers, partial(exhibit.in_group, state)
            screen = await drawn(await workers.run(write) if exhibit.is_heavy else write(), workers)
        # The card finds out for itself that its place refuses it, and tells the teachers.
        with suppress(CannotPost):
            room = Room(due.chat, due.thread)
            message = await post(Posting(room, screen, message, ("exhibit", due.card_id)))

    def note(tx: Transaction) -> None:
        exhibit_messages.written(tx, due, message, services.clock())
        if state is not None and exhibit.is_moving(state):
            exhibit_messages.outdate(tx, due.class_id)

    await services.database.write(note)
