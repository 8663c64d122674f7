"""The buttons that screens carry, beyond those that just run a command."""

from collections.abc import Iterable
from hashlib import blake2b

from bot.chat.actions import Action

# What a button has left for a move, beside a match's id and a move number.
_MOVE_BYTES = 44


class MakeMove(Action, code="m"):
    match_id: int
    ply: int
    move: str

    def encode(self) -> str:
        return f"{self.code}:{self.match_id}:{self.ply}:{_fitted(self.move)}"

    def among(self, moves: Iterable[str]) -> str:
        """The move in full, if it is one of `moves`."""
        return next((move for move in moves if _fitted(move) == self.move), self.move)


def _fitted(move: str) -> str:
    """The move, or its digest if it is too long for a button."""
    data = move.encode(errors="replace")
    return move if len(data) <= _MOVE_BYTES else f"#{blake2b(data, digest_size=8).hexdigest()}"


class ShowBoard(Action, code="board"):
    """A match as it stands. `earned` names the missions that it has completed, between spaces."""

    match_id: int
    earned: str = ""


class PickGroup(Action, code="pick"):
    """The first of two taps. With no group, it goes back."""

    match_id: int
    group: str


class TapCell(Action, code="t"):
    """A tap on a board, made while the moves of `group`, if any, were picked out."""

    match_id: int
    ply: int
    group: str
    cell: str


class LookAtCell(Action, code="look"):
    """A tap on a board that is not for playing on, such as a replay's."""

    cell: str


class Undo(Action, code="undo"):
    match_id: int
    ply: int


class AskResign(Action, code="resign"):
    match_id: int


class Resign(Action, code="resigned"):
    match_id: int
    person_id: int


class StopJob(Action, code="stop"):
    person_id: int
    job_id: int


class RunExperiment(Action, code="exp"):
    name: str
    guess: int


class StartOver(Action, code="new"):
    """Abandon an open match for a new one against the same opponent."""

    match_id: int
    seat: int
    start: str
    # 1 if the start was drawn, and not chosen.
    varies: int = 0


class StartAtLevel(Action, code="level"):
    """Abandon an open match for one from the same start, at another level."""

    match_id: int
    ply: int
    seat: int
    level: str


class AskHint(Action, code="hint"):
    match_id: int


class OpenCups(Action, code="cups"):
    learner_id: int


class TurnCups(Action, code="shelf"):
    learner_id: int
    shelf: int
    marked: int = 0
    # Which of the shelf's pictures, from 1. At 0 it is the cups that the last game used.
    part: int = 1


class ListCups(Action, code="counts"):
    """The counts as text. Page 0 opens a new message, and the others turn its pages."""

    learner_id: int
    shelf: int
    page: int = 0
    marked: int = 0


class ConfirmReset(Action, code="reset"):
    learner_id: int
    version: int


class ConfirmForget(Action, code="forget"):
    person_id: int


class Cancel(Action, code="no"):
    person_id: int


class HelpPage(Action, code="help"):
    page: str
    # Whether it opens in a new message, leaving the pressed one as it is.
    apart: int = 0


class MoreGames(Action, code="ladder"):
    further: int
    options: str


class GamesForFriends(Action, code="friends"):
    """The list of games to play with friends."""


class AskWhy(Action, code="why"):
    match_id: int


class Replay(Action, code="replay"):
    """Ply 0 opens a new message, and the others step through it."""

    match_id: int
    ply: int = 0


class SolveStep(Action, code="solve"):
    game: str
    variation: int
    step: int


class KeepDraft(Action, code="keep"):
    draft_id: int
    # In answer to a question: the version that the learner asked about would go to.
    next_version: int = 0


class DiscardDraft(Action, code="discard"):
    draft_id: int
    # 1 under a progress bar.
    running: int = 0


class AcceptDuel(Action, code="duel"):
    invitation_id: int


class DeclineDuel(Action, code="noduel"):
    invitation_id: int
    # 1 once its owner has been told what goes with a frozen copy.
    sure: int = 0


class Rematch(Action, code="rematch"):
    match_id: int


class DeclineRematch(Action, code="norematch"):
    match_id: int
