"""The Details button: a screen's technical part is stored, and shown only when it is asked for."""

from dataclasses import replace

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.screen import ROOM, Button, Rows, Screen
from bot.chat.text import Text, dump_spans, load_spans
from bot.i18n import Lazy, reading_in
from storage import details
from storage.database import Transaction
from storage.errors import Unavailable


class ShowDetails(Action, code="details"):
    details_id: int


async def fold(context: Context, screen: Screen, label: Lazy) -> Screen:
    """The screen with a button that opens its text's details, for the sender alone."""
    spans = dump_spans(screen.text.details)

    def store(tx: Transaction) -> int | None:
        if (person := context.person(tx)) is None:
            return None
        return details.create(tx, person.id, details.Details(spans, screen.secret))

    try:
        details_id = await context.services.database.write(store)
    except Unavailable:
        # What the screen shows may be saved already, so it must still be sent.
        return screen
    if details_id is None:
        return screen
    with reading_in(screen.language):
        button = Button(str(label), ShowDetails(details_id))
    fewer = screen.fewer_buttons and _with(button, screen.fewer_buttons)
    return replace(screen, buttons=_with(button, screen.buttons), fewer_buttons=fewer)


async def unfold(context: Context, action: ShowDetails) -> Screen | None:
    """The details, or None if they have lapsed or were not sent to whoever pressed."""
    id_ = action.details_id
    found = await context.read(lambda tx: details.load(tx, id_, context.person_id(tx)))
    if found is None:
        return None
    return Screen(Text(load_spans(found.spans)), secret=found.secret)


def _with(button: Button, rows: Rows) -> Rows:
    """The rows with `button` last: in a new row, if there is room and the last is crowded."""
    if not rows or len(rows[-1]) >= (ROOM if len(rows) >= ROOM else 3):
        return [*rows, [button]]
    return [*rows[:-1], [*rows[-1], button]]
