"""The one play flow: the machines reply, the learner learns, and it all commits together."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.chat.context import Context
from bot.chat.pending import Call
from bot.chat.screen import Refusal, Reply, Screen
from bot.play.commands import defaults, favours, hunt, lookup, pending_boards
from bot.play.commands.hooks import HOSTS, with_news
from bot.play.commands.hosts import MoveWithLesson
from bot.play.commands.machines import Machines, Seated, Step, machines_in, play_on
from bot.play.screens import board as boards
from bot.play.screens import refusals
from bot.play.screens.seated import Board
from bot.views.games import VIEWS
from engine.game import GameError, Seat, seats_after
from engine.games.social.base import SocialGame
from engine.learners import KINDS
from engine.match import RESIGN, Backdrop, Match, Turn
from engine.missions import Attempt, met_by
from engine.social.company import Company
from storage import learners, matches, missions, people, rehearsals
from storage.database import Transaction
from storage.errors import Conflict
from storage.matches import PERSONAL, Occupant, Origin, StoredMatch
from storage.missions import Advance
from storage.rehearsals import Rehearsal

Seats = tuple[Occupant, ...]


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
    # In order of play after the sender. They may come from a finished match.
    others: Seats
    origin: Origin = PERSONAL
    partner: Partner | None = None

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
        return tuple(replace(others.get(each, own), report=None) for each in seats)


def seated_learner(tx: Transaction, seats: Seats, origin: Origin) -> Seated | None:
    for seat, occupant in enumerate(seats):
        if learner_id := occupant.learner_id:
            handle = learners.handle(tx, learner_id)
            host = HOSTS[origin.kind]
            return Seated(Seat(seat), handle, host.teaches(tx, learner_id), host.has_meter)
    return None


def load_turn(context: Context, tx: Transaction, match_id: int) -> tuple[Board, Seated | None]:
    """The sender's board and its learner, for `take_turn`. Raises Refusal."""
    board = lookup.board_of(context, tx, matches.load(tx, match_id))
    return board, seated_learner(tx, board.stored.seats, board.stored.origin)


async def open_match(context: Context, opening: Opening, instead_of: int | None = None) -> Screen:
    """The new match's board, or that of the one already open against these players."""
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
            board = lookup.board_of(context, tx, still_open)
            people.touch(tx, board.person_id, still_open.id)
            return board

        board = await context.write(show_again)
        screen = await lookup.shown(context, board)
        asked = opening.match
        level, varies = asked.backdrop.level, asked.backdrop.varies
        with board.reading():
            return boards.already_open(board, screen, opening.seat, asked.start, level, varies)
    machines = machines_in(opening.seats(None), opening.seat)
    match = _with_backdrop(context, opening, machines, seated, company)
    step = await play_on(context, match, machines, seated)

    def start(tx: Transaction) -> Board:
        seats = opening.seats(context.ensure_person(tx).id)
        if still_open:
            matches.abandon(tx, still_open)
        HOSTS[origin.kind].starting(context, tx, origin)
        stored = matches.create(tx, match, seats, opening.slot, origin)
        if opening.partner:
            opening.partner.prepare(tx, stored)
        return save_step(context, tx, stored, opening.seat, step)

    is_new = instead_of is None
    board = await context.commit(
        start, lambda new: pending_boards.board(context, new.stored.id, is_new)
    )
    return await lookup.shown(context, board)


