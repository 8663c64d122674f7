"""Keeping the tally up to date on a machine that is offered in a group."""

from bot.chat.context import Context, Services
from bot.chat.noticeboard import Posting
from bot.chat.request import Room
from bot.friends.commands import naming
from bot.friends.screens import duels as views
from bot.i18n import reading_in
from storage import duels, group_languages, learners, names, owed_messages
from storage.database import Transaction
from storage.duels import Tally
from storage.learners import Owner, StoredLearner
from storage.names import PostedInvitation
from storage.owed_messages import OwedMessage, Topic


def note_message(context: Context, tx: Transaction, invitation_id: int) -> None:
    """The message that was pressed shows this offer."""
    request, place = context.request, naming.place_of(context)
    if place and request.message and request.can_post:
        names.note_message(tx, invitation_id, place, request.message)


def outdate(tx: Transaction, invitation_id: int) -> None:
    """Have the offer's message edited. Games that end while that waits share one edit."""
    posted, offer = names.posted(tx, invitation_id), duels.load(tx, invitation_id)
    if posted and posted.message and offer:
        owed_messages.owe(tx, offer.person_id, Topic.TALLY, invitation_id)


async def owed_tally(services: Services, owed: OwedMessage) -> Posting | None:
    def load(tx: Transaction) -> tuple[PostedInvitation, StoredLearner, Tally, str] | None:
        posted, offer = names.posted(tx, owed.subject_id), duels.load(tx, owed.subject_id)
        copy = learners.owned_by(tx, Owner.INVITATION, owed.subject_id)
        if not (posted and posted.message and offer and copy):
            return None
        return posted, copy, duels.tally(tx, offer), group_languages.of_chat(tx, *posted.place)

    if (found := await services.database.read(load)) is None:
        return None
    posted, copy, tally, language = found
    learner = await services.pacer.run(lambda: copy.learner)
    with reading_in(language):
        screen = views.offer(owed.subject_id, learner, posted.name, tally)
    key = Topic.TALLY, owed.subject_id
    return Posting(Room(posted.place.chat), screen, posted.message, key, or_anew=False)
