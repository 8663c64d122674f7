"""The machines' part in a match: their moves, and the learner's lesson and meter at its end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from bot.chat.context import Context
from bot.play.commands.learner_cache import consult
from engine.assessment import Report, baseline, measured, teach, teach_and_measure
from engine.game import Seat, SmallGame
from engine.learner import Learner
from engine.learners import KINDS
from engine.match import Match, Player
from engine.players import PLAYERS
from storage.codec import METER, decode_learner
from storage.learners import Handle
from storage.matches import Occupant

# The seats in which no person moves.
Machines = Mapping[Seat, Occupant]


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
class Step:
    """A match played on to a person's turn or to its end, and not saved yet."""

    match: Match
    seated: Seated | None = None
    report: Report | None = None
    # The learner's, if it has learned.
    state: str | None = None

    @property
    def rehearses(self) -> bool:
        return bool(self.seated and self.state and KINDS[self.seated.handle.rule].rehearses)


def machines_in(seats: Sequence[Occupant], sender: Seat | None = None) -> Machines:
    others = ((Seat(seat), each) for seat, each in enumerate(seats) if seat != sender)
    return {seat: each for seat, each in others if each.is_machine}


async def play_on(
    context: Context,
    match: Match,
    machines: Machines,
    seated: Seated | None = None,
    unsaved: str | None = None,
) -> Step:
    """The match once the machines and chance have moved, up to a person's turn.

    `unsaved` is the learner's state, if the move just made has changed it.
    """
    services = context.services
    if seated.is_instant if seated else isinstance(match.game, SmallGame):
        answer = partial(_answer, match, machines, seated, services.rng)
        if seated:
            (match, report), state = await consult(context, seated.handle, answer, unsaved=unsaved)
        else:
            (match, report), state = answer(None)[0], None
        return Step(match, seated, report, state)

    # The move, the lesson and the meter differ in cost, so each is a job of its own kind.
    move = partial(_move, match, machines, Random(services.rng.getrandbits(64)))
    players = tuple(each.player for each in machines.values())
    kind = match.game.name, players, seated and seated.handle.rule, match.backdrop.level
    # A job with no move to make would pass its kind off as cheap.
    replies = not match.outcome and match.to_move in (*machines, Seat.CHANCE)
    if replies and seated:
        match, _ = await consult(context, seated.handle, move, ("move", kind), unsaved)
    elif replies:
        match, _ = await services.workers.run_move(partial(move, None), ("move", kind))
    if not (match.outcome and seated and seated.learns):
        return Step(match, seated)
    lesson = partial(_lesson, match, seated)
    report, state = await consult(context, seated.handle, lesson, ("lesson", kind), unsaved)
    if seated.metered and state:
        meter = partial(_meter, match, seated, report, state)
        # Given a state, even a quick learner is sent to a worker.
        untaught = unsaved or seated.handle.state
        report, _ = await consult(context, seated.handle, meter, ("meter", kind), untaught)
    return Step(match, seated, report, state)


def _move(
    match: Match, machines: Machines, rng: Random, learner: Learner | None
) -> tuple[Match, bool]:
    """The machines' moves, which change no learner. May run in a worker."""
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