async def take_turn(
    context: Context, board: Board, seated: Seated | None, text: str, in_place: bool = False
) -> Reply:
    """The board after the person's move and the answer to it, and any celebration."""
    match, stored, host = board.match, board.stored, HOSTS[board.stored.origin.kind]
    if answer := await host.intercept(context, board, text):
        return Reply(answer, in_place)
    if text != RESIGN and match.to_move != board.seat:
        raise Refusal(refusals.not_your_turn(board))
    if isinstance(heard := await host.hear(context, board, text), Screen):
        return Reply(heard, in_place)
    text, unsaved = (heard, None) if isinstance(heard, str) else (heard.move, heard.state)
    try:
        chosen = text if text == RESIGN else match.game.find_move(match.seen_by(board.seat), text)
        match = match.after(Turn(board.seat, chosen))
        for reply in heard.replies if isinstance(heard, MoveWithLesson) else ():
            match = match.after(reply)
    except GameError as error:
        raise Refusal(refusals.bad_move(board.match, error)) from error
    step = await play_on(context, match, machines_in(stored.seats, board.seat), seated, unsaved)
    settle = None
    if not host.keeps_own_ledger:
        settle = await favours.settlement(context, stored, board.seat, step.match)
    met = _missions_met(board, step)

    def move(tx: Transaction) -> tuple[Board, Advance | None]:
        if host.can_bar:
            matches.require_unchanged(tx, stored)
            # A pause or a deadline may have come since the board was read.
            if host.board_options(context, tx, stored, board.seat).barred:
                raise Conflict
        if settle:
            settle(tx)
        saved = save_step(context, tx, stored, board.seat, _on_top_of(tx, unsaved, step))
        if isinstance(heard, MoveWithLesson):
            heard.note(tx)
        return saved, missions.mark(tx, saved.person_id, met)

    def owes(saved: tuple[Board, Advance | None]) -> Call:
        return pending_boards.board(context, stored.id, earned=saved[1].earned if saved[1] else ())

    moved, advance = await context.commit(move, owes)
    if step.rehearses:
        context.services.rehearsal_owed.set()
    screen = await lookup.shown(context, moved)
    screen = with_news(screen, advance) if advance else screen
    return Reply(screen, in_place, then=hunt.celebration(context, moved))


def _missions_met(board: Board, step: Step) -> list[str]:
    """The missions that a move meets. Only a person's own games count, and only as they end."""
    if not step.match.outcome or board.stored.origin != PERSONAL:
        return []
    return met_by(Attempt(step.match, board.seat, board.opponent.player, step.report))


def _with_backdrop(
    context: Context,
    opening: Opening,
    machines: Machines,
    seated: Seated | None,
    company: Company | None,
) -> Match:
    """The match with a new backdrop, if it needs one. A rewound or rigged match keeps its own."""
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


def _on_top_of(tx: Transaction, unsaved: str | None, step: Step) -> Step:
    """Save the state that `step` began from, so that it can be saved next. Raises Conflict."""
    if not (unsaved and (seated := step.seated)):
        return step
    learners.replace_state(tx, seated.handle, unsaved)
    return replace(step, seated=replace(seated, handle=learners.handle(tx, seated.handle.id)))


def save_learning(tx: Transaction, stored: StoredMatch, step: Step) -> int | None:
    """Saves what `step` taught, if anything, and returns the new version. Raises Conflict."""
    if (seated := step.seated) is None:
        return None
    if not (step.report and step.state):
        learners.require_unchanged(tx, seated.handle)
        return None
    version = learners.save_lesson(tx, seated.handle, step.state, step.report)
    if step.rehearses:
        rehearsals.owe(tx, Rehearsal(stored.id, seated.handle.id, seated.seat))
    return version


def save_step(
    context: Context, tx: Transaction, stored: StoredMatch, viewer: Seat, step: Step
) -> Board:
    """The board once `step` is saved. Raises Conflict if the match or its learner has changed."""
    stored, host = matches.extend(tx, stored, step.match), HOSTS[stored.origin.kind]
    if seated := step.seated:
        version = save_learning(tx, stored, step)
        if step.report:
            report, person_id = step.report, stored.seats[viewer].person_id
            if stored.origin == PERSONAL and person_id:
                report = defaults.with_offer(tx, person_id, step.match.game, report)
            stored = matches.add_report(tx, stored, seated.seat, report, version)
            host.taught(context, tx, stored, seated.seat)
    host.moved(context, tx, stored)
    board = host.board(context, tx, stored, viewer)
    if board.person_id:
        people.touch(tx, board.person_id, stored.id)
    return board
