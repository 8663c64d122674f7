"""The one play flow: the machines reply, the learner learns, and it all commits together."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Self, TypeVar

from bot.chat.context import Context
from bot.chat.owed import Call
from bot.chat.screen import Refusal, Reply, Screen
from bot.commands import favours, hunt, learner_cache, lookup, owing
from bot.commands.hosts import HOSTS
from bot.commands.hosts.base import Amendment, Instructive
from bot.views import board as boards
from bot.views import refusals
from bot.views.board import Board
from bot.views.games import VIEWS
from bot.views.missions import with_news
from engine.assessment import Report, baseline, measured, teach, teach_and_measure
from engine.game import GameError, Move, Seat, SmallGame, seats_after
from engine.games.social.base import SocialGame
from engine.learner import Learner
from engine.learners import KINDS
from engine.match import RESIGN, Backdrop, Match, Player, Turn
from engine.missions import Attempt, met_by
from engine.players import PLAYERS
from engine.social.company import Company
from storage import learners, matches, missions, people, rehearsals
from storage.codec import METER, decode_learner
from storage.database import Transaction, Work
from storage.errors import Conflict
from storage.learners import Handle
from storage.matches import PERSONAL, Occupant, Origin, StoredMatch
from storage.missions import Advance
from storage.rehearsals import Rehearsal

T = TypeVar("T")
Seats = tuple[Occupant, ...]
# The seats in which no person moves.
Machines = Mapping[Seat, Occupant]


@dataclass(frozen=True, slots=True)
class Partner:
    """A learner that shares the sender's seat, and learns from the moves made there."""

    # None where only the host is at their side, with prompts.
    learner_id: int | None
    role: str
    # Runs in the commit that creates the match.
    prepare: Callable[[Transaction, StoredMatch], None]


@dataclass(frozen=True, slots=True)
class Opening:
    """A match that the sender wants to start."""

    match: Match
    seat: Seat
    # In the next seat.
    opponent: Occupant
    origin: Origin = PERSONAL
    partner: Partner | None = None
    # In the seats after that, round the table.
    further: Seats = ()

    @classmethod
    def among(cls, match: Match, seat: Seat, others: Seats, origin: Origin = PERSONAL) -> Self:
        """`others` go round the table from the sender, and may come from a finished match."""
        opponent, *further = (replace(each, report=None) for each in others)
        return cls(match, seat, opponent, origin, further=tuple(further))

    @property
    def others(self) -> Seats:
        return self.opponent, *self.further

    @property
    def slot(self) -> str:
        game = self.match.game
        names = " and ".join(str(each.player or each.learner_id) for each in self.others)
        versus = f"{game.name} v {names}"
        if self.partner:
            return f"{versus}, {self.partner.role} {self.partner.learner_id}"
        if VIEWS[game.name].takes_position and self.match.start != game.start():
            return f"{versus} from {game.write_position(self.match.start)}"
        return versus

    def seats(self, person_id: int | None) -> Seats:
        own = Occupant(person_id, self.partner.learner_id if self.partner else None)
        seats = self.match.game.seats
        others = dict(zip(seats_after(seats, self.seat), self.others, strict=True))
        return tuple(others.get(each, own) for each in seats)


@dataclass(frozen=True, slots=True)
class Seated:
    """A match's learner. It has one at most."""

    seat: Seat
    handle: Handle
    learns: bool
    metered: bool = False

    @property
    def is_instant(self) -> bool:
        """Whether even its meter is quick, which one that plays test games is not."""
        return KINDS[self.handle.rule].quick and KINDS[self.handle.rule].exact


@dataclass(frozen=True, slots=True)
class _Step:
    """A match played on to a person's turn or to its end, and not saved yet."""

    match: Match
    seated: Seated | None
    report: Report | None
    # The learner's, if it has learned.
    state: str | None

    @property
    def rehearses(self) -> bool:
        return bool(self.seated and self.state and KINDS[self.seated.handle.rule].rehearses)


def seated_learner(tx: Transaction, seats: Seats, origin: Origin) -> Seated | None:
    for seat, occupant in enumerate(seats):
        if learner_id := occupant.learner_id:
            handle = learners.handle(tx, learner_id)
            host = HOSTS[origin.kind]
            return Seated(Seat(seat), handle, host.teaches(tx, learner_id), host.has_meter)
    return None


