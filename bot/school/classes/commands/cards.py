"""What a class is told in public: its card, its leaderboard and its reveals."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import TypeAlias

from bot.chat.context import Context, Services
from bot.chat.noticeboard import NotYet
from bot.chat.options import Arguments
from bot.chat.pending import Call
from bot.chat.request import Pressed
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.friends.commands import group_machine
from bot.i18n import reading_in
from bot.play.commands.groups import chat_of, group_here, is_for_a_class
from bot.school.classes.commands import lookup, projected
from bot.school.classes.commands.activities import Staged, activity_of
from bot.school.classes.commands.options import WHICH
from bot.school.classes.operations import projecting, queries
from bot.school.classes.rules.format import Format
from bot.school.classes.rules.reveals import RevealPart, parts_of
from bot.school.classes.rules.standings import Round, Standings, medals_in
from bot.school.classes.screens import cards, demos, marks
from bot.school.classes.screens.actions import RefreshCard, ShowResults
from bot.school.classes.screens.projected import StarBestMoves
from storage import challenges, classes, shares
from storage.cards import outdate, stranded
from storage.challenges import Challenge, Tally
from storage.classes import Class, Role
from storage.database import Transaction, Work
from storage.lazy import Later
from storage.owed_messages import OwedMessage
from storage.projectors import Projected, Subject

router = Router()
# A class, how many students it has, and the challenges that its card shows.
_CardRows: TypeAlias = tuple[Class, int, list[Standings]]


def fetch_card(
    tx: Transaction,
    school_class: Class,
    now: float,
    url: str | None = None,
    in_browser: bool = False,
) -> Later[Screen]:
    """A class's card. `url` is the page's, if it is being served."""
    return Later(cards.card_of, *_card_rows(tx, school_class, now), url, in_browser)


def _card_rows(tx: Transaction, school_class: Class, now: float) -> _CardRows:
    students = classes.count(tx, school_class.id, Role.STUDENT)
    return school_class, students, on_the_card(tx, school_class, now)


def on_the_card(tx: Transaction, school_class: Class, now: float) -> list[Standings]:
    shown = queries.current_standings(tx, school_class, now)
    # The last one to close stays on the card until another opens.
    if closed := queries.closed_round(tx, school_class, now):
        opened = [each.round.challenge for each in shown if not each.round.is_waiting]
        closing = closed.challenge.deadline or 0, closed.challenge.id
        if all((each.opened_at, each.id) < closing for each in opened):
            shown.append(queries.standings(tx, closed))
    return shown


async def card(services: Services, class_id: int | None, in_browser: bool = False) -> Screen:
    def fetch(tx: Transaction) -> _CardRows | None:
        if class_id is None or not classes.count(tx, class_id, Role.TEACHER):
            return None
        return _card_rows(tx, classes.load(tx, class_id), services.clock())

    def written(rows: _CardRows | None) -> tuple[Screen, Round | None]:
        if rows is None:
            return cards.retired_card(), None
        live = (each.round for each in rows[2] if each.round.is_live)
        return cards.card_of(*rows, services.site.url, in_browser), next(live, None)

    with services.working_for(partial(shares.of_class, class_id=class_id)):
        screen, live = await services.pacer.read(services.database, fetch, written)
        if live is None or not isinstance(activity := activity_of(live), Staged):
            return screen
        # So that it is written again, for as long as the run lasts.
        await services.database.write(partial(outdate, class_id=live.school_class.id))
        with reading_in(screen.language):
            return cards.running(screen, live, await activity.live_text(services, live))


async def reveal(services: Services, challenge_id: int) -> Screen | None:
    """A challenge's results, for its group. They wait for a run that the card is showing."""
    round_ = await services.database.read(
        lambda tx: queries.load_round(tx, challenge_id, services.clock())
    )
    if round_ and round_.is_live:
        raise NotYet
    return await results_of(services, challenge_id, for_group=True)


async def results_of(
    services: Services, challenge_id: int, for_group: bool = False
) -> Screen | None:
    """A challenge's results, or None until it is over, since they give away the answers."""

    def fetch(tx: Transaction) -> Standings | None:
        round_ = queries.load_round(tx, challenge_id, services.clock())
        return queries.standings(tx, round_) if round_ and round_.is_over else None

    with services.working_for(partial(shares.of_challenge, challenge_id=challenge_id)):
        standings = await services.pacer.read(services.database, fetch, lambda rows: rows)
        if standings is None:
            return None
        with _reading(standings.round.school_class, for_group):
            return await activity_of(standings.round).reveal(services, standings)


def _reading(school_class: Class, for_group: bool) -> AbstractContextManager[None]:
    """A group reads its class's language, whoever asked."""
    return reading_in(school_class.language) if for_group else nullcontext()


async def how_to_move(services: Services, owed: OwedMessage) -> Screen | None:
    """Advice on a stranded card, or None if it has moved or the person no longer teaches."""

    def load(tx: Transaction) -> Screen | None:
        if (found := stranded(tx, owed.subject_id)) is None:
            return None
        class_id, platform = found
        if not queries.is_teacher(tx, owed.person_id, class_id):
            return None
        return cards.how_to_move(classes.load(tx, class_id), platform)

    return await services.database.read(load)


