"""Setting a challenge: now or for later, afresh or as another class had it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, Number
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply
from bot.i18n import Lazy
from bot.school.classes.commands import lookup, options
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.commands.options import DEADLINE, OPENS
from bot.school.classes.operations import opening as operations
from bot.school.classes.operations import queries
from bot.school.classes.rules.format import MOST_GAMES, Assignment
from bot.school.classes.rules.standings import Round
from bot.school.classes.screens import challenges as views
from bot.school.classes.screens import lookup as lookup_views
from bot.views.summaries import OPTION_HELP
from storage import classes
from storage.challenges import Challenge
from storage.classes import Class
from storage.database import Transaction

router = Router()
GAMES = Number("games", OPTION_HELP["challenge games"], 1, MOST_GAMES)
PLAYED_BY = Choice(
    "by", OPTION_HELP["challenge by"], ("students", "teams"), {"team": "teams", "solo": "students"}
)


def _budget(rules: Assignment) -> Number:
    if rules.budget_option == GAMES.name:
        return GAMES
    return replace(GAMES, name=rules.budget_option, help=OPTION_HELP["challenge budget"])


async def _open(rules: Assignment, context: Context, arguments: Arguments) -> Reply:
    games = arguments.number(_budget(rules)) or rules.games
    terms = operations.Terms(rules, games, in_teams=arguments.get(PLAYED_BY) == "teams")

    def create(tx: Transaction) -> Round:
        target = lookup.taught_class(context, tx)
        as_sender(context, tx, operations.check_terms, target.id, terms, context.now)
        times = options.times(context, arguments, target)
        return as_sender(
            context, tx, operations.set_challenge, target.id, terms, times, context.now
        )

    return await context.answer(create, views.challenge_state)


def declare(rules: Assignment) -> None:
    """Adds the command that sets a challenge in this format."""
    taken = _budget(rules), PLAYED_BY, options.opens_option(rules.budget_option), DEADLINE
    name, summary = f"challenge {rules.name}", rules.summary
    router.summaries[name] = summary if isinstance(summary, Lazy) else Lazy(summary)
    router.handles(name, *taken, personal=True)(partial(_open, rules))


@router.handles("challenge repeat", OPENS, DEADLINE, personal=True)
async def repeat(context: Context, arguments: Arguments) -> Reply:
    def create(tx: Transaction) -> Round:
        if not (taught := lookup.taught_ids(context, tx, anywhere=True)):
            raise Refusal(lookup_views.teachers_only())
        model = _model(context, tx, [classes.load(tx, id_) for id_ in taught])
        others = [id_ for id_ in taught if id_ != model.class_id]
        target = lookup.choose(context, tx, others or taught)
        as_sender(context, tx, operations.check_room, target.id, model.in_teams, context.now)
        times = options.times(context, arguments, target)
        return as_sender(context, tx, operations.repeat, model.id, target.id, times, context.now)

    return await context.answer(create, views.challenge_state)


def _model(context: Context, tx: Transaction, taught: Sequence[Class]) -> Challenge:
    """The challenge to repeat: a current one, or the last to close, of any of these classes."""
    rounds = [
        each
        for school_class in taught
        for each in (
            *queries.current_rounds(tx, school_class, context.now),
            queries.closed_round(tx, school_class, context.now),
        )
        if each
    ]
    if round_ := lookup.choose_round(context, rounds, views.which_to_repeat):
        return round_.challenge
    raise Refusal(views.nothing_to_repeat())