async def open_match(context: Context, opening: Opening, instead_of: int | None = None) -> Screen:
    """Start it, or show the match that is already open against these players."""
    origin = opening.origin

    def load(tx: Transaction) -> tuple[StoredMatch | None, Seated | None, Company | None]:
        person = context.person(tx)
        found = matches.find_open(tx, person.id, opening.slot) if person else None
        seats, company = opening.seats(person.id if person else None), None
        if origin == PERSONAL and isinstance(opening.match.game, SocialGame):
            company = favours.company(tx, opening.match, seats, opening.seat)
        return found, seated_learner(tx, seats, origin), company

    still_open, seated, company = await context.read(load)
    if still_open and still_open.id != instead_of:

        def show_again(tx: Transaction) -> Board:
            matches.require_unchanged(tx, still_open)
            return _touch(context, tx, still_open, lookup.board_of(context, tx, still_open).seat)

        board = await context.write(show_again)
        screen = await lookup.shown(context, board)
        asked = opening.match
        return boards.already_open(board, screen, opening.seat, asked.start, asked.backdrop.level)
    machines = _machines(opening.seats(None), opening.seat)
    match = _with_backdrop(context, opening, machines, seated, company)
    step = await _play_on(context, match, machines, seated)

    def start(tx: Transaction) -> Board:
        seats = opening.seats(context.ensure_person(tx).id)
        if still_open:
            matches.abandon(tx, still_open)
        HOSTS[origin.kind].starting(context, tx, origin)
        stored = matches.create(tx, match, seats, opening.slot, origin)
        if opening.partner:
            opening.partner.prepare(tx, stored)
        return _save(context, tx, stored, opening.seat, step)

    is_new = instead_of is None
    board = await context.commit(start, lambda new: owing.board(context, new.stored.id, is_new))
    return await lookup.shown(context, board)


async def take_turn(context: Context, board: Board, seated: Seated | None, text: str) -> Screen:
    """The board after the person's move and the answer to it."""
    screen, _ = await _take_turn(context, board, seated, text)
    return screen


async def answer_move(
    context: Context, board: Board, seated: Seated | None, text: str, in_place: bool = False
) -> Reply:
    """`take_turn`, followed by a celebration if that game has won the hunt."""
    screen, moved = await _take_turn(context, board, seated, text)
    won = (report := moved.opponent.report) and report.hunt_over
    return Reply(screen, in_place, then=hunt.celebrate(context, moved) if won else None)


async def _take_turn(
    context: Context, board: Board, seated: Seated | None, text: str
) -> tuple[Screen, Board]:
    match, stored, host = board.match, board.stored, HOSTS[board.stored.origin.kind]
    if amendment := await host.amendment(context, board, text):
        return await amend(context, board, amendment), board
    if text != RESIGN and match.to_move != board.seat:
        raise Refusal(refusals.not_your_turn(board))
    if isinstance(heard := await host.hear(context, board, text), Screen):
        return heard, board
    text, unsaved = (heard, None) if isinstance(heard, str) else (heard.move, heard.state)
    try:
        chosen = text if text == RESIGN else match.game.find_move(match.seen_by(board.seat), text)
        match = match.after(Turn(board.seat, chosen))
        for reply in heard.replies if isinstance(heard, Instructive) else ():
            match = match.after(reply)
    except GameError as error:
        raise Refusal(refusals.bad_move(board.match, error)) from error
    step = await _play_on(context, match, _machines(stored.seats, board.seat), seated, unsaved)
    settle = None
    if not host.keeps_own_ledger:
        settle = await favours.settlement(context, stored, board.seat, step.match)
    met = _missions_met(board, step)

    def move(tx: Transaction) -> tuple[Board, Advance | None]:
        if host.can_bar:
            matches.require_unchanged(tx, stored)
            # A pause or a deadline may have come since the board was read.
            if host.occasion(context, tx, stored, board.seat).barred:
                raise Conflict
        if settle:
            settle(tx)
        saved = _save(context, tx, stored, board.seat, _on_top_of(tx, unsaved, step))
        if isinstance(heard, Instructive):
            heard.note(tx)
        return saved, missions.mark(tx, saved.person_id, met)

    def owes(saved: tuple[Board, Advance | None]) -> Call:
        return owing.board(context, stored.id, earned=saved[1].earned if saved[1] else ())

    moved, advance = await context.commit(move, owes)
    if step.rehearses:
        context.services.rehearsal_owed.set()
    screen = await lookup.shown(context, moved)
    return with_news(screen, advance) if advance else screen, moved


