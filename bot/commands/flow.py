"""The one play flow: the machines reply, the learners learn, and it all commits together."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.chat.context import Context
from bot.chat.screen import Refusal, Screen
from bot.commands import lookup
from bot.commands.hosts import HOSTS
from bot.views import board as boards
from bot.views import refusals
from bot.views.board import Board
from engine.assessment import Report, teach
from engine.game import SEATS, GameError, Seat
from engine.match import RESIGN, Match, Player, Turn
from engine.players import PLAYERS
from storage import learners, matches, people
from storage.database import Transaction
from storage.errors import Conflict
from storage.learners import StoredLearner
from storage.matches import PERSONAL, Occupant, Origin, StoredMatch

Seated = Mapping[Seat, StoredLearner]


@dataclass(frozen=True, slots=True)
class Opening:
    """A match that the sender wants to start."""

    match: Match
    seat: Seat
    opponent: Occupant
    origin: Origin = PERSONAL

    @property
    def slot(self) -> str:
        return f"{self.match.game.name} v {self.opponent.player or self.opponent.learner_id}"

    def seats(self, person_id: int | None) -> tuple[Occupant, ...]:
        return tuple(Occupant(person_id) if each == self.seat else self.opponent for each in SEATS)


@dataclass(frozen=True, slots=True)
class _Step:
    """A match played on to a person's turn or to its end, and not saved yet."""

    match: Match
    learners: Seated
    reports: Mapping[Seat, Report]


def seated_learners(tx: Transaction, seats: tuple[Occupant, ...]) -> Seated:
    seated = {}
    for seat in SEATS:
        if learner_id := seats[seat].learner_id:
            if (stored := learners.load(tx, learner_id)) is None:
                raise Conflict
            seated[seat] = stored
    return seated


async def open_match(context: Context, opening: Opening, instead_of: int | None = None) -> Screen:
    """Start it, or show the match that is already open against this opponent."""
    origin = opening.origin

    def load(tx: Transaction) -> tuple[StoredMatch | None, Seated]:
        person = context.person(tx)
        found = matches.find_open(tx, person.id, opening.slot) if person else None
        return found, seated_learners(tx, opening.seats(None))

    still_open, seated = await context.read(load)
    if still_open and still_open.id != instead_of:

        def show_again(tx: Transaction) -> Board:
            matches.require_unchanged(tx, still_open)
            return _touch(context, tx, still_open, lookup.board_of(context, tx, still_open).seat)

        board = await context.write(show_again)
        return boards.already_open(board, opening.seat, opening.match.start)
    step = _play_on(context, opening.match, opening.seats(None), seated, origin)

    def start(tx: Transaction) -> Board:
        seats = opening.seats(context.ensure_person(tx).id)
        if still_open:
            matches.abandon(tx, still_open)
        HOSTS[origin.kind].starting(context, tx, origin)
        return _save(
            context,
            tx,
            matches.create(tx, opening.match, seats, opening.slot, origin),
            opening.seat,
            step,
        )

    return boards.show(await context.commit(start))


async def take_turn(context: Context, board: Board, seated: Seated, text: str) -> Screen:
    match, stored = board.match, board.stored
    if text != RESIGN and match.to_move != board.seat:
        raise Refusal(refusals.not_your_turn())
    try:
        chosen = text if text == RESIGN else match.game.find_move(match.seen_by(board.seat), text)
        match = match.after(Turn(board.seat, chosen))
    except GameError as error:
        raise Refusal(refusals.bad_move(board, error)) from error
    step = _play_on(context, match, stored.seats, seated, stored.origin)

    def move(tx: Transaction) -> Board:
        if (host := HOSTS[stored.origin.kind]).can_bar:
            matches.require_unchanged(tx, stored)
            # A pause or a deadline may have come since the board was read.
            if host.occasion(context, tx, stored, board.seat).barred:
                raise Conflict
        return _save(context, tx, stored, board.seat, step)

    return boards.show(await context.commit(move))


def _play_on(
    context: Context, match: Match, seats: tuple[Occupant, ...], seated: Seated, origin: Origin
) -> _Step:
    players: dict[Seat, Player] = {seat: each.learner.choose for seat, each in seated.items()}
    for seat in SEATS:
        if name := seats[seat].player:
            players[seat] = PLAYERS[name](match.game)
    match = match.played_on(players, context.services.rng)
    reports = {}
    if match.outcome and HOSTS[origin.kind].teaches:
        for seat, each in seated.items():
            streak = each.last_report.losing_streak if each.last_report else 0
            reports[seat] = teach(each.learner, match, seat, streak)
    return _Step(match, seated, reports)


def _save(
    context: Context, tx: Transaction, stored: StoredMatch, viewer: Seat, step: _Step
) -> Board:
    """Raises Conflict if the match or a learner has changed since it was read."""
    stored = matches.extend(tx, stored, step.match)
    for seat, each in step.learners.items():
        report = step.reports.get(seat)
        if not (report and report.lesson):
            learners.require_unchanged(tx, each)
        if report:
            version = learners.save_lesson(tx, each, report) if report.lesson else None
            stored = matches.add_report(tx, stored, seat, report, version)
            HOSTS[stored.origin.kind].taught(context, tx, stored, seat, each.learner)
    return _touch(context, tx, stored, viewer)


def _touch(context: Context, tx: Transaction, stored: StoredMatch, seat: Seat) -> Board:
    board = Board(stored, seat, HOSTS[stored.origin.kind].occasion(context, tx, stored, seat))
    people.touch(tx, board.person_id, stored.id)
    return board
