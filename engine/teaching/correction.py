"""Reviewing: a person's change to a bot's move is a lesson for its habits."""

from dataclasses import dataclass
from random import Random

from engine.evidence import Pattern, Prospect, Rethink, Skipped
from engine.game import Move
from engine.learners.teachable.bot import TeachableBot
from engine.learners.teachable.lessons import Entry
from engine.learners.teachable.senses import features
from engine.match import Match
from engine.teaching import rehearsal


@dataclass(frozen=True, slots=True)
class Opinion:
    """What kind of move it is, and how the bot's score for it changed."""

    pattern: Pattern
    score: Rethink


@dataclass(frozen=True, slots=True)
class Correction:
    """Stored with its match, so the fields are a file format."""

    proposed: Opinion
    chosen: Opinion
    # Whether its habits see no difference between the two, and whether it remembers either.
    look_alike: bool
    remembered: bool


def correct(
    bot: TeachableBot, real: Match, proposed: Move, chosen: Move
) -> Correction | Skipped | None:
    """Teach `bot` that its next move in `real` should be `chosen` and not `proposed`.

    None unless they are two different cells: it has no habits about draw offers.
    """
    shape, seat = bot.game.geometry, real.to_move
    if proposed == chosen or not {proposed, chosen} <= shape.cells.keys():
        return None
    if skipped := rehearsal.obstacle_to_learning(bot):
        return skipped
    # Its owner can read the log during the game, so hidden marks must be guessed, not copied.
    as_seen = rehearsal.set_up(bot, real, seat, Random(real.ply)) if real.game.hides else real
    entry = Entry.correcting(as_seen, proposed, chosen)
    boards = [imagined for imagined, _ in entry.examples(bot.game)]

    def weighed() -> list[Prospect]:
        pairs = zip((proposed, chosen), boards, strict=True)
        return [bot.weigh(move, board, entry.day) for move, board in pairs]

    before = weighed()
    bot.study([entry])
    own, theirs = (
        Opinion(new.pattern, Rethink(new.move, old.score, new.score))
        for old, new in zip(before, weighed(), strict=True)
    )
    look_alike = len({features(shape, board, bot.settings) for board in boards}) == 1
    return Correction(own, theirs, look_alike, any(each.seen for each in before))