async def amend(context: Context, board: Board, amendment: Amendment) -> Screen:
    """The board after the change, and after any moves that it lets through."""
    work = await amending(context, board, amendment)
    amended = await context.commit(work, lambda _: owing.board(context, board.stored.id))
    return await lookup.shown(context, amended)


async def amending(context: Context, board: Board, amendment: Amendment) -> Work[Board]:
    """What `amend` commits."""
    stored, match = replace(board.stored, seats=amendment.seats), board.match
    if not amendment.holds:
        match = await played_on(context, match, amendment.seats, amendment.sealed)

    def save(tx: Transaction) -> Board:
        amendment.save(tx)
        return _save(context, tx, stored, board.seat, _Step(match, None, None, None))

    return save


async def played_on(
    context: Context, match: Match, seats: Seats, sealed: Mapping[Seat, Move] | None = None
) -> Match:
    """A match with no learner, once built-in players, chance and sealed choices have moved."""
    sealed = dict(sealed or {})
    machines = {seat: each for seat, each in _machines(seats).items() if seat not in sealed}
    while True:
        match = (await _play_on(context, match, machines, None)).match
        if match.outcome or match.to_move not in sealed:
            return match
        match = match.with_moves([sealed.pop(match.to_move)])


def _missions_met(board: Board, step: _Step) -> list[str]:
    """Only a person's own games count, and only as they end."""
    if not step.match.outcome or board.stored.origin != PERSONAL:
        return []
    return met_by(Attempt(step.match, board.seat, board.opponent.player, step.report))


def _machines(seats: Seats, sender: Seat | None = None) -> Machines:
    others = ((Seat(seat), each) for seat, each in enumerate(seats) if seat != sender)
    return {seat: each for seat, each in others if each.is_machine}


def _with_backdrop(
    context: Context,
    opening: Opening,
    machines: Machines,
    seated: Seated | None,
    company: Company | None,
) -> Match:
    """Some learners have no use for one, and a rewound match or a rigged con keeps its own."""
    match = opening.match
    has_one = match.ply or (opening.partner and match.backdrop.luck)
    if has_one or (seated and not company and not KINDS[seated.handle.rule].uses_backdrop):
        return match
    rule = seated.handle.rule if seated else ""
    players = tuple(
        machines[seat].player or rule if seat in machines else "person" for seat in match.game.seats
    )
    luck = context.services.rng.getrandbits(32)
    backdrop = Backdrop(context.today, luck, players, match.backdrop.level, company)
    return replace(match, backdrop=backdrop)


async def _play_on(
    context: Context,
    match: Match,
    machines: Machines,
    seated: Seated | None,
    unsaved: str | None = None,
) -> _Step:
    """The machines and chance move, until it is a person's turn.

    `unsaved` is the learner's state, if the move just made has changed it.
    """
    services = context.services
    if seated.is_instant if seated else isinstance(match.game, SmallGame):
        answer = partial(_answer, match, machines, seated, services.rng)
        (match, report), state = (
            await _consult(context, seated, unsaved, answer) if seated else (answer(None)[0], None)
        )
        return _Step(match, seated, report, state)

    # The move, the lesson and the meter differ in cost, so each is a job of its own kind.
    move = partial(_move, match, machines, Random(services.rng.getrandbits(64)))
    players = tuple(each.player for each in machines.values())
    kind = match.game.name, players, seated and seated.handle.rule, match.backdrop.level
    # A job with no move to make would pass its kind off as cheap.
    replies = not match.outcome and match.to_move in (*machines, Seat.CHANCE)
    if replies and seated:
        match, _ = await _consult(context, seated, unsaved, move, ("move", kind))
    elif replies:
        match, _ = await services.workers.run_move(partial(move, None), ("move", kind))
    if not (match.outcome and seated and seated.learns):
        return _Step(match, seated, None, None)
    lesson = partial(_lesson, match, seated)
    report, state = await _consult(context, seated, unsaved, lesson, ("lesson", kind))
    if seated.metered and state:
        meter = partial(_meter, match, seated, report, state)
        # Given a state, even a quick learner is sent to a worker.
        untaught = unsaved or seated.handle.state
        report, _ = await _consult(context, seated, untaught, meter, ("meter", kind))
    return _Step(match, seated, report, state)


