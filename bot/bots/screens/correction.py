"""What a bot made of a person's change to its move."""

from bot.chat.text import Part, Text, bold, details, fill, join, lines
from bot.i18n import _, lazy
from bot.views.machines.teachable import signed, what_it_does
from engine.evidence import Skipped
from engine.teaching.correction import Correction, Opinion

_SKIPPED = {
    # Translators: "learning on" is typed after the command: keep it in English.
    Skipped.OFF: lazy(
        "Its learning is off, so your change taught it nothing. `/bot set` learning on."
    ),
    Skipped.FULL: lazy("Its log is full, so your change taught it nothing."),
}


def learned(correction: Correction | Skipped | None) -> Part:
    if not isinstance(correction, Correction):
        return correction and _SKIPPED[correction]
    chosen, proposed = correction.chosen, correction.proposed
    # Translators: A sentence's subject: the reader's move, such as b2.
    yours = fill("Your {move}", move=bold(chosen.score.move))
    # Translators: A sentence's subject: the move that the bot had wanted.
    own = fill("Its own {move}", move=bold(proposed.score.move))
    return lines(_preference(correction), details(_opinion(yours, chosen), _opinion(own, proposed)))


def _opinion(move: Text, opinion: Opinion) -> Part:
    before, after = signed(opinion.score.before), signed(opinion.score.after)
    # Translators: How good the bot thought that move, before and after the lesson.
    score = _("Its score: {before} → {after}", before=before, after=after)
    return join(" ", [what_it_does(move, opinion.pattern), score])


def _preference(correction: Correction) -> str:
    yours, own = correction.chosen.score.after, correction.proposed.score.after
    if correction.look_alike:
        return _(
            "The two look alike to its habits, so only whole games can teach it which is better."
        )
    if signed(yours) == signed(own):
        return _("It likes both moves about the same.")
    if yours > own:
        return _("Now it likes your move better than its own.")
    if correction.remembered:
        return _("It still likes its own move better. It also goes by games that it remembers.")
    return _("It still likes its own move better. A habit can take many lessons to change.")
