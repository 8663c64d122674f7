"""The Bead Lab's buttons, and its exhibit."""

from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Reply, Screen
from bot.school.beadlab import operations
from bot.school.beadlab.rules import Playback
from bot.school.beadlab.screens import controls, exhibit
from bot.school.beadlab.screens.controls import OperateLab
from bot.school.classes.commands import lookup
from bot.school.classes.screens.projected import OpenLab
from bot.school.projector.exhibits import Exhibit
from storage import bead_labs
from storage.classes import Class
from storage.database import Transaction

router = Router()


@router.button(OpenLab)
async def open_lab(context: Context, action: OpenLab) -> Reply:
    def put_up(tx: Transaction) -> Screen:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        lookup.as_sender(context, tx, operations.open_lab, school_class.id, context.now)
        return controls.opened(school_class)

    return await context.tell(put_up)


@router.button(OperateLab)
async def operate(context: Context, action: OperateLab) -> Reply:
    def do(tx: Transaction) -> None:
        lookup.as_sender(context, tx, operations.operate, action.class_id, action.verb, context.now)

    # The pressed message may be a lesson's step, which must stay as it is.
    return await context.answer(do, lambda _: Reply(notice=controls.done(action.verb)))


def _fetch(tx: Transaction, school_class: Class, key: str, now: float) -> Playback | None:
    lab = bead_labs.load(tx, school_class.id)
    return Playback.at(lab, now) if lab else None


EXHIBIT = Exhibit(
    operations.EXHIBIT,
    controls.TITLE,
    _fetch,
    exhibit.on_wall,
    exhibit.in_group,
    is_moving=lambda playback: playback.is_playing,
)
