"""What the noticeboard does for classes: it keeps their deadlines, cards and reveals."""

from contextlib import suppress
from functools import partial

from bot.chat import noticeboard
from bot.chat.context import Services
from bot.chat.noticeboard import Poster, Posting, Writes, key_of
from bot.chat.outbox import CannotPost
from bot.chat.request import Room
from bot.i18n import ENGLISH, reading_in
from bot.school.classes.commands import cards as card_commands
from storage import cards, challenges, classes, group_languages, owed_messages
from storage.cards import Card
from storage.classes import Role
from storage.database import Transaction
from storage.errors import Unavailable
from storage.owed_messages import Topic

# Between tries at a place that has refused a card. No platform reports every change of rights.
RETRY_SECONDS = 60.0


def due(services: Services, tx: Transaction, platform: str, post: Poster) -> Writes:
    now = services.clock()
    writes: Writes = {}
    if challenges.due(tx, now) or challenges.newly_open(tx, now):
        writes["deadlines"] = partial(_announce, services, now)
    for card in cards.outdated(tx, platform, now - noticeboard.CARD_SECONDS):
        writes[card.id] = partial(_write_card, services, card, post)
    for card in cards.worth_retrying(tx, platform, now - RETRY_SECONDS):
        # Reveals go first: a place may take the card's edit, and still refuse new messages.
        if missed := cards.first_reveal(tx, card):
            writes[card.id, missed] = partial(_reveal, services, card, missed, post)
        else:
            writes[card.id] = partial(_revive, services, card, post)
    for card, of in cards.reveals_due(tx, platform):
        writes[card.id, of] = partial(_reveal, services, card, of, post)
    return writes


async def _announce(services: Services, now: float) -> None:
    with suppress(Unavailable):
        await services.database.write(partial(challenges.announce_openings, now=now))
        await services.database.write(partial(challenges.announce_deadlines, now=now))


async def _write_card(services: Services, card: Card, post: Poster) -> bool:
    """Writes a card as it now is. False if its place refuses it."""
    language, live = None, bool(card.class_id)
    if not live:  # it has no class to take a language from
        language = await services.database.read(lambda tx: group_languages.around_card(tx, card.id))
    with reading_in(language or ENGLISH):
        screen = await card_commands.card(services, card.class_id)
    posting = Posting(
        Room(card.chat, card.thread), screen, card.message, key_of(card), or_anew=live
    )
    try:
        # A retired card that was never posted has nothing to take back.
        message = await post(posting) if live or card.message else None
    except CannotPost:
        await services.database.write(partial(_lose_place, card=card, now=services.clock()))
        return False
    await services.database.write(lambda tx: cards.written(tx, card, message, services.clock()))
    return True


async def _revive(services: Services, card: Card, post: Poster) -> None:
    if await _write_card(services, card, post):
        await services.database.write(partial(cards.make_live, card=card))


async def _reveal(services: Services, card: Card, challenge_id: int, post: Poster) -> None:
    try:
        if screen := await card_commands.reveal(services, challenge_id):
            await post(Posting(Room(card.chat, card.thread), screen))
    except CannotPost:
        await services.database.write(partial(_lose_place, card=card, now=services.clock()))
    else:
        await services.database.write(lambda tx: cards.revealed(tx, card, challenge_id))


def _lose_place(tx: Transaction, card: Card, now: float) -> None:
    """Moves the card to where the same people can see it, or else asks its teachers to."""
    # Everyone in a chat can read all its threads. Discord's threads, which may be private, are
    # chats of their own.
    if card.thread:
        cards.leave_thread(tx, card)
    elif cards.make_manual(tx, card, now) and card.class_id:
        for teacher in classes.members(tx, card.class_id, Role.TEACHER):
            owed_messages.owe(tx, teacher.person_id, Topic.STRANDED_CARD, card.id)
