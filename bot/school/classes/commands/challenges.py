"""A teacher's commands for a challenge that has been set: pause, extend, end."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.context import Context
from bot.chat.options import Arguments, Number, Option
from bot.chat.pending import Call, ReplyContent
from bot.chat.request import Pressed
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import cards as card_commands
from bot.school.classes.commands import lookup, options
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.commands.options import DEADLINE, WHICH
from bot.school.classes.operations import challenges as operations
from bot.school.classes.operations import queries
from bot.school.classes.rules.format import FORMATS, MOST_GAMES
from bot.school.classes.rules.medals import HIGHEST
from bot.school.classes.rules.standings import Round
from bot.school.classes.screens import challenges as views
from bot.school.classes.screens import controls
from bot.school.classes.screens.actions import ShowResults
from bot.views.summaries import OPTION_HELP
from engine.keyboards import name_key
from storage import cards, classes, projectors
from storage.classes import Member, Role
from storage.database import Transaction

router = Router()
MORE_GAMES = Number("games", OPTION_HELP["challenge more games"], 1, MOST_GAMES)
STUDENT = Option("student", OPTION_HELP["challenge student"])
GOLD = Number("gold", OPTION_HELP["challenge gold"], 0, HIGHEST)
SILVER = Number("silver", OPTION_HELP["challenge silver"], 0, HIGHEST)


@router.handles("challenge pause", WHICH, personal=True)
async def pause(context: Context, arguments: Arguments) -> Reply:
    return await _set_paused(context, arguments, True)


@router.handles("challenge resume", WHICH, personal=True)
async def resume(context: Context, arguments: Arguments) -> Reply:
    return await _set_paused(context, arguments, False)


@router.handles(
    "challenge medals",
    replace(GOLD, required=True),
    replace(SILVER, required=True),
    WHICH,
    personal=True,
)
async def medals(context: Context, arguments: Arguments) -> Reply:
    gold, silver = arguments.number(GOLD) or 0, arguments.number(SILVER) or 0

    def save(tx: Transaction) -> Round:
        meant = _meant(context, arguments, tx, or_closed=True)
        return as_sender(context, tx, operations.set_medals, meant, gold, silver, context.now)

    return await context.answer(save, views.challenge_state)


@router.handles("challenge extend", DEADLINE, MORE_GAMES, STUDENT, WHICH, personal=True)
async def extend(context: Context, arguments: Arguments) -> Reply:
    more, name = arguments.number(MORE_GAMES) or 0, arguments.get(STUDENT)

    def save(tx: Transaction) -> Screen:
        meant, now = _meant(context, arguments, tx, or_closed=True), context.now
        round_ = as_sender(context, tx, operations.extendable, meant, more, now)
        school_class, old = round_.school_class, round_.challenge
        students = classes.members(tx, school_class.id, Role.STUDENT)
        read = partial(options.deadline, context, arguments, school_class, opens=old.opened_at)
        if name:
            member = lookup.member_named(context, school_class, students, name)
            until = read(queries.standing_in(tx, round_, member).deadline)
            own = as_sender(context, tx, operations.extend_for, meant, member.id, more, until, now)
            return controls.extended(own)
        _require_no_name(arguments.get(DEADLINE) or "", students)
        new = as_sender(context, tx, operations.extend, meant, more, read(old.deadline), now)
        return views.challenge_state(new, old)

    return await context.tell(save)


@router.handles("challenge end", WHICH)
async def end(context: Context, arguments: Arguments) -> Reply:
    def close(tx: Transaction) -> tuple[Round, Reply | None]:
        """The round, and a reply. If the class has nowhere to watch, the reveal is the reply."""
        meant = _meant(context, arguments, tx)
        if (round_ := as_sender(context, tx, operations.end, meant, context.now)).is_waiting:
            return round_, Reply(controls.deleted(round_), personal=True)
        has_card = cards.any_live(tx, class_id := round_.school_class.id)
        if round_.format.live_beats and (has_card or projectors.token_if_any(tx, class_id)):
            return round_, Reply(views.now_live(round_, has_card), personal=True)
        if not has_card:
            return round_, None
        return round_, Reply(views.ended(round_, context.request.in_group), personal=True)

    def owes(closed: tuple[Round, Reply | None]) -> ReplyContent:
        round_, reply = closed
        results = ShowResults(round_.school_class.code, round_.challenge.id)
        return [reply] if reply else Call(Pressed(results.encode()))

    round_, reply = await context.commit(close, owes)
    if reply:
        return reply
    in_group = context.request.in_group
    return Reply(await card_commands.results_of(context.services, round_.challenge.id, in_group))


def _meant(context: Context, arguments: Arguments, tx: Transaction, or_closed: bool = False) -> int:
    """The id of a current challenge or else, if named or `or_closed`, of the last to close."""
    school_class, named = lookup.taught_class(context, tx), arguments.get(WHICH)
    current = queries.current_rounds(tx, school_class, context.now)
    fitting = [each for each in current if named in (None, each.format.name)]
    is_open = [each for each in fitting if not each.is_waiting]
    # A stray /challenge end must not call off next week's homework, so one to come is named.
    round_ = lookup.choose_round(context, fitting if named else is_open)
    if round_ is None and (named or or_closed):
        round_ = queries.closed_round(tx, school_class, context.now, named)
    if round_ is None:
        raise Refusal(views.never_set(FORMATS[named]) if named else views.none_open())
    return round_.challenge.id


async def _set_paused(context: Context, arguments: Arguments, paused: bool) -> Reply:
    def save(tx: Transaction) -> Round:
        meant = _meant(context, arguments, tx)
        return as_sender(context, tx, operations.set_paused, meant, paused, context.now)

    return await context.answer(save, views.challenge_state)


def _require_no_name(typed: str, students: Sequence[Member]) -> None:
    """Refuses a deadline that is also a student's name, such as `May`."""
    words = {word for word in name_key(typed).split() if word.isalpha() and len(word) > 1}
    if any(words and words <= set(name_key(each.name).split()) for each in students):
        raise Refusal(views.name_or_time(typed))
