"""Making, listing, naming, copying, sharing and deleting bots."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.bots.commands import selection
from bot.bots.commands.selection import KINDS, WHICH
from bot.bots.screens import collection as views
from bot.bots.screens.actions import ForkFor, OwnBots, PlayShared, SharedBots
from bot.bots.screens.limits import Limit, refused
from bot.bots.screens.named import AnyBot
from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, Number, Option
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.chat.text import quoted
from bot.learners.commands import training
from bot.play.commands import flow, jobs, lookup, packing
from bot.play.commands import play as playing
from bot.play.commands.options import ANY_SEAT, GAME, OPPONENT, OTHER
from bot.school.classes.commands import lookup as class_lookup
from bot.views import bot_names
from bot.views.jobs import Progress
from bot.views.summaries import OPTION_HELP
from engine.game import SEATS
from engine.games import GAMES
from engine.games.lines import THREE_ON_FIFTEEN
from engine.jobs import Job
from engine.learners.named import NamedBot
from engine.learners.social.bot import SocialBot
from engine.learners.teachable.bot import TeachableBot
from engine.learners.teachable.lessons import MAX_LESSONS
from engine.match import Match
from storage import bots, learners, matches
from storage.codec import Packed, pack
from storage.database import Transaction
from storage.matches import Kind, Occupant, Origin

router = Router(families={"bot": "list"})
MOST_BOTS, LONGEST_NAME = 12, 20
BOT_GAME = Choice("game", GAME.help, list(KINDS), GAME.aliases, names=GAME.names)
LINE_GAME = replace(BOT_GAME, values=[name for name in KINDS if KINDS[name] is TeachableBot])
NAME = Option("name", OPTION_HELP["bot name"])
LESSONS = Number("lessons", OPTION_HELP["bot lessons"], 0, MAX_LESSONS)


@router.handles("bot list")
async def list_bots(context: Context, arguments: Arguments) -> Reply:
    return Reply(await context.read(partial(_listing, context, 1)))


@router.button(OwnBots)
async def turn_list(context: Context, action: OwnBots) -> Reply:
    await context.read(lambda tx: lookup.require_sender(context, tx, action.person_id))
    return Reply(await context.read(partial(_listing, context, action.page)), in_place=True)


def _listing(context: Context, page: int, tx: Transaction) -> Screen:
    if (person := context.person(tx)) is None:
        return views.listing([], None, False)
    current, shared = selection.selected(context, tx), bots.shared_with(tx, person.id)
    return views.listing(bots.of_person(tx, person.id), current, bool(shared), page)


@router.handles("bot new", BOT_GAME, NAME)
async def new(context: Context, arguments: Arguments) -> Reply:
    name = _checked(arguments.get(NAME))
    if not (game := arguments.get(BOT_GAME) or context.answers.get(BOT_GAME.name)):
        raise views.which_game(list(BOT_GAME.values), THREE_ON_FIFTEEN.name)
    blank = pack(KINDS[game](GAMES[game]))
    return await context.tell(lambda tx: views.card(add_bot(context, tx, blank, name), views.MADE))


@router.handles("bot select", NAME, WHICH)
async def select(context: Context, arguments: Arguments) -> Reply:
    bot = await _named(context, arguments)
    return await context.answer(partial(_select, context, bot), views.card)


@router.handles("bot play", ANY_SEAT, OPPONENT, OTHER, WHICH)
async def play(context: Context, arguments: Arguments) -> Reply:
    bot = await _selected(context, await selection.meant(context, arguments))
    return await playing.start(context, bot.learner.game, arguments)


@router.handles("bot train", training.GAMES, training.AGAINST, WHICH)
async def train(context: Context, arguments: Arguments) -> Reply:
    bot = await _selected(context, await selection.meant(context, arguments))
    return await training.train(
        context, Arguments({**arguments.values, GAME.name: bot.listing.game})
    )


@router.handles("bot more", WHICH)
async def more(context: Context, arguments: Arguments) -> Reply:
    return Reply(views.more(await selection.meant(context, arguments)))


@router.handles("bot rename", NAME, WHICH)
async def rename(context: Context, arguments: Arguments) -> Reply:
    bot = await selection.meant(context, arguments)
    if not (name := _checked(arguments.get(NAME))):
        return Reply(views.how_to_rename(await _selected(context, bot)))

    def save(tx: Transaction) -> AnyBot:
        owned = bots.of_person(tx, selection.own(context, tx, bot.id).listing.person_id)
        _require_free(name, [each for each in owned if each.id != bot.id])
        bots.rename(tx, bot.id, name)
        return selection.relisted(context, tx, bot.stored)

    return await context.answer(save, lambda renamed: views.card(renamed, views.RENAMED))


@router.handles("bot fork", LESSONS, NAME, WHICH)
async def fork(context: Context, arguments: Arguments) -> Reply:
    bot, name = await selection.meant(context, arguments), _checked(arguments.get(NAME))
    parent, typed = bot.learner, arguments.get(LESSONS) or context.answers.get(LESSONS.name)
    await _check_room(context, bot, name)
    if typed is None and parent.lessons:
        raise views.from_where(bot, about={WHICH.name: str(bot.id)})
    if (lessons := int(typed or 0)) > parent.lessons:
        raise Refusal(views.not_that_many(bot))

    view = partial(views.forked, parent=bot, lessons=lessons)
    if lessons in (0, parent.lessons):
        copy = parent.copy() if lessons else parent.blank()
        return Reply((await _conclude(context, view, name, copy))[0])
    if (job := parent.rewinding(lessons)) is None:
        raise Refusal(refused(bot, Limit.REWINDING))
    return await add_studied(context, bot, job, views.forking(bot), view, name)


@router.button(ForkFor)
async def fork_for(context: Context, action: ForkFor) -> Reply:
    parent = await selection.by_id(context, action.bot_id, Limit.OTHER_GAME)
    games = [name for name in LINE_GAME.values if name != parent.listing.game]
    if action.game not in games:
        return Reply(views.for_which_game(parent, games), in_place=True)
    blank = pack(TeachableBot(GAMES[action.game], parent.learner.settings))
    return await context.tell(
        lambda tx: views.forked_for_game(add_bot(context, tx, blank, None), parent)
    )


@router.handles("bot delete", NAME, WHICH, personal=True)
async def delete(context: Context, arguments: Arguments) -> Reply:
    if not await context.read(lambda tx: selection.selected(context, tx)):
        raise Refusal(views.none_yet())
    bot = await _named(context, arguments)
    if not context.answers.get(views.SURE):
        raise views.ask_delete(bot, about={WHICH.name: str(bot.id)})

    def remove(tx: Transaction) -> None:
        matches.abandon_against(tx, selection.own(context, tx, bot.id).id)
        learners.delete(tx, bot.id)

    return await context.answer(remove, lambda _: views.deleted(bot))


@router.handles("bot share", WHICH, personal=True)
async def share(context: Context, arguments: Arguments) -> Reply:
    bot = await selection.teachable(context, arguments, Limit.SHARING)
    school_class, _ = await context.read(lambda tx: class_lookup.my_class(context, tx))
    if not (terms := context.answers.get(views.TERMS)):
        raise views.ask_terms(bot, school_class, about={WHICH.name: str(bot.id)})

    def save(tx: Transaction) -> AnyBot:
        class_id = None if terms == views.UNSHARED else school_class.id
        bots.share(tx, selection.own(context, tx, bot.id).id, class_id, terms == views.TEACHING)
        return selection.relisted(context, tx, bot.stored)

    return await context.answer(save, lambda shared: views.card(shared, views.DONE))


@router.button(SharedBots)
async def shared_bots(context: Context, action: SharedBots) -> Reply:
    shared = await context.read(lambda tx: bots.shared_with(tx, context.person_id(tx)))
    return Reply(views.shared(shared, action.page), in_place=action.page > 0)


@router.button(PlayShared)
async def play_shared(context: Context, action: PlayShared) -> Reply:
    listing = await context.read(lambda tx: bots.shared(tx, action.bot_id, context.person_id(tx)))
    if listing is None:
        raise Refusal(views.not_shared())
    match = Match.begin(game := GAMES[listing.game], game.start())
    opponent, origin = Occupant(learner_id=listing.id), Origin(Kind.SHARED)
    opening = flow.Opening(match, SEATS[action.seat % 2], (opponent,), origin)
    return Reply(await flow.open_match(context, opening))


async def _named(context: Context, arguments: Arguments) -> AnyBot:
    def by_name(tx: Transaction, typed: str) -> AnyBot:
        if not (found := selection.named(typed, bots.of_person(tx, context.person_id(tx)))):
            raise Refusal(views.no_such_bot(typed))
        return selection.own(context, tx, found[-1].id)

    if (name := arguments.get(NAME)) and WHICH.name not in context.answers:
        bot = await context.read(lambda tx: by_name(tx, name))
        await packing.unpack(context, bot.stored)
        return bot
    return await selection.meant(context, arguments)


async def _selected(context: Context, bot: AnyBot) -> AnyBot:
    return await context.write(partial(_select, context, bot))


def _select(context: Context, bot: AnyBot, tx: Transaction) -> AnyBot:
    lookup.switch_to(tx, selection.own(context, tx, bot.id).stored)
    return bot


def _checked(typed: str | None) -> str | None:
    if typed is None:
        return None
    name = str(quoted(typed, limit=len(typed))).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(views.bad_name(LONGEST_NAME))
    return name


def _require_free(name: str | None, others: list[bots.Listing]) -> None:
    if name and selection.named(name, others):
        raise Refusal(views.name_taken(name))


def _require_room(name: str | None, others: list[bots.Listing]) -> None:
    # Or just trying the eight social games would use up most of the room.
    firsts = {each.game for each in others if KINDS.get(each.game) is SocialBot}
    if len(others) - len(firsts) >= MOST_BOTS:
        raise Refusal(views.too_many(len(others)))
    _require_free(name, others)


async def add_studied(
    context: Context,
    parent: AnyBot,
    job: Job[NamedBot],
    progress: Progress,
    view: Callable[[AnyBot], Screen],
    name: str | None = None,
) -> Reply:
    """Start a job that makes a bot from `parent`'s lessons, and add that bot when it is done."""
    await _check_room(context, parent, name)
    finish = partial(_conclude, context, view, name)
    return await jobs.start(context, jobs.LongJob(job, progress, finish, limited=False), parent.id)


async def _conclude(
    context: Context, view: Callable[[AnyBot], Screen], name: str | None, made: NamedBot
) -> Sequence[Screen]:
    packed = await packing.packed(context, made)
    return await jobs.conclude(context, lambda tx: view(add_bot(context, tx, packed, name)))


async def _check_room(context: Context, bot: AnyBot, name: str | None) -> None:
    """Refuse, before any long work, if this bot's owner could not add another by that name."""
    await context.read(lambda tx: _require_room(name, bots.of_person(tx, bot.listing.person_id)))


def add_bot(
    context: Context, tx: Transaction, learner: NamedBot | Packed, name: str | None
) -> AnyBot:
    """Store and select a bot, with a free name if none is given. Raises Refusal if out of room."""
    others = bots.of_person(tx, person_id := context.ensure_person(tx).id)
    _require_room(name, others)
    lookup.switch_to(tx, stored := learners.create(tx, person_id, learner))
    names = bot_names.further()
    unused = (each for each in names if not selection.named(each, others))
    bots.rename(tx, stored.id, name or next(unused, f"{names[0]} {stored.id}"))
    return selection.relisted(context, tx, stored)