@router.handles("leaderboard")
async def leaderboard(context: Context, arguments: Arguments) -> Reply:
    in_group = context.request.in_group

    def fetch(tx: Transaction) -> Later[Screen]:
        if _means_the_group(context, tx):
            return group_machine.leaderboard(context, tx)
        school_class, now = _onlooker_class(context, tx), context.now
        chosen = lookup.choose_round(context, queries.open_rounds(tx, school_class, now))
        if (round_ := chosen or queries.closed_round(tx, school_class, now)) is None:
            raise Refusal(cards.no_challenge_yet())
        members = queries.contestants(tx, school_class)
        shown = queries.standings(tx, round_, members)
        if challenges.count(tx, school_class.id) == 1:
            return Later(_leaderboard, shown, in_group)
        unsettled = [
            shown
            if each == round_.challenge
            else queries.standings(tx, Round(school_class, each, now), members)
            for each in challenges.unsettled(tx, school_class.id)
        ]
        settled = challenges.settled_tallies(tx, school_class.id)
        return Later(_leaderboard, shown, in_group, unsettled, settled)

    return Reply(await context.read_many(fetch, lambda screen: screen.value))


def _means_the_group(context: Context, tx: Transaction) -> bool:
    """Whether this is a group of friends. Until it has played, a class's member means the class."""
    if chat_of(context) is None or is_for_a_class(context, tx):
        return False
    return bool(group_here(context, tx) or not lookup.places(context, tx))


def _leaderboard(
    shown: Standings,
    in_group: bool,
    unsettled: Sequence[Standings] = (),
    settled: Sequence[Tally] = (),
) -> Screen:
    all_medals = sum((each.medals for each in unsettled), medals_in(settled))
    with _reading(shown.round.school_class, in_group):
        return cards.leaderboard(shown, all_medals)


@router.handles("challenge results", WHICH)
async def results(context: Context, arguments: Arguments) -> Reply:
    def last(tx: Transaction) -> Challenge | None:
        school_class, named = _onlooker_class(context, tx), arguments.get(WHICH)
        return _last_due(context, tx, school_class, named)

    challenge, screen = await _reveal_of(context, last, context.request.in_group)
    shown = challenge.class_id, Subject.CHALLENGE, challenge.id
    return Reply(await projected.along_with(context, screen, *shown))


@router.button(ShowResults)
async def show_results(context: Context, action: ShowResults) -> Reply:
    school_class = await lookup.class_with_code(context, action.class_code)

    def meant(tx: Transaction) -> Challenge | None:
        if not action.challenge_id:
            return _last_due(context, tx, school_class)
        challenge = challenges.load(tx, action.challenge_id)
        return challenge if challenge and challenge.class_id == school_class.id else None

    _, screen = await _reveal_of(context, meant, for_group=False)
    return Reply(screen, personal=True)


@router.button(StarBestMoves)
async def star_best_moves(context: Context, action: StarBestMoves) -> Reply:
    school_class, now = await lookup.class_with_code(context, action.class_code), context.now

    def star(tx: Transaction) -> None:
        round_ = queries.load_round(tx, action.challenge_id, now)
        is_own = round_ and round_.school_class.id == school_class.id
        if not (round_ and is_own and round_.is_over and isinstance(round_.format, Format)):
            raise Refusal(cards.no_results())
        if round_.shows_best_moves:
            return
        if not lookup.teaches(context, tx, school_class.id):
            raise Refusal(cards.stars_wait())
        # This chat has them in place of the message that was pressed.
        projecting.star(tx, round_, context.request.room.chat if context.request.room else None)
        if projecting.current(tx, school_class, now).challenge_id == action.challenge_id:
            best = parts_of(queries.standings(tx, round_)).index(RevealPart.BEST)
            shown = Projected(Subject.CHALLENGE, action.challenge_id, slide=best)
            projecting.put(tx, school_class, now, shown)

    await context.write(star, owes=lambda _: Call(Pressed(action.encode())))
    screen = await results_of(context.services, action.challenge_id, context.request.in_group)
    if screen is None:
        raise Refusal(cards.no_results())
    return Reply(demos.with_way_back(screen) if school_class.is_demo else screen, in_place=True)


@router.button(RefreshCard)
async def refresh(context: Context, action: RefreshCard) -> Reply:
    school_class = await lookup.class_with_code(context, action.class_code)
    screen = await card(context.services, school_class.id, bool(context.request.visit))
    return Reply(screen, in_place=True)


def _onlooker_class(context: Context, tx: Transaction) -> Class:
    """The class meant. Anyone in a class's group may see what its card could show."""
    if here := lookup.classes_here(context, tx):
        mine = lookup.memberships(context, tx)
        return lookup.choose(context, tx, [id_ for id_ in here if id_ in mine] or here)
    return lookup.my_class(context, tx)[0]


def _last_due(
    context: Context, tx: Transaction, school_class: Class, format_: str | None = None
) -> Challenge | None:
    """The challenge whose deadline passed last, even if it waits for someone's extension."""
    candidates = [
        each.challenge
        for each in (
            queries.closed_round(tx, school_class, context.now, format_),
            *queries.open_rounds(tx, school_class, context.now),
        )
        if each and each.challenge.is_due(context.now) and format_ in (None, each.format.name)
    ]
    return max(candidates, key=lambda each: (each.deadline, each.id), default=None)


async def _reveal_of(
    context: Context, find: Work[Challenge | None], for_group: bool
) -> tuple[Challenge, Screen]:
    def load(tx: Transaction) -> Challenge | None:
        if (challenge := find(tx)) and challenge.is_due(context.now):
            round_ = queries.round_of(tx, challenge, context.now)
            if not round_.is_over:
                for_teacher = lookup.teaches(context, tx, challenge.class_id)
                raise Refusal(marks.reveal_waits(round_, for_teacher))
        return challenge

    challenge = await context.read(load)
    if challenge and (screen := await results_of(context.services, challenge.id, for_group)):
        return challenge, screen
    raise Refusal(cards.no_results())
