"""A person at a bot's side for one game: reviewing, debating or suggesting."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random

from engine.evidence import Prospect, Rethink, Skipped
from engine.game import Move, Result, Seat
from engine.learners.teachable.bot import TeachableBot
from engine.match import Choice, Match
from engine.teaching import rehearsal
from engine.teaching.correction import Correction
from engine.teaching.rehearsal import Aim


class Mode(StrEnum):
    REVIEW = "review"
    DEBATE = "debate"
    SUGGEST = "suggest"


@dataclass(frozen=True, slots=True)
class Debrief:
    """How a rehearsal went for the bot."""

    moves: tuple[Move, ...]
    result: Result
    rethinks: tuple[Rethink, ...]
    # Whether the time limit cut the reviewing short.
    hurried: bool = False
    # The real move that it wanted beforehand, and why it learned nothing, if so.
    wanted: Move | None = None
    skipped: Skipped | None = None
    # The moves before `moves`. Where the real ones are hidden, these are the bot's guess.
    lead_in: tuple[Move, ...] | None = None

    def ending(self, real: Match) -> Match | None:
        """The finished rehearsal, if all of it was kept."""
        if self.lead_in is None:
            return None
        return Match.begin(real.game, real.start).with_moves((*self.lead_in, *self.moves))


@dataclass(frozen=True, slots=True)
class Coaching:
    """Stored with its match, so the fields are a file format."""

    mode: Mode
    # For each real move, and when the present one's run out.
    seconds: int
    deadline: float = 0
    # Goes up with each change, so that an old button can be told from a new one.
    step: int = 0
    # The rehearsal under way, from the empty board, and its backdrop's luck.
    moves: tuple[Move, ...] | None = None
    luck: int = 0
    # What the person chose, by situation. The bot follows it when it rehearses alone.
    decisions: dict[str, Move] = field(default_factory=dict)
    aim: Aim = Aim.WIN
    # For the present real move: its last rehearsal, and a suggestion that met a strategic aim.
    debrief: Debrief | None = None
    adopted: Move | None = None
    # Whether the last real move was made because time ran out.
    timed_out: bool = False
    # What it made of a change to its last real move, or why it learned nothing from that.
    correction: Correction | Skipped | None = None

    def rehearsed(self, real: Match) -> Match | None:
        if self.moves is None:
            return None
        backdrop = replace(real.backdrop, luck=self.luck)
        return Match.begin(real.game, real.start, backdrop).with_moves(self.moves)

    def next_move(self, now: float) -> "Coaching":
        """The coaching state after a real move or the game's start, with its clock restarted."""
        late = self.mode == Mode.REVIEW and 0 < self.deadline < now
        fresh = Coaching(self.mode, self.seconds, now + self.seconds, self.step + 1)
        return replace(fresh, decisions=self.decisions, timed_out=late)


@dataclass(frozen=True, slots=True)
class Advice:
    """What the bot would play in the position on show."""

    move: Move
    prospects: tuple[Prospect, ...]
    # What it would play with the least and the most Offense.
    if_careful: Move
    if_bold: Move


def advise(bot: TeachableBot, real: Match, coaching: Coaching) -> Advice:
    """The bot's proposal here. Asking again gives the same, so the move shown is the one played."""
    match = coaching.rehearsed(real) or real
    seat, settings = match.to_move, bot.settings

    def choice(offense: float) -> Choice:
        bot.settings = settings.but(offense=offense)
        try:
            return rehearsal.propose(bot, match, Random(f"{real.backdrop.luck}/{match.ply}"))
        finally:
            bot.settings = settings

    adopted = coaching.adopted if match is real else None
    prospects = bot.prospects(match.seen_by(seat), match.backdrop.impulse(seat), match.backdrop.day)
    move = adopted or choice(settings.offense).move
    return Advice(move, tuple(prospects), choice(0).move, choice(1).move)


def leaves_a_reply(real: Match, move: Move) -> bool:
    """Whether a debate of this move has a turn for the person, as far as the bot can see."""
    return real.game.hides or not real.with_moves([move]).outcome


def rehearse(
    bot: TeachableBot,
    real: Match,
    coaching: Coaching,
    move: Move | None,
    hurried: bool,
    rng: Random,
) -> Coaching:
    """Begin a rehearsal if none is under way, make the person's move if any, and play on.

    If that finishes it, `bot` has learned from it, unless the debrief says why not.
    """
    seat, decisions = real.to_move, coaching.decisions
    match = coaching.rehearsed(real) or rehearsal.set_up(bot, real, seat, rng)
    if coaching.moves is None and coaching.mode == Mode.DEBATE:
        match = match.with_moves([advise(bot, real, coaching).move])
    if move:
        decisions = decisions | {rehearsal.situation(match): move}
        match = match.with_moves([move])
    reviewed: Seat = seat.other if coaching.mode == Mode.DEBATE else seat
    match = rehearsal.play_on(bot, match, reviewed, decisions, rng, hurried)
    coaching = replace(coaching, step=coaching.step + 1, decisions=decisions)
    if not match.outcome:
        return replace(coaching, moves=match.moves, luck=match.backdrop.luck)
    result, moves = match.result_for(seat), match.moves[real.ply :]
    wanted = advise(bot, real, replace(coaching, moves=None)).move
    skipped = rehearsal.obstacle_to_learning(bot)
    rethinks = () if skipped else rehearsal.conclude(bot, match, seat, real.ply, coaching.aim)
    as_aimed = coaching.aim != Aim.WIN and coaching.aim.result == result
    as_aimed = as_aimed and decisions.get(rehearsal.situation(real)) == moves[0]
    debrief = Debrief(moves, result, rethinks, hurried, wanted, skipped, match.moves[: real.ply])
    return replace(coaching, moves=None, debrief=debrief, adopted=moves[0] if as_aimed else None)
