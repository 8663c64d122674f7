"""What a bot made of a person's change to its move."""

from bot.chat.text import Part, bold, details, fill, lines
from bot.views.machines.teachable import PATTERNS, signed
from engine.evidence import Skipped
from engine.teaching.correction import Correction, Opinion

_SKIPPED = {
    Skipped.OFF: "Its learning is off, so your change taught it nothing. `/bot set` learning on.",
    Skipped.FULL: "Its log is full, so your change taught it nothing.",
}


def learned(correction: Correction | Skipped | None) -> Part:
    if not isinstance(correction, Correction):
        return correction and _SKIPPED[correction]
    return lines(
        _preference(correction),
        details(
            _opinion("Your {move} {does}. Its score: {before} → {after}", correction.chosen),
            _opinion("Its own {move} {does}. Its score: {before} → {after}", correction.proposed),
        ),
    )


def _opinion(template: str, opinion: Opinion) -> Part:
    score, does = opinion.score, PATTERNS[opinion.pattern]
    before, after = signed(score.before), signed(score.after)
    return fill(template, move=bold(score.move), does=does, before=before, after=after)


def _preference(correction: Correction) -> str:
    yours, own = correction.chosen.score.after, correction.proposed.score.after
    if correction.look_alike:
        return "The two look alike to its habits, so only whole games can teach it which is better."
    if signed(yours) == signed(own):
        return "It likes both moves about the same."
    if yours > own:
        return "Now it likes your move better than its own."
    if correction.remembered:
        return "It still likes its own move better. It also goes by games that it remembers."
    return "It still likes its own move better. A habit can take many lessons to change."
