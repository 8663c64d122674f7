"""Debating and suggesting: before a real move, a bot plays the game out against a copy of itself.

In a debate a person reviews the copy's moves, and when suggesting, the bot's own. It learns from
the rehearsal however that ends.
"""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from itertools import count
from random import Random

from engine.evidence import Label, Rethink, Skipped
from engine.game import Move, Result, Seat
from engine.learners.teachable.bot import TeachableBot
from engine.learners.teachable.lessons import Entry, Source
from engine.match import UNSEEN, Choice, Match, Turn

# After this many failed attempts at a set-up, the copy gives up its own ideas and tries anything.
PATIENCE = 20


class Aim(StrEnum):
    WIN = "win"
    STRATEGIC_DRAW = "draw"
    STRATEGIC_LOSS = "lose"

    @property
    def result(self) -> Result:
        return Label(self.value).result


def set_up(bot: TeachableBot, real: Match, seat: Seat, rng: Random) -> Match:
    """Where a rehearsal starts: a game that fits all that `seat` has seen, and uses nothing else.

    It is replayed from just before the first move that was hidden, until the play matches.
    """
    game, seen = real.game, list(real.history(seat))
    views = [*(view for view, _ in seen), real.seen_by(seat)]
    # The copy has impulses of its own, and the real opponent's are private.
    backdrops = (replace(real.backdrop, luck=rng.getrandbits(32)) for _ in count())
    backdrop = next(b for b in backdrops if b.impulse(seat) == real.backdrop.impulse(seat))
    for attempt in count():
        match = Match.begin(game, game.start(), backdrop)
        for (_, turn), view in zip(seen, views[1:], strict=True):
            if turn.move != UNSEEN:
                match = match.with_moves([turn.move])
            elif attempt < PATIENCE:
                match = match.with_moves([propose(bot, match, rng).move])
            else:
                match = match.with_random_moves(1, rng)
            if match.outcome or match.seen_by(seat) != view:
                break
        else:
            return match
    raise AssertionError("The real game is one that fits.")


def propose(bot: TeachableBot, match: Match, rng: Random) -> Choice:
    return bot.player(match, match.to_move)(match.seen_by(match.to_move), rng)


def situation(match: Match) -> str:
    """The position as the mover sees it, as text: the key under which a decision is kept."""
    return match.game.write_position(match.seen_by(match.to_move))


def play_on(
    bot: TeachableBot,
    match: Match,
    reviewed: Seat,
    decisions: Mapping[str, Move],
    rng: Random,
    hurried: bool = False,
) -> Match:
    """Play up to the `reviewed` seat's turn. If `hurried`, play on by its earlier `decisions`."""
    while not match.outcome and (hurried or match.to_move != reviewed):
        decided = decisions.get(situation(match)) if match.to_move == reviewed else None
        match = match.after(Turn(match.to_move, decided or propose(bot, match, rng).move))
    return match


def obstacle_to_learning(bot: TeachableBot) -> Skipped | None:
    """Why coaching would teach it nothing, if so."""
    if not bot.settings.learning:
        return Skipped.OFF
    return None if bot.room else Skipped.FULL


def conclude(
    bot: TeachableBot, match: Match, seat: Seat, since: int, aim: Aim = Aim.WIN
) -> tuple[Rethink, ...]:
    """Learn from a finished rehearsal, which left the real game at ply `since`."""
    entry, result = Entry.of(match, Source.REHEARSED, since=since), match.result_for(seat)
    own = list(entry.only(seat).examples(bot.game))
    if own and (expected := bot.weigh("", own[-1][0], entry.day).prediction).result == result:
        entry = entry.labelled(seat, expected)
    if aim == Aim.STRATEGIC_LOSS and result == Result.LOSS:
        entry = entry.labelled(seat, Label.STRATEGIC_LOSE)
    return bot.rethinking(entry, seat)
