"""How a machine answers the offer of a draw, given what its own search makes of the game."""

from dataclasses import replace
from enum import Enum, auto

from engine.evidence import Outlook
from engine.game import Move
from engine.games.checkers import Draughts
from engine.games.lines import ACCEPT, DECLINE
from engine.match import Choice

# In men. A smaller lead than this is no more than a matter of taste.
CLEAR_LEAD = 0.6
# Ten moves each, with no capture and no man moved.
STALLED_PLIES = 20


class Stance(Enum):
    AHEAD = auto()
    BEHIND = auto()
    # Level, with or without signs of progress.
    OPEN = auto()
    STALLED = auto()


def stance(position: Draughts, score: float) -> Stance:
    """`score` is in men, for the side that must answer."""
    if abs(score) >= CLEAR_LEAD:
        return Stance.AHEAD if score > 0 else Stance.BEHIND
    return Stance.STALLED if len(position.trail) >= STALLED_PLIES else Stance.OPEN


def reply(position: Draughts, score: float) -> Move:
    return ACCEPT if stance(position, score) in (Stance.BEHIND, Stance.STALLED) else DECLINE


def answer(position: Draughts, theirs: Outlook) -> Choice:
    """Accepts or declines. `theirs` is its search of the position, in which the offerer moves."""
    why = replace(theirs, score=-theirs.score, rival=None, reasons={}, rival_score=None)
    return Choice(reply(position, why.score), why)
