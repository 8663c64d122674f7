"""Which names may be stored and shown: those of a shared board's players, in that chat alone."""

from collections.abc import Collection

from bot.chat.context import Context
from storage import names
from storage.database import Transaction
from storage.duels import Invitation
from storage.names import Place


def place_of(context: Context) -> Place | None:
    """The group or the inline message that the request comes from. None in private."""
    request = context.request
    if request.inline_message:
        return Place(request.sender.platform, f"inline {request.inline_message}")
    if request.in_group and request.room:
        return Place(request.sender.platform, request.room.chat)
    return None


def note_sender(context: Context, tx: Transaction) -> None:
    """For a commit in which the sender plays."""
    if place := place_of(context):
        names.note(tx, place, context.ensure_person(tx).id, context.request.sender.name)


def known(context: Context, tx: Transaction, among: Collection[int]) -> dict[int, str]:
    """The names by which these people may be shown here, by their ids."""
    if (place := place_of(context)) is None:
        return {}
    found = names.known_in(tx, place, among)
    if (sender_id := context.person_id(tx)) in among:
        found[sender_id] = context.request.sender.name
    return found


def note_host(context: Context, tx: Transaction, invitation_id: int, name: str) -> None:
    """Keep the name of an invitation's maker for as long as the invitation."""
    if place := place_of(context):
        names.note_invitation(tx, invitation_id, place, name)


def host_of(context: Context, tx: Transaction, invitation_id: int) -> str | None:
    """The name of an invitation's maker, if they made it here."""
    posted = names.posted(tx, invitation_id)
    return posted.name if posted and posted.place == place_of(context) else None


def seat_host(context: Context, tx: Transaction, invitation: Invitation) -> None:
    """For the commit in which an invitation becomes a match, and so its maker a player."""
    if (place := place_of(context)) and (name := host_of(context, tx, invitation.id)):
        names.note(tx, place, invitation.person_id, name)