async def _consult(
    context: Context,
    seated: Seated,
    unsaved: str | None,
    thought: learner_cache.Thought[T],
    kind: Hashable = None,
) -> tuple[T, str | None]:
    if unsaved:
        return await learner_cache.consult_unsaved(context, unsaved, thought, kind)
    return await learner_cache.consult(context, seated.handle, thought, kind)


def _move(
    match: Match, machines: Machines, rng: Random, learner: Learner | None
) -> tuple[Match, bool]:
    """Moving changes no learner. May run in a worker."""
    players: dict[Seat, Player] = {}
    for seat, machine in machines.items():
        if machine.player:
            players[seat] = PLAYERS[machine.player](match.game)
        elif machine.learner_id and learner:
            players[seat] = learner.player(match, seat)
    return match.played_on(players, rng), False


def _lesson(match: Match, seated: Seated, learner: Learner) -> tuple[Report, bool]:
    report = teach(learner, match, seated.seat, seated.handle.losing_streak)
    return report, report.lesson is not None


def _meter(
    match: Match, seated: Seated, report: Report, taught: str, untaught: Learner
) -> tuple[Report, bool]:
    game = match, seated.seat, METER.decode(seated.handle.last_meter)
    return measured(report, baseline(untaught, *game), decode_learner(taught), *game), False


def _answer(
    match: Match,
    machines: Machines,
    seated: Seated | None,
    rng: Random,
    learner: Learner | None,
) -> tuple[tuple[Match, Report | None], bool]:
    """The move, the lesson and the meter in one, so that a quick learner is loaded only once."""
    match, _ = _move(match, machines, rng, learner)
    if not (match.outcome and learner and seated and seated.learns):
        return (match, None), False
    lesson = learner, match, seated.seat, seated.handle.losing_streak
    if seated.metered:
        report = teach_and_measure(*lesson, METER.decode(seated.handle.last_meter))
    else:
        report = teach(*lesson)
    return (match, report), report.lesson is not None


def _on_top_of(tx: Transaction, unsaved: str | None, step: _Step) -> _Step:
    """Save the state that `step` began from, so that it can be saved next. Raises Conflict."""
    if not (unsaved and (seated := step.seated)):
        return step
    learners.replace_state(tx, seated.handle, unsaved)
    return replace(step, seated=replace(seated, handle=learners.handle(tx, seated.handle.id)))


def _save(
    context: Context, tx: Transaction, stored: StoredMatch, viewer: Seat, step: _Step
) -> Board:
    """Raises Conflict if the match or its learner has changed since it was read."""
    stored, host = matches.extend(tx, stored, step.match), HOSTS[stored.origin.kind]
    if seated := step.seated:
        version = None
        if step.report and step.state:
            version = learners.save_lesson(tx, seated.handle, step.state, step.report)
            if step.rehearses:
                rehearsals.owe(tx, Rehearsal(stored.id, seated.handle.id, seated.seat))
        else:
            learners.require_unchanged(tx, seated.handle)
        if step.report:
            stored = matches.add_report(tx, stored, seated.seat, step.report, version)
            host.taught(context, tx, stored, seated.seat)
    host.moved(context, tx, stored)
    return _touch(context, tx, stored, viewer)


def _touch(context: Context, tx: Transaction, stored: StoredMatch, seat: Seat) -> Board:
    board = Board(stored, seat, HOSTS[stored.origin.kind].occasion(context, tx, stored, seat))
    people.touch(tx, board.person_id, stored.id)
    return board
